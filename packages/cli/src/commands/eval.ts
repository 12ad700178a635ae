import {
  type AnswerOptions,
  type Cluster,
  DATA_SETS,
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  evaluateAnswers,
  MEASURES,
  METRICS,
  readSummaries,
  SYSTEM_NAMES,
} from "@crestline/eval";
import { PairTally, planOf } from "@crestline/eval/internals";
import { CrestlineError, type ErrorCode } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { replaceFile } from "@crestline/ingest";
import type { Declarations } from "@crestline/summarize/adapters";
import { type Command, Option } from "commander";
import { ClusterInput } from "../cluster-input.ts";
import type { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags, flagFor, libraryOptions } from "../flags.ts";
import { addOutputFlag, protectedFiles, writeOutput } from "../output.ts";
import { tell, warnIfNotNative } from "../terminal/messages.ts";
import { showProgress } from "../terminal/progress.ts";
import { renderAnswers, renderEvaluation } from "./eval-table.ts";

const count = { type: "integer", minimum: 1 } as const;
const flag = { type: "boolean" } as const;

const FLAGS = {
  summaries: {
    group: "Rows",
    schema: { type: "documents" },
    help: "Ready summaries: JSON Lines of { system?, id, summary }, or one summary a line.",
  },
  against: {
    group: "Rows",
    schema: { type: "string" },
    help: "Compare every other row with this one.",
  },
  dataset: {
    group: "Data",
    schema: { type: "string", enum: Object.keys(DATA_SETS) },
    help: "Read a publisher's own files, and score at that set's usual length.",
  },
  queries: { group: "Data", schema: flag, help: "Give each cluster's query to the methods." },
  sample: { group: "Data", schema: count, help: "Score this many clusters, drawn at random." },
  seed: {
    group: "Data",
    schema: { type: "integer", minimum: 0 },
    help: "Decides the sample, the document orders and the bootstrap. Default: 0.",
  },
  limitWords: {
    group: "Scoring",
    schema: count,
    help: "Score only the first words of summaries and references. Also the default budget.",
  },
  limitBytes: { group: "Scoring", schema: count, help: "The same in bytes." },
  exactTokens: {
    group: "Scoring",
    schema: count,
    help: "Cut every summary to this many tokens, punctuation counted, and shuffle the documents.",
  },
  seeds: {
    group: "Scoring",
    schema: count,
    help: "How many orders --exact-tokens tries. Default: 10.",
  },
  metrics: {
    group: "Scoring",
    schema: {
      type: "array",
      items: { type: "string", enum: METRICS.map((name) => name.toLowerCase()) },
    },
    help: "Default: all.",
  },
  measure: {
    group: "Scoring",
    schema: { type: "string", enum: MEASURES },
    help: "Default: recall under a limit, otherwise f1.",
  },
  unicode: {
    group: "Scoring",
    schema: flag,
    help: "Count the words of any script. Default: when the references need it.",
  },
  noUnicode: { group: "Scoring", schema: flag, help: "Count only ASCII, as ROUGE-1.5.5 does." },
  plot: {
    group: "Output",
    schema: { type: "string" },
    help: "An SVG file for the ranker's pair scores against the ROUGE gap.",
  },
  json: { group: "Output", schema: flag, help: "Print the library's result." },
} as const satisfies Declarations;

interface Flags extends Omit<EvaluateOptions, "metrics"> {
  method?: string[];
  summaries?: string[];
  metrics?: string[];
  limitWords?: number;
  limitBytes?: number;
  plot?: string;
  json?: boolean;
}

function methodFlag(): Option {
  const help = `The rows, with commas between: ${SYSTEM_NAMES.join(", ")}. Add +rank to a method for ranked documents. Questions take the methods and bm25.`;
  return new Option("--method <names>", help)
    .helpGroup("Rows:")
    .argParser((written, earlier: string[] = []) => [
      ...earlier,
      ...(written.toLowerCase().match(/[^,\s]+/g) ?? [written]),
    ]);
}

export const inputPaths = (command: Command): string[] => command.args;

