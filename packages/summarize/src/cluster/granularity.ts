import type { Pace } from "@crestline/foundation";
import type { Graph, Labels } from "./graph.ts";
import { coarsen, mergeDown, modularity, type Partition, singletons } from "./louvain.ts";
import type { Points } from "./points.ts";
import { silhouette } from "./silhouette.ts";

const MIN_RESOLUTION = 0.25;
/** At a resolution of the number of nodes over this, communities are pairs at most. */
const NODES_PER_RESOLUTION = 6;
/** Past a level that scores this much less than the best, no coarser one is better. */
const MAX_DECLINE = 0.04;
/** Levels are compared by their modularity at this resolution, which allows a few large topics. */
const SCORED_RESOLUTION = 0.45;
/** A given count is reached by merging a partition that has this many times more communities. */
const SPARE_COMMUNITIES = 3;

/** The resolutions to try: from at most `highest` down, each `step` times the next. */
export interface Resolutions {
  readonly highest: number;
  readonly step: number;
}

export const ALL_RESOLUTIONS: Resolutions = { highest: Infinity, step: 1.5 };

interface Goal {
  readonly count?: number;
  readonly modularityWeight: number;
  readonly resolutions: Resolutions;
  /** Whether one community of all nodes is no answer. */
  readonly mustSplit: boolean;
}

interface Level {
  readonly partition: Partition;
  readonly resolution: number;
}

const sizeOf = ({ contracted }: Partition): number => contracted.termCount;

/** Ever coarser partitions of a graph. */
export async function* levelsOf(
  pace: Pace,
  graph: Graph,
  { highest, step } = ALL_RESOLUTIONS,
): AsyncIterable<Level> {
  const range = Math.min(highest, graph.termCount / NODES_PER_RESOLUTION) / MIN_RESOLUTION;
  let partition = singletons(graph);
  for (let power = Math.ceil(Math.log(range) / Math.log(step)); power >= 0; power--) {
    const resolution = MIN_RESOLUTION * step ** power;
    partition = await coarsen(pace, graph, partition, resolution);
    yield { partition, resolution };
  }
}

/**
 * The communities of a neighbour graph: `count` of them, or as many as the data has. That is the
 * level with the best silhouette, which prefers tight topics, plus some of its modularity, which
 * prefers topics that hold their members' neighbours.
 */
export async function findCommunities(
  pace: Pace,
  points: Points,
  graph: Graph,
  { count, modularityWeight, resolutions, mustSplit }: Goal,
): Promise<Labels> {
  const alone = { partition: singletons(graph), resolution: graph.termCount };
  let [best, bestScore, spare, enough] = [alone, -Infinity, alone, alone];
  let isPastBest = false;
  const highest = Math.max(resolutions.highest, 2 * (count ?? 0));
  for await (const level of levelsOf(pace, graph, { ...resolutions, highest })) {
    const { partition } = level;
    if (mustSplit && sizeOf(partition) === 1) break;
    if (count && sizeOf(partition) >= SPARE_COMMUNITIES * count) spare = level;
    if (count && sizeOf(partition) >= count) enough = level;
    else if (isPastBest) break;
    const score =
      (await silhouette(pace, points, graph, partition)) +
      modularityWeight * modularity(partition.contracted, SCORED_RESOLUTION);
    if (score > bestScore) [best, bestScore] = [level, score];
    isPastBest = score < bestScore - MAX_DECLINE;
  }
  if (count === undefined) return best.partition.labels;
  const resolution = Math.min(best.resolution, enough.resolution);
  return mergeDown(pace, graph, spare.partition, resolution, count);
}
