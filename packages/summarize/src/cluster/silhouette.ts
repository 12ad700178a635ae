import { type Pace, sampleIndices, seededRandom } from "@crestline/foundation";
import { rowOf } from "@crestline/text";
import { Best, placesByKey } from "../numeric/sparse.ts";
import { visitCentroids } from "./centroids.ts";
import type { Graph } from "./graph.ts";
import type { Partition } from "./louvain.ts";
import type { Points } from "./points.ts";

const MAX_PROBES = 1500;
/** A point is compared with its own community and with the next ones, up to this many in all. */
const COMPARED = 6;

/** The communities to which one has the heaviest edges for their size, the closest first. */
function closestCommunities(
  { offsets, terms, weights, degrees }: Graph,
  label: number,
): Uint32Array {
  const best = new Best(COMPARED - 1);
  for (let at = offsets[label]; at < offsets[label + 1]; at++)
    best.offer(terms[at], weights[at] / degrees[terms[at]]);
  return best.items.subarray(0, best.size);
}

/**
 * Rousseeuw's (1987) mean silhouette by cosine, on a sample: how much closer a point is to its own
 * community than to the next best. Where there is no other, that is unrelated text, at cosine 0.
 */
export async function silhouette(
  pace: Pace,
  points: Points,
  graph: Graph,
  { labels, contracted }: Partition,
): Promise<number> {
  const probes = sampleIndices(labels.length, MAX_PROBES, seededRandom(6));
  const closest: Uint32Array[] = [];
  const compared = new Int32Array(probes.length * COMPARED).fill(-1);
  for (const [probe, node] of probes.entries()) {
    closest[labels[node]] ??= closestCommunities(contracted, labels[node]);
    const own = [labels[node]];
    const add = (label: number): void => {
      if (own.length < COMPARED && !own.includes(label)) own.push(label);
    };
    for (let at = graph.offsets[node]; at < graph.offsets[node + 1]; at++)
      add(labels[graph.terms[at]]);
    closest[labels[node]].forEach(add);
    compared.set(own, probe * COMPARED);
  }
  const slots = placesByKey(compared, contracted.termCount);
  const within = new Float64Array(probes.length).fill(Number.NaN);
  const across = new Float64Array(probes.length);
  await visitCentroids(pace, points, labels, (label, { length }, sum) => {
    for (const slot of rowOf(slots, label)) {
      const probe = Math.floor(slot / COMPARED);
      const product = sum.dot(points, probes[probe]);
      if (slot % COMPARED > 0) across[probe] = Math.max(across[probe], product / length);
      else if (length > 1) within[probe] = (product - 1) / (length - 1);
    }
  });
  // A point that is alone scores 0.
  const scores = within.map(
    (a, probe) => (a - across[probe]) / (1 - Math.min(a, across[probe])) || 0,
  );
  return scores.reduce((sum, score) => sum + score, 0) / probes.length;
}
