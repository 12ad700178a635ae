import { rowOf, rowSize } from "@crestline/text";
import { placesByKey } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import type { Comparison } from "../similarity/densities.ts";
import { KeywordFinder } from "./keywords.ts";
import { mergeGroups } from "./merge.ts";
import { linkNeighbours, type NeighbourGraph, proposeByWords } from "./neighbours.ts";
import { followPeaks, type Labels } from "./peaks.ts";
import { originalsAmong, type Profiles, profileDocuments } from "./profiles.ts";
import { settle } from "./settle.ts";

/** The first pass asks for more, since its groups are small and less sure. */
const KINSHIPS = [0.55, 0.45, 0.45];
const CROWD_SURCHARGE = 0.2;

/** A topic before it is summarized. Plain data, which can go to another machine. */
export interface Group {
  /** Indices into the corpus's documents, ascending. */
  readonly documents: readonly number[];
  readonly keywords: readonly string[];
}

async function linkDocuments(
  run: Run,
  profiles: Profiles,
  comparison?: Comparison,
): Promise<NeighbourGraph> {
  const embedder = comparison?.similarity.embedder;
  if (embedder)
    return (await import("./by-meaning.ts")).linkByMeaning(
      run,
      profiles,
      embedder,
      comparison.exact,
    );
  return {
    profiles,
    graph: await linkNeighbours(run, profiles, [await proposeByWords(run, profiles)]),
  };
}

/** A pile splits into stories, or into the broader themes that they belong to. */
export type Grain = "stories" | "themes";

/** How akin two groups must be to merge, in each pass. */
function kinshipsFor({ vectors, isOriginal }: Profiles, grain: Grain): number[] {
  const count = isOriginal.length;
  // One shared word binds a group of very short documents, which overstates how far it stands apart.
  const fullness = Math.max(0.5, 1 - Math.exp(-vectors.offsets[count] / Math.max(1, count) / 15));
  // The more documents, the likelier that two akin groups are two stories of one kind. Full at 420.
  const crowding = Math.min(1, Math.log(1 + count / 30) / Math.log(15));
  const surcharge = grain === "stories" ? CROWD_SURCHARGE * crowding * (2 * fullness - 1) : 0;
  return KINSHIPS.map((kinship) => fullness * (kinship + surcharge));
}

/** Density peaks finds small, pure groups. Passes of merging and settling make topics of them. */
async function labelDocuments(
  run: Run,
  { profiles, graph }: NeighbourGraph,
  kinships: readonly number[],
): Promise<Labels> {
  let labels = await followPeaks(run, profiles, graph);
  for (const [pass, kinship] of kinships.entries()) {
    run.runtime.onProgress?.({ stage: "topics", done: pass, total: kinships.length });
    labels = await mergeGroups(run, profiles, graph, labels, kinship);
    labels = await settle(run, profiles, graph, labels);
  }
  return labels;
}

/** A corpus split into topics that have no names yet. */
export interface Split {
  readonly profiles: Profiles;
  readonly labels: Labels;
  /** Each topic's documents, ascending. The largest topic is first. */
  readonly topics: readonly Uint32Array[];
}

/** It goes by words alone unless it is given a `comparison`. */
export async function splitCorpus(run: Run, grain: Grain, comparison?: Comparison): Promise<Split> {
  const profiles = await profileDocuments(run);
  const labels = await labelDocuments(
    run,
    await linkDocuments(run, profiles, comparison),
    kinshipsFor(profiles, grain),
  );
  const members = await placesByKey(run.pace, labels, labels.length);
  const topics: Uint32Array[] = [];
  await run.pace.over(labels.length, 4096, (from, to) => {
    for (let label = from; label < to; label++) {
      if (rowSize(members, label) > 1 && originalsAmong(profiles, rowOf(members, label)).length > 1)
        topics.push(rowOf(members, label));
    }
  });
  return { profiles, labels, topics: topics.sort((a, b) => b.length - a.length || a[0] - b[0]) };
}

/** Splits a corpus into topics and names them, the largest first. Strays are in none. */
export async function findGroups(run: Run, comparison: Comparison): Promise<Group[]> {
  const { profiles, topics } = await splitCorpus(run, "stories", comparison);
  const finder = await KeywordFinder.for(run, profiles);
  const groups: Group[] = [];
  for (const documents of topics) {
    run.runtime.onProgress?.({ stage: "keywords", done: groups.length, total: topics.length });
    groups.push({ documents: Array.from(documents), keywords: await finder.keywordsOf(documents) });
  }
  return groups;
}
