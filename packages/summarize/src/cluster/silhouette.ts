import { type Pace, sampleIndices, seededRandom } from "@crestline/foundation";
import { rowOf } from "@crestline/text";
import { placesByKey } from "../numeric/sparse.ts";
import { visitCentroids } from "./centroids.ts";
import type { Graph } from "./graph.ts";
import type { Partition } from "./louvain.ts";
import type { Points } from "./points.ts";

const MAX_PROBES = 1500;
/** A point is compared with its own community and with the next ones, up to this many in all. */
const COMPARED = 5;

/** For each community, the one to which it has the heaviest edge for that one's size, or −1. */
function closestCommunities({ offsets, terms, weights, degrees }: Graph): Int32Array {
  return Int32Array.from(degrees, (_, label) => {
    let [closest, best] = [-1, 0];
    for (let at = offsets[label]; at < offsets[label + 1]; at++) {
      const density = weights[at] / degrees[terms[at]];
      if (density > best) [closest, best] = [terms[at], density];
    }
    return closest;
  });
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
  const closest = closestCommunities(contracted);
  const compared = new Int32Array(probes.length * COMPARED).fill(-1);
  for (const [probe, node] of probes.entries()) {
    const own = [labels[node], closest[labels[node]]];
    for (let at = graph.offsets[node]; at < graph.offsets[node + 1] && own.length < COMPARED; at++)
      if (!own.includes(labels[graph.terms[at]])) own.push(labels[graph.terms[at]]);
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
