import { readLineBatches } from "@crestline/ingest/internal";

/** Short lines are not cheap in proportion, so a chunk is bounded in lines as well as by a read. */
const MAX_LINES = 128;
/** Each chunk costs messages, so those of a large file grow, as long as there are enough to share. */
const ENOUGH_CHUNKS = 256;
const LARGE_CHUNK = 750_000;

/** Consecutive lines of the input, not yet parsed. */
export interface Chunk {
  /** The number of the first, from 1. */
  first: number;
  lines: string[];
  characters: number;
}

export function chunkOf(first: number, lines: string[]): Chunk {
  return { first, lines, characters: lines.reduce((sum, line) => sum + line.length + 1, 0) };
}

/**
 * A file, or standard input for `"-"`, in chunks of what one read brings: up to about 256 KB. If
 * its `size` is known to be large, several reads make a chunk.
 */
export async function* readChunks(path: string, size = 0, encoding?: string): AsyncIterable<Chunk> {
  const minSize = Math.min(size / ENOUGH_CHUNKS, LARGE_CHUNK);
  let held = chunkOf(1, []);
  for await (const lines of readLineBatches(path, { encoding })) {
    for (const [i, line] of lines.entries()) {
      held.characters += line.length + 1;
      const isFull = held.lines.push(line) === MAX_LINES;
      if (!isFull && (i < lines.length - 1 || held.characters < minSize)) continue;
      yield held;
      held = chunkOf(held.first + held.lines.length, []);
    }
  }
  if (held.lines.length > 0) yield held;
}
