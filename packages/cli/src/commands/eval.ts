import {
  type AnswerOptions,
  type Cluster,
  type EvaluateOptions,
  type Evaluation,
  evaluate,
  evaluateAnswers,
} from "@crestline/eval";
import { PairTally, planOf } from "@crestline/eval/internals";
import { CrestlineError, type ErrorCode } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { replaceFile } from "@crestline/ingest";
import type { Command } from "commander";
import { ClusterFiles } from "../cluster-files.ts";
import type { ExitStatus } from "../exit-status.ts";
import { libraryOptions } from "../flags.ts";
import { protectedFiles, writeOutput } from "../output.ts";
import { renderAnswers, renderEvaluation } from "../render/evaluation.ts";
import { tell, warnIfNotNative } from "../terminal/messages.ts";
import { evaluateOptions, type Flags } from "./eval-flags.ts";

export { declare } from "./eval-flags.ts";

export const inputPaths = (command: Command): string[] => command.args;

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
  const input = new ClusterFiles(dataset);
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
