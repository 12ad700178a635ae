import type { Pace } from "@crestline/foundation";
import { contract, type Graph, type Labels, renumber } from "./graph.ts";

/** Communities of a graph's nodes, and the graph that has a node for each. */
export interface Partition {
  readonly labels: Labels;
  readonly contracted: Graph;
}

interface Merge {
  readonly from: number;
  readonly to: number;
  readonly gain: number;
}

const MAX_PASSES = 8;
/** Of a given count of communities, none should be under this share of the mean size. */
const MIN_SHARE_OF_MEAN = 0.1;

const ownLabels = (count: number): Labels => new Int32Array(count).map((_, node) => node);

/** Each node alone. */
export const singletons = (graph: Graph): Partition => ({
  labels: ownLabels(graph.termCount),
  contracted: graph,
});

const partitionOf = (graph: Graph, labels: Labels): Partition => ({
  labels,
  contracted: contract(graph, labels, renumber(labels)),
});

/**
 * The share of the weight that lies within communities, less `resolution` times the share that
 * chance would put there.
 */
export function modularity({ offsets, weights, degrees }: Graph, resolution: number): number {
  let quality = 1;
  for (let at = 0; at < offsets[degrees.length]; at++) quality -= weights[at];
  for (const degree of degrees) quality -= resolution * degree * degree;
  return quality;
}

/**
 * Moves each node to the community where it adds the most modularity, until none gains. A higher
 * `resolution` makes large communities dearer. None is left with fewer than `minSize` nodes.
 */
async function moveNodes(
  pace: Pace,
  { offsets, terms, weights, degrees }: Graph,
  labels: Labels,
  resolution: number,
  minSize = 0,
): Promise<Labels> {
  const totals = new Float64Array(labels.length);
  const sizes = new Uint32Array(labels.length);
  for (let node = 0; node < labels.length; node++) {
    totals[labels[node]] += degrees[node];
    sizes[labels[node]]++;
  }
  const links = new Float64Array(labels.length);
  const isSettled = new Uint8Array(labels.length);

  function bestLabel(node: number): number {
    const price = resolution * degrees[node];
    for (let at = offsets[node]; at < offsets[node + 1]; at++)
      links[labels[terms[at]]] += weights[at];
    let best = labels[node];
    let bestGain = links[best] - price * (totals[best] - degrees[node]);
    for (let at = offsets[node]; at < offsets[node + 1]; at++) {
      const label = labels[terms[at]];
      const gain = links[label] - price * totals[label];
      if (links[label] > 0 && gain > bestGain) {
        best = label;
        bestGain = gain;
      }
      links[label] = 0;
    }
    return best;
  }

  for (let pass = 0; pass < MAX_PASSES && isSettled.includes(0); pass++) {
    await pace.over(labels.length, 2048, (from, to) => {
      for (let node = from; node < to; node++) {
        if (isSettled[node]) continue;
        isSettled[node] = 1;
        const own = labels[node];
        const best = sizes[own] > minSize ? bestLabel(node) : own;
        if (best === own) continue;
        labels[node] = best;
        totals[own] -= degrees[node];
        totals[best] += degrees[node];
        sizes[own]--;
        sizes[best]++;
        for (let at = offsets[node]; at < offsets[node + 1]; at++)
          if (labels[terms[at]] !== best) isSettled[terms[at]] = 0;
      }
    });
  }
  return labels;
}

/**
 * The Louvain method (Blondel et al. 2008) from a finer partition: its communities move as nodes
 * do, and then the nodes themselves may move again.
 */
export async function coarsen(
  pace: Pace,
  graph: Graph,
  { labels, contracted }: Partition,
  resolution: number,
): Promise<Partition> {
  const merged = await moveNodes(pace, contracted, ownLabels(contracted.termCount), resolution);
  const start = labels.map((label) => merged[label]);
  return partitionOf(graph, await moveNodes(pace, graph, start, resolution));
}

/** Each community with the one that it gains most by joining, the highest gain first. */
function bestMerges({ offsets, terms, weights, degrees }: Graph, resolution: number): Merge[] {
  const merges: Merge[] = [];
  for (const [from, degree] of degrees.entries()) {
    let best: Merge | undefined;
    for (let at = offsets[from]; at < offsets[from + 1]; at++) {
      const gain = weights[at] - resolution * degree * degrees[terms[at]];
      if (best === undefined || gain > best.gain) best = { from, to: terms[at], gain };
    }
    if (best) merges.push(best);
  }
  return merges.sort((a, b) => b.gain - a.gain);
}

/**
 * Merges communities until `count` are left, beside those that touch no other: first the very
 * small ones, and then those that add the most modularity (Clauset, Newman and Moore 2004).
 */
export async function mergeDown(
  pace: Pace,
  graph: Graph,
  start: Partition,
  resolution: number,
  count: number,
): Promise<Labels> {
  let { labels, contracted } = start;
  const minSize = Math.max(2, Math.floor((MIN_SHARE_OF_MEAN * labels.length) / count));
  const loners = graph.degrees.filter((degree) => degree === 0).length;
  for (let merges = bestMerges(contracted, resolution); merges.length > 0; ) {
    const excess = Math.max(0, contracted.termCount - loners - count);
    const sizes = new Uint32Array(contracted.termCount);
    for (const label of labels) sizes[label]++;
    // A node on its own is no community, so it merges even when the count is reached.
    const ofSmall = merges.filter(({ from }) => sizes[from] < (excess > 0 ? minSize : 2));
    if (excess === 0 && ofSmall.length === 0) break;
    const merged = ownLabels(contracted.termCount);
    const isTaken = new Uint8Array(merged.length);
    // Many pairs merge in a round while the goal is far, but no community twice.
    for (const { from, to } of (ofSmall.length > 0 ? ofSmall : merges).slice(0, 1 + excess / 4)) {
      if (isTaken[from] || isTaken[to]) continue;
      isTaken[from] = isTaken[to] = 1;
      merged[from] = to;
    }
    contracted = partitionOf(contracted, merged).contracted;
    labels = labels.map((label) => merged[label]);
    merges = bestMerges(contracted, resolution);
    if (pace.due) await pace.rest();
  }
  return moveNodes(pace, graph, labels.slice(), resolution, minSize);
}
