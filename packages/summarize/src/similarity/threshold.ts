import { sampleIndices, seededRandom } from "@crestline/foundation";
import { COSINE_BINS, nthCosine } from "@crestline/kernels/statistics";
import { pickRows } from "@crestline/text";
import { kernelOptions, type Run } from "../run.ts";

/** The share of all pairs that are neighbours. */
const NEIGHBOUR_SHARE = 0.02;
/** In a small input that share would leave most sentences alone, so each gets this many on average. */
const MIN_NEIGHBOURS = 2;
/** One word shared by two long sentences is chance, however few pairs share more. */
const MIN_THRESHOLD = 0.05;
const MIN_SAMPLE = 400;

function sampleSize(sentences: number): number {
  return Math.min(Math.max(MIN_SAMPLE, sentences >> 4), 1024);
}

/** Rodriguez and Laio's rule for ω: the similarity that a set share of a sample's pairs exceed. */
export async function automaticThreshold(run: Run): Promise<number> {
  const { size, sets } = run.corpus;
  const chosen = sampleIndices(size, sampleSize(size), seededRandom(1));
  const sample = chosen.length === size ? sets : pickRows(sets, chosen);
  const pairs = (chosen.length * (chosen.length - 1)) / 2;
  const wanted = Math.ceil(Math.max(NEIGHBOUR_SHARE, MIN_NEIGHBOURS / size) * pairs) || 0;
  const bin = await nthCosine(sample, wanted, kernelOptions(run));
  // Just under the last bin that was needed, and never so high that only copies are neighbours.
  return Math.min(Math.max((bin - 0.5) / COSINE_BINS, MIN_THRESHOLD), 0.5);
}
