import type { Neighbours } from "@crestline/kernels";
import type { Run } from "../run.ts";
import type { Embedder } from "./embeddings.ts";
import type { Match } from "./matches.ts";

/** Whose neighbours are counted, or else among which. One of the two is always all sentences. */
export interface NeighbourCount {
  readonly threshold: number;
  readonly rows?: ArrayLike<number>;
  readonly among?: ArrayLike<number>;
  readonly onProgress?: (share: number) => void;
}

/** How alike two sentences are. A call chooses one, and every stage uses it. */
export interface Similarity {
  /** ω, from the data. */
  threshold(run: Run): Promise<number>;
  /** How many sentences are more similar than the threshold, the sentence itself left out. */
  countNeighbours(run: Run, count: NeighbourCount): Promise<Uint32Array>;
  /** For each of `sentences`, the most similar one with a higher count. */
  nearestDenser(run: Run, counts: Uint32Array, sentences: readonly number[]): Promise<Neighbours>;
  /** For each pick, the sentences of other documents that may say the same, the closest first. */
  matches(run: Run, picks: readonly number[]): Promise<Match[][]>;
  /** Present if it goes by meaning. */
  readonly embedder?: Embedder;
}
