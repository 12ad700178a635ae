import type { CrestlineError } from "@crestline/foundation";
import type { Allowance } from "./allowance.ts";
import { type TextSource, textPieces } from "./bytes/decode.ts";
import { checkEncoding } from "./bytes/encoding.ts";
import { openBytes } from "./bytes/open.ts";
import type { Chunks } from "./bytes/peek.ts";
import { isTooLarge, LIMITS } from "./limits.ts";
import { OVERLONG_LINE, parseJson, refuseOverlong } from "./parse-json.ts";
import { cannotRead } from "./problems.ts";

/** `number` is the line's number in the file, from 1. */
export type JsonLine =
  { number: number; value: unknown } | { number: number; error: CrestlineError };

/**
 * Lines without their ends, a chunk's worth at a time: an `await` costs more than a short line.
 * `OVERLONG_LINE` stands for one past the limit, so that the lines after it can still be read.
 */
export async function* lineBatches(chunks: Chunks, encoding?: string): AsyncIterable<string[]> {
  let unfinished = "";
  for await (const piece of textPieces({ chunks, encoding })) {
    const lines = piece.split("\n");
    const isOverlong =
      unfinished === OVERLONG_LINE ||
      isTooLarge(unfinished.length + lines[0].length, LIMITS.recordSize);
    lines[0] = isOverlong ? OVERLONG_LINE : unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield lines;
  }
  if (unfinished !== "") yield [unfinished];
}

interface LineSource extends TextSource {
  path: string;
  allowance?: Allowance;
}

function parseLine(line: string, number: number, { path, allowance }: LineSource): JsonLine {
  try {
    return { number, value: parseJson(line, "Put one whole JSON value on each line.", allowance) };
  } catch (thrown) {
    return { number, error: cannotRead(`${path}:${number}`, thrown) };
  }
}

export async function* jsonLineBatches(source: LineSource): AsyncIterable<JsonLine[]> {
  let number = 0;
  for await (const lines of lineBatches(source.chunks, source.encoding)) {
    source.allowance?.spend("elements", lines.length);
    const batch: JsonLine[] = [];
    for (const line of lines) {
      number++;
      if (line.trim() !== "") batch.push(parseLine(line, number, source));
    }
    yield batch;
  }
}

export interface LineOptions {
  /** Such as `windows-1250`. Default: detected. */
  encoding?: string;
}

async function* batchesOf<Item>(
  path: string,
  { encoding }: LineOptions,
  read: (source: LineSource) => AsyncIterable<Item[]>,
): AsyncIterable<Item[]> {
  await checkEncoding(encoding);
  try {
    yield* read({ path, encoding, chunks: await openBytes(path) });
  } catch (thrown) {
    throw cannotRead(path, thrown);
  }
}

async function* flattened<Item>(batches: AsyncIterable<Item[]>): AsyncIterable<Item> {
  for await (const batch of batches) for (const item of batch) yield item;
}

/** The `lineBatches` of a file, or of standard input for `"-"`. `parseJson` refuses an overlong line. */
export function readLineBatches(path: string, options: LineOptions = {}): AsyncIterable<string[]> {
  return batchesOf(path, options, ({ chunks, encoding }) => lineBatches(chunks, encoding));
}

/** Streams every line of a file, or of standard input for `"-"`, in any encoding, gzipped or not. */
export function readLines(path: string, options: LineOptions = {}): AsyncIterable<string> {
  return flattened(
    batchesOf(path, options, async function* (source) {
      for await (const lines of lineBatches(source.chunks, source.encoding)) {
        refuseOverlong(lines[0]);
        yield lines;
      }
    }),
  );
}

/** Streams the value of each line that is not blank. A bad line yields an error and the rest go on. */
export function readJsonLines(path: string, options: LineOptions = {}): AsyncIterable<JsonLine> {
  return flattened(batchesOf(path, options, jsonLineBatches));
}
