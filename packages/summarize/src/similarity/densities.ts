import { sampleIndices, seededRandom } from "@crestline/foundation";
import { derived } from "../derived.ts";
import { bestOf } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import type { Similarity } from "./similarity.ts";

/** Above this many sentences, density is estimated unless `exact` is set. */
const MAX_COUNTED_EXACTLY = 30_000;
const SAMPLE_SIZE = 8192;
const RECOUNTED = 1024;

/** How sentences are compared. */
export interface Comparison {
  readonly similarity: Similarity;
  /** The similarity above which two sentences are neighbours. Default: from the data. */
  readonly omega?: number;
  /** Whether to compare every pair, and never a sample. */
  readonly exact: boolean;
}

/** The density of a corpus's sentences. */
export interface Densities {
  /** ω */
  readonly threshold: number;
  /** Each sentence's number of neighbours. */
  readonly counts: Uint32Array;
  readonly isEstimate: boolean;
}

export const densitiesOf = derived(
  async (run, { similarity, omega, exact }: Comparison): Promise<Densities> => {
    const { size } = run.corpus;
    const threshold = omega ?? (await similarity.threshold(run));
    const onProgress = (done: number): void =>
      run.runtime.onProgress?.({ stage: "density", done, total: 1 });
    const isEstimate = !exact && size > MAX_COUNTED_EXACTLY;
    const among = isEstimate ? sampleIndices(size, SAMPLE_SIZE, seededRandom(2)) : undefined;
    const hits = await similarity.countNeighbours(run, { threshold, among, onProgress });
    const counts = isEstimate
      ? hits.map((count) => Math.round((count * size) / SAMPLE_SIZE))
      : hits;
    return { threshold, counts, isEstimate };
  },
);

/** The densities, with exact counts for the sentences that score best. */
export async function recount(
  run: Run,
  similarity: Similarity,
  densities: Densities,
  scores: Float64Array,
): Promise<Densities> {
  const rows = await bestOf(scores, RECOUNTED, run.pace);
  const exact = await similarity.countNeighbours(run, { threshold: densities.threshold, rows });
  const counts = densities.counts.slice();
  for (const [place, sentence] of rows.entries()) counts[sentence] = exact[place];
  return { ...densities, counts };
}
