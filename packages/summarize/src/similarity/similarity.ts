import { density, type Neighbours, type Vectors } from "@crestline/kernels";
import type { TermRows } from "@crestline/text";
import type { WordVectors } from "@crestline/vectors";
import { kernelOptions, type Run } from "../run.ts";
import type { Embedder } from "./embeddings.ts";
import type { Match } from "./matches.ts";

/** Whose neighbours are counted, or else among which. One of the two is always all sentences. */
export interface NeighbourCount {
  readonly threshold: number;
  readonly rows?: ArrayLike<number>;
  readonly among?: ArrayLike<number>;
  readonly onProgress?: (share: number) => void;
}

/** How alike two sentences are. */
export interface SentenceSimilarity {
  /** ω, from the data. */
  threshold(run: Run): Promise<number>;
  /** How many sentences are more similar than the threshold, the sentence itself left out. */
  countNeighbours(run: Run, count: NeighbourCount): Promise<Uint32Array>;
  /** For each of `sentences`, the most similar one with a higher count. */
  nearestDenser(run: Run, counts: Uint32Array, sentences: readonly number[]): Promise<Neighbours>;
  /**
   * For each pick, the sentences of other documents that may say the same, the closest first. A
   * comparison by words need not look beyond `among`.
   */
  matches(run: Run, picks: readonly number[], among?: Uint32Array): Promise<Match[][]>;
  /** Present if it goes by meaning. */
  readonly embedder?: Embedder;
}

/** How alike words and sentences are. A call chooses one, and every stage uses it. */
export interface Similarity extends SentenceSimilarity {
  /** Loads the table on first use. It serves only text in its own language. */
  wordVectors(): Promise<WordVectors>;
}

/** `countNeighbours` for either kind of rows. */
export async function countOthers<Rows extends TermRows | Vectors>(
  run: Run,
  all: Rows,
  pick: (all: Rows, chosen: ArrayLike<number>) => Rows,
  { rows, among, ...count }: NeighbourCount,
): Promise<Uint32Array> {
  const options = { ...kernelOptions(run), ...count };
  // The kernel has a signature for each kind of rows, and none for "either".
  const densityOf = density as (rows: Rows, options: object) => Promise<Uint32Array>;
  if (!rows && !among) return densityOf(all, options);
  const against = among ? pick(all, among) : all;
  const counts = await densityOf(rows ? pick(all, rows) : all, { ...options, against });
  // Counting against a set that holds the row itself finds the row too.
  for (const row of among ? Array.from(among) : counts.keys())
    counts[row] = Math.max(0, counts[row] - 1);
  return counts;
}
