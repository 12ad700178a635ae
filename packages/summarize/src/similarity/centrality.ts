import { scaledToBest } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import { spread, tfidfVectors } from "./tfidf.ts";

/** Each sentence's product with the centroid of all the others, scaled to a best of 1. */
export async function closenessToCentroid(run: Run): Promise<Float64Array> {
  const ones = new Float64Array(run.corpus.size).fill(1);
  return scaledToBest(await spread(run, await tfidfVectors(run), ones));
}
