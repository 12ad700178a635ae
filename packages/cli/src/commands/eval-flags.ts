import {
  DATA_SETS,
  type EvaluateOptions,
  MEASURES,
  METRICS,
  readSummaries,
  SYSTEM_NAMES,
} from "@crestline/eval";
import type { Declarations } from "@crestline/summarize/adapters";
import { type Command, Option } from "commander";
import { addLibraryFlags, flagFor, libraryOptions } from "../flags.ts";
import { addOutputFlag } from "../output.ts";
import { showProgress } from "../terminal/progress.ts";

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

export interface Flags extends Omit<EvaluateOptions, "metrics"> {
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

export async function evaluateOptions(command: Command): Promise<EvaluateOptions> {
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
