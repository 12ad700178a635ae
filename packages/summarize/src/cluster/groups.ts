import type { Run } from "../run.ts";
import type { Clustering } from "./cluster.ts";
import { levelsOf } from "./granularity.ts";
import { neighbourGraph } from "./graph.ts";
import type { KeywordFinder } from "./keywords.ts";
import { singletons } from "./louvain.ts";
import { NeighbourIndex } from "./neighbours.ts";

/** So many topics fit on one screen as they are. More are grouped until this many groups are left. */
const MAX_UNGROUPED = 20;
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

/** Each topic's group, found as topics are. None if the topics are few, or mostly unrelated. */
export async function groupTopics(
  run: Run,
  { centroids, topics }: Clustering,
  finder: KeywordFinder,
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
    for (const document of topics[topic]) members[label].push(document);
  }
  if (members.length > topics.length / 2) return [];
  const groups: TopicGroup[] = [];
  const largestFirst = [...members.keys()].sort((a, b) => members[b].length - members[a].length);
  for (const [index, label] of largestFirst.entries())
    groups[label] = { index, keywords: await finder.keywordsOf(Uint32Array.from(members[label])) };
  return Array.from(partition.labels, (label) => groups[label]);
}