export function declare(command: Command): void {
  command.argument(
    "<clusters...>",
    "JSON Lines of { id, documents, references, query? } or { id, documents, questions }, or - for standard input",
  );
  command.addOption(methodFlag());
  for (const [name, declaration] of Object.entries(FLAGS)) {
    command.addOption(
      flagFor(name, declaration).conflicts(name === "limitBytes" ? "limitWords" : []),
    );
  }
  addOutputFlag(command);
  addLibraryFlags(command, { except: ["method", "known", "pin", "explain"] });
}

async function evaluateOptions(command: Command): Promise<EvaluateOptions> {
  const flags = command.opts<Flags>();
  const { against, dataset, queries, sample, seed, exactTokens, seeds, measure, unicode } = flags;
  const { limitWords: words, limitBytes: bytes, method = [], summaries = [], metrics } = flags;
  const systems = [...method, ...(await Promise.all(summaries.map(readSummaries))).flat()];
  const isReady = systems.some((system) => typeof system !== "string" && system.name === against);
  return {
    against: isReady ? against : against?.toLowerCase(),
    ...{ dataset, queries, sample, seed, exactTokens, seeds, measure, unicode },
    systems: systems.length > 0 ? systems : undefined,
    options: { ...libraryOptions(command), method: undefined },
    limit: words ? { words } : bytes ? { bytes } : undefined,
    metrics: metrics && METRICS.filter((metric) => metrics.includes(metric.toLowerCase())),
    onProgress: ({ clusters }) =>
      showProgress({ stage: "clusters", done: clusters, total: sample }),
  };
}

function refusePlot(code: ErrorCode, cause: string): never {
  const remedy =
    "Use --plot with --rank-documents, --exact-tokens and clusters of several documents.";
  throw new CrestlineError(code, `There is nothing to plot: ${cause}.`, remedy);
}

async function writePlot(
  path: string,
  { pairs }: Evaluation,
  inputs: Iterable<string>,
): Promise<void> {
  if (!pairs) refusePlot("invalid-data", "no two documents of a cluster differ in ROUGE");
  const { renderPairPlot } = await import("../render/pair-plot.ts");
  await replaceFile(path, renderPairPlot(pairs), { inputs });
}

/** The first cluster, and all of them. Standard input can be read only once. */
async function peek(
  clusters: AsyncIterable<Cluster>,
): Promise<[Cluster | undefined, AsyncIterable<Cluster>]> {
  const rest = clusters[Symbol.asyncIterator]();
  const first = await rest.next();
  async function* all(): AsyncIterable<Cluster> {
    if (first.done) return;
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return [first.value, all()];
}

/** Questions take no flag that is about ROUGE, and `evaluateAnswers` names one that is given. */
function answerOptions(options: EvaluateOptions): AnswerOptions {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
}

export async function run(command: Command): Promise<ExitStatus> {
  const { dataset, json, plot, summaries = [] } = command.opts<Flags>();
  const options = await evaluateOptions(command);
  if (plot !== undefined && !PairTally.for(planOf(options)))
    refusePlot("invalid-option", "no row ranks documents under the exact-length protocol");
  warnIfNotNative(libraryOptions(command));
  let evaluation!: Evaluation;
  const input = new ClusterInput(dataset);
  // A generator, so that an output which cannot be written is refused before the long run.
  async function* result(): AsyncIterable<string> {
    const [first, clusters] = await peek(input.read(command.args));
    if (first?.references.length === 0) {
      const answers = await evaluateAnswers(clusters, answerOptions(options));
      yield json ? jsonLine(answers, 2) : renderAnswers(answers);
      return;
    }
    evaluation = await evaluate(clusters, options);
    for (const { message } of evaluation.warnings) tell(message);
    yield json ? jsonLine(evaluation, 2) : renderEvaluation(evaluation);
  }
  const inputs = [...command.args, ...summaries];
  await writeOutput(command, result(), inputs);
  if (plot !== undefined) await writePlot(plot, evaluation, protectedFiles(command, inputs));
  return input.status;
}
