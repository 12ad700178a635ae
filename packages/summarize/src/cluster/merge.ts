import { rowOf, rowSize } from "@crestline/text";
import { Ranking } from "../numeric/ranking.ts";
import { DenseVector } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import { type Centroids, centroidsOf, cohesionOf } from "./centroids.ts";
import { type Graph, NEIGHBOURS } from "./neighbours.ts";
import type { Labels } from "./peaks.ts";
import type { Profiles } from "./profiles.ts";

/** The mean cosine of two articles on one story. */
const USUAL_COHESION = 0.15;
/** The neighbours of this many members are enough to find the groups next to a large one. */
const MAX_SCOUTS = 2000;
const MAX_ROUNDS = 6;
/** A round that moves less than this share of the groups is the last. */
const SETTLED_SHARE = 0.1;

/** A smaller group, and the larger one that it has most in common with. */
interface Bid {
  group: number;
  host: number;
  kinship: number;
}

/** A few members overstate their cohesion, since they were picked for it. */
function expectedCohesion(centroids: Centroids, group: number): number {
  const size = rowSize(centroids.members, group);
  return ((size - 1) * Math.max(0, cohesionOf(centroids, group)) + USUAL_COHESION) / size;
}

/**
 * Two halves of one topic are as alike across as within, whether the documents are long or short.
 * So the mean similarity across is taken over the geometric mean of the two cohesions. A mild
 * second factor keeps loose groups from swallowing everything near them.
 */
function kinshipOf(centroids: Centroids, a: number, b: number, product: number): number {
  const across =
    Math.max(0, product) / (rowSize(centroids.members, a) * rowSize(centroids.members, b));
  const within = Math.sqrt(expectedCohesion(centroids, a) * expectedCohesion(centroids, b));
  return (across / within) * (across / USUAL_COHESION) ** 0.3;
}

/** The groups that the neighbours of a group's members are in. */
function adjacentGroups(
  { members }: Centroids,
  { others }: Graph,
  labels: Labels,
  group: number,
): Set<number> {
  const adjacent = new Set<number>();
  for (const member of rowOf(members, group).subarray(0, MAX_SCOUTS)) {
    for (
      let slot = member * NEIGHBOURS;
      slot < (member + 1) * NEIGHBOURS && others[slot] >= 0;
      slot++
    ) {
      const label = labels[others[slot]];
      if (label >= 0 && label !== group && rowSize(members, label) > 1) adjacent.add(label);
    }
  }
  return adjacent;
}

async function findBids(
  run: Run,
  centroids: Centroids,
  graph: Graph,
  labels: Labels,
  least: number,
): Promise<Bid[]> {
  const { members, sums } = centroids;
  const asked = new Map<number, Set<number>>(centroids.groups.map((group) => [group, new Set()]));
  for (const group of centroids.groups) {
    for (const other of adjacentGroups(centroids, graph, labels, group)) {
      const isHost = (rowSize(members, group) - rowSize(members, other) || other - group) > 0;
      asked.get(isHost ? group : other)?.add(isHost ? other : group);
    }
    if (run.pace.due) await run.pace.rest();
  }
  const bids = new Map<number, Bid>();
  const sum = new DenseVector(sums.termCount);
  for (const [host, groups] of asked) {
    sum.clear();
    sum.add(sums, host);
    for (const group of groups) {
      const kinship = kinshipOf(centroids, host, group, sum.dot(sums, group));
      if (kinship > (bids.get(group)?.kinship ?? least)) bids.set(group, { group, host, kinship });
    }
    if (run.pace.due) await run.pace.rest();
  }
  return [...bids.values()];
}

/** Joins groups that are parts of one topic: those whose kinship is above `least`. */
export async function mergeGroups(
  run: Run,
  profiles: Profiles,
  graph: Graph,
  start: Labels,
  least: number,
): Promise<Labels> {
  let labels = start;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const centroids = await centroidsOf(run, profiles, labels);
    const bids = await findBids(run, centroids, graph, labels, least);
    if (bids.length === 0) break;
    // A group either takes others in or moves, never both in one round: chains would drift.
    const hosts = new Int32Array(labels.length).fill(-1);
    const ranking = new Ranking(Float64Array.from(bids, ({ kinship }) => kinship));
    await run.pace.over(bids.length, 4096, (from, to) => {
      for (const { group, host } of ranking.take(to - from).map((place) => bids[place])) {
        if (hosts[group] < 0 && (hosts[host] < 0 || hosts[host] === host))
          hosts[group] = hosts[host] = host;
      }
    });
    labels = labels.map((label) => (label >= 0 && hosts[label] >= 0 ? hosts[label] : label));
    if (bids.length < SETTLED_SHARE * centroids.groups.length) break;
  }
  return labels;
}
