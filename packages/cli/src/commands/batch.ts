import { isReplaced, statIfAny } from "@crestline/ingest/internal";
import {
  type Chunk,
  type FinishedChunk,
  LocalRunner,
  type Recipe,
  type Runner,
  readChunks,
  recipeOf,
  summarizeChunks,
  writeResumably,
} from "@crestline/service/batch";
import { type Command, Option } from "commander";
import { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags, libraryOptions } from "../flags.ts";
import { addEncodingFlag } from "../input.ts";
import {
  addOutputFlag,
  outputPath,
  protectedFiles,
  refuseEmptyOutput,
  writeOutput,
} from "../output.ts";
import { addQueueFlags, queueOptions } from "../queue-flags.ts";
import { plural, tell, warnIfNotNative, warnOfIdleFlags } from "../terminal/messages.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";

/** Each kind of notice is printed once, with its first line. The output has them all. */
const MAX_NOTICES = 10;

const NOTES = `
Examples:
  crestline batch clusters.jsonl.gz --words 60 --output summaries.jsonl
  crestline batch clusters.jsonl --queue redis://127.0.0.1:6379

Each line gives a line of output, in order: its summary, or an error.
With --output, a run that was stopped carries on when its command is repeated.`;

export function declare(command: Command): void {
  command.argument(
    "[clusters]",
    "JSON Lines of { id, documents, query?, known?, pin? }, or - for standard input",
  );
  addLibraryFlags(command, { except: ["known", "pin"] });
  command.addOption(new Option("--json", "The output is JSON Lines in any case.").hideHelp());
  addEncodingFlag(command);
  addOutputFlag(command);
  addQueueFlags(command);
  command.addHelpText("after", NOTES);
}

/** Counts a run's clusters, and shows how far it is. */
class Tally {
  failures = 0;
  private clusters = 0;
  private recovered = 0;
  private characters = 0;
  private readonly told = new Set<string>();

  /** `charactersLeft` is the size of the input, if that is known. */
  constructor(
    private readonly command: Command,
    private charactersLeft = 0,
  ) {}

  recover({ chunk, results }: FinishedChunk): void {
    this.recovered += results.clusters;
    this.failures += results.failures;
    this.charactersLeft -= chunk.characters;
  }

  async *count(finished: AsyncIterable<FinishedChunk>): AsyncIterable<FinishedChunk> {
    for await (const { chunk, results } of finished) {
      if (this.characters === 0 && this.recovered > 0)
        tell(`Carrying on after ${plural(this.recovered, "finished cluster")}.`);
      this.clusters += results.clusters;
      this.failures += results.failures;
      this.characters += chunk.characters;
      this.charactersLeft -= chunk.characters;
      for (const { line, message } of results.notices ?? []) {
        if (this.told.has(message) || this.told.add(message).size > MAX_NOTICES) continue;
        tell(`${this.command.args[0] ?? "-"}:${line}: ${message}`);
      }
      const left = (this.clusters * this.charactersLeft) / this.characters;
      const total = left > 0 ? this.clusters + left : undefined;
      showProgress({ stage: "clusters", done: this.clusters, total });
      yield { chunk, results };
    }
    clearProgress();
    if (this.clusters + this.recovered === 0) refuseEmptyOutput(this.command);
  }
}

async function runnerFor(command: Command, recipe: Recipe, size?: number): Promise<Runner> {
  const queue = queueOptions(command);
  if (queue !== undefined)
    return (await import("@crestline/service/queue")).queueRunner(recipe, queue);
  const options = libraryOptions(command);
  warnOfIdleFlags(options);
  warnIfNotNative(options);
  return new LocalRunner(options, size);
}

async function* textOf(finished: AsyncIterable<FinishedChunk>): AsyncIterable<string> {
  for await (const { results } of finished) yield results.text;
}

export async function run(command: Command): Promise<ExitStatus> {
  if (command.args.length === 0 && process.stdin.isTTY) command.help({ error: true });
  const [input = "-"] = command.args;
  const output = outputPath(command);
  const inputs = protectedFiles(command, [input]);
  const size = (await statIfAny(input))?.size;
  const recipe = await recipeOf(libraryOptions(command));
  const runner = await runnerFor(command, recipe, size);
  const tally = new Tally(command, /\.gz$/i.test(input) ? undefined : size);
  const chunks = readChunks(input, size, command.opts().encoding);
  const summarize = (rest: AsyncIterable<Chunk>): AsyncIterable<FinishedChunk> =>
    tally.count(summarizeChunks(rest, runner));
  const onRecovered = (finished: FinishedChunk): void => tally.recover(finished);
  try {
    if (output !== undefined && (await isReplaced(output)))
      await writeResumably({ inputs, output, recipe, chunks, summarize, onRecovered });
    else await writeOutput(command, textOf(summarize(chunks)), [input]);
  } finally {
    // After a failure, a pipe that stays open must not keep the process alive.
    if (input === "-") process.stdin.destroy();
    await runner.close();
  }
  if (tally.failures === 0) return ExitStatus.Done;
  tell(
    `${plural(tally.failures, "line")} could not be summarized. The output has an error for each.`,
  );
  return ExitStatus.Partial;
}
