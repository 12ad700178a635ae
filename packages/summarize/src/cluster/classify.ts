import type { Run } from "../run.ts";
import type { Centroids } from "./centroids.ts";
import { NeighbourIndex } from "./neighbours.ts";
import type { Points } from "./points.ts";

/** Texts become points this many at a time, which bounds memory. */
const CHUNK = 8192;
/** So many centroids are proposed by words, and as many by meaning. */
const CANDIDATES = 2;

/**
 * Gives each document or sentence the label of its nearest centroid. `typicality` is its cosine
 * with that centroid, where an average member's counts as 1. One that is near none is passed over.
 */
export async function classify(
  run: Run,
  centroids: Centroids,
  items: Uint32Array,
  pointsOf: (chunk: Uint32Array) => Promise<Points>,
  visit: (item: number, label: number, typicality: number) => void,
): Promise<void> {
  if (centroids.count === 0 || items.length === 0) return;
  const index = new NeighbourIndex(run, centroids);
  for (let done = 0; done < items.length; done += CHUNK) {
    run.runtime.onProgress?.({ stage: "topics", done, total: items.length });
    const chunk = items.subarray(done, done + CHUNK);
    const { others, cosines } = await index.search(await pointsOf(chunk), CANDIDATES);
    for (let point = 0, slot = 0; point < chunk.length; point++, slot += CANDIDATES) {
      const label = others[slot];
      if (label >= 0) visit(chunk[point], label, cosines[slot] / centroids.typicalCosines[label]);
    }
  }
}
