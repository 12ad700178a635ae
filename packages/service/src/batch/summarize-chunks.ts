import { asError, inOrder } from "@crestline/foundation";
import { heapLimit } from "../heap.ts";
import { type Chunk, chunkOf } from "./chunks.ts";
import { leadingId } from "./cluster.ts";
import type { Runner } from "./runner.ts";
import { failedLine, joinResults, type Results } from "./summarize-lines.ts";

/** Lines in hand take up to two bytes a character, and must leave room for the next long one. */
const HEAP_PER_CHARACTER = 16;

export interface FinishedChunk {
  chunk: Chunk;
  results: Results;
}

/** A chunk that brings its worker down is halved, until the line to blame stands alone. */
async function runOrSplit(chunk: Chunk, runner: Runner): Promise<Results> {
  try {
    return await runner.run(chunk);
  } catch (thrown) {
    const error = asError(thrown);
    if (error.code !== "internal-error") throw error;
    const { first, lines } = chunk;
    if (lines.length === 1) return failedLine(leadingId(lines[0]), first, error);
    const half = lines.length >> 1;
    return joinResults([
      await runOrSplit(chunkOf(first, lines.slice(0, half)), runner),
      await runOrSplit(chunkOf(first + half, lines.slice(half)), runner),
    ]);
  }
}

/** Each chunk with its results, in the order of the input. */
export function summarizeChunks(
  chunks: AsyncIterable<Chunk>,
  runner: Runner,
): AsyncIterable<FinishedChunk> {
  const finish = async (chunk: Chunk): Promise<FinishedChunk> => ({
    chunk,
    results: await runOrSplit(chunk, runner),
  });
  const { items, characters = Infinity } = runner.window;
  return inOrder(chunks, finish, {
    items,
    characters: Math.min(characters, heapLimit() / HEAP_PER_CHARACTER),
  });
}
