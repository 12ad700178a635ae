import { realpath } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { CrestlineError } from "@crestline/foundation";
import { replaceFile } from "@crestline/ingest";
import { digestOf, type Recipe } from "../fingerprints.ts";
import { type Chunk, chunkOf } from "./chunks.ts";
import { Journal } from "./journal.ts";
import type { FinishedChunk } from "./summarize-chunks.ts";

export const JOURNAL_SUFFIX = ".crestline-partial";

export interface ResumableRun {
  /** Files that the output must not replace. */
  inputs: Iterable<string>;
  output: string;
  recipe: Recipe;
  chunks: AsyncIterable<Chunk>;
  summarize(chunks: AsyncIterable<Chunk>): AsyncIterable<FinishedChunk>;
  /** Hears of each chunk that an earlier run finished. */
  onRecovered(finished: FinishedChunk): void;
}

/** Finds out now, and not after hours of work, if the output would be refused. */
async function rehearseReplacing(output: string, inputs: Iterable<string>): Promise<void> {
  const callOff = new Error("only a rehearsal");
  const content = { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(callOff) }) };
  await replaceFile(output, content, { inputs }).catch((thrown) => {
    if (thrown !== callOff) throw thrown;
  });
}

/** The chunks after those in the journal, whose lines must be the very ones that it was made from. */
async function* unfinished(run: ResumableRun, journal: Journal): AsyncIterable<Chunk> {
  const source = run.chunks[Symbol.asyncIterator]();
  const lines: string[] = [];
  let first = 1;
  try {
    for await (const entry of journal.entries()) {
      while (lines.length < entry.count) {
        const next = await source.next();
        if (next.done) break;
        lines.push(...next.value.lines);
      }
      const chunk = chunkOf(first, lines.splice(0, entry.count));
      first += entry.count;
      if (digestOf(chunk.lines) !== entry.digest)
        throw journal.conflict(`another input (it differs before line ${first})`);
      run.onRecovered({ chunk, results: entry });
    }
    if (lines.length > 0) yield chunkOf(first, lines);
    yield* { [Symbol.asyncIterator]: () => source };
  } finally {
    await source.return?.();
  }
}

async function* outputOf(journal: Journal, lineCount: number): AsyncIterable<string> {
  let covered = 0;
  for await (const { text, count } of journal.entries()) {
    covered += count;
    yield text;
  }
  if (covered === lineCount) return;
  const problem = `${journal.path} was damaged during the run.`;
  throw new CrestlineError("unwritable-output", problem, "Run the command again to make it good.");
}

/**
 * Collects results in a journal beside the output, and replaces the output once all are there.
 * If an earlier run left a journal, this one carries on from its end.
 */
export async function writeResumably(run: ResumableRun): Promise<void> {
  const { inputs, output } = run;
  await rehearseReplacing(output, inputs);
  const destination = await realpath(output).catch(() => output);
  const journal = new Journal(destination + JOURNAL_SUFFIX, digestOf([JSON.stringify(run.recipe)]));
  let lineCount = 0;
  let isNeeded = journal.hasEntries;
  const onRecovered = (finished: FinishedChunk): void => {
    lineCount += finished.chunk.lines.length;
    run.onRecovered(finished);
  };
  try {
    const rest = unfinished({ ...run, onRecovered }, journal);
    for await (const { chunk, results } of run.summarize(rest)) {
      const { first, lines } = chunk;
      journal.append({ first, count: lines.length, digest: digestOf(lines), ...results });
      lineCount += lines.length;
      isNeeded ||= results.clusters > 0;
    }
    const text = outputOf(journal, lineCount);
    // An error reaches the reader through the stream that the pipeline returns.
    const content = /\.gz$/i.test(output) ? pipeline(text, createGzip(), () => undefined) : text;
    await replaceFile(output, content, { inputs });
    isNeeded = false;
  } finally {
    journal.close({ isNeeded });
  }
}
