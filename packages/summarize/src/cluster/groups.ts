import { byScore } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import type { Centroids } from "./centroids.ts";
import { levelsOf } from "./granularity.ts";
import { neighbourGraph } from "./graph.ts";
import { addKeyword, KEYWORDS, type Naming } from "./keywords.ts";
import { singletons } from "./louvain.ts";
import { NeighbourIndex } from "./neighbours.ts";

/** So many topics fit on one screen as they are. More are grouped until this many groups are left. */
const MAX_UNGROUPED = 24;
const MAX_GROUPS = 12;
const NEIGHBOURS = 5;
/** Topics whose centroids are further apart have nothing to do with each other. */
const MIN_COSINE = 0.12;

/** A broader theme, under which several topics stand. */
export interface TopicGroup {
  /** The group with the most documents is 0. */
  index: number;
  keywords: string[];
}

/** The first keyword of each topic, the largest first, then the second of each, and so on. */
function keywordsOf(namings: readonly Naming[]): string[] {
  const keywords: string[] = [];
  for (let place = 0; place < KEYWORDS; place++)
    for (const { keywords: own } of namings)
      if (place < own.length && keywords.length < KEYWORDS) addKeyword(keywords, own[place]);
  return keywords;
}

/** Each topic's group, found as topics are. None if the topics are few, or mostly unrelated. */
export async function groupTopics(
  run: Run,
  topics: readonly Uint32Array[],
  centroids: Centroids,
  namings: readonly Naming[],
): Promise<TopicGroup[]> {
  if (topics.length <= MAX_UNGROUPED) return [];
  const neighbours = await new NeighbourIndex(run, centroids).search(centroids, NEIGHBOURS);
  const others = neighbours.others.map((other, slot) =>
    neighbours.cosines[slot] < MIN_COSINE ? -1 : other,
  );
  const graph = neighbourGraph({ ...neighbours, others });
  let partition = singletons(graph);
  for await ({ partition } of levelsOf(run.pace, graph))
    if (partition.contracted.termCount <= MAX_GROUPS) break;

  const members: number[][] = [];
  for (const [topic, label] of partition.labels.entries()) {
    members[label] ??= [];
    members[label].push(topic);
  }
  if (members.length > topics.length / 2) return [];
  const sizes = members.map((own) => own.reduce((sum, topic) => sum + topics[topic].length, 0));
  const groups: TopicGroup[] = [];
  for (const [index, label] of byScore(members.keys(), sizes).entries())
    groups[label] = { index, keywords: keywordsOf(members[label].map((topic) => namings[topic])) };
  return Array.from(partition.labels, (label) => groups[label]);
}
