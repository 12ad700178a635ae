import { sampleIndices, seededRandom } from "@crestline/foundation";
import { rowOf, rowSize } from "@crestline/text";
import { placesByKey, type Vectors } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import { cohesionOf, visitCentroids } from "./centroids.ts";
import { classify } from "./classify.ts";
import { findCommunities } from "./granularity.ts";
import { type Labels, neighbourGraph } from "./graph.ts";
import { NeighbourIndex } from "./neighbours.ts";
import { type Profiles, profileDocuments } from "./profiles.ts";
import { type Meanings, type Points, Space } from "./space.ts";

/** The search by meaning compares every pair, and that by words takes linear time. */
const MAX_SAMPLE = { byMeaning: 12_000, byWords: 60_000 };
const MAX_NEIGHBOURS = 20;
const MIN_NEIGHBOURS = 4;
/** Short texts that share one word look tight by words alone, so their silhouette is trusted less. */
const MODULARITY_WEIGHT = { usual: 0.2, shortByWords: 0.33 };
/** This many rows share a subject, such as the product or the question, and what is wanted is its themes. */
const MIN_ROWS_TO_SPLIT = 20;
const MIN_COSINE = 0.08;
/** Any document has a nearest one, so a pair needs more proof than a crowd. */
const PAIR_SURCHARGE = 0.17;
/** A member is at least this share as like the others as they are like each other. */
const SHARE_OF_COHESION = 0.3;
/** A text at this cosine says the very same. */
const SAME_COSINE = 0.98;
/** People give an answer this short, such as "Too expensive", in the same words by themselves. */
const MAX_ANSWER_TERMS = 6;
/** Fewer of one answer are more likely a row that was exported twice. */
const MIN_ANSWERS = 3;
const MIN_ANSWER_SHARE = 0.002;

export interface ClusterOptions extends Meanings {
  /** Default: as many as the data has. */
  readonly count?: number;
  /** Whether to cluster every document, and never a sample. */
  readonly exact?: boolean;
}

/** The originals that were clustered, or a sample of them. All else is placed by comparison with them. */
export interface Sample {
  readonly documents: Uint32Array;
  readonly points: Points;
  readonly index: NeighbourIndex;
  /** For each, its topic's place in `Clustering.topics`, or −1. */
  readonly labels: Labels;
}

/** A corpus split into topics that have no names yet. */
export interface Clustering {
  readonly profiles: Profiles;
  readonly space: Space;
  readonly sample: Sample;
  /** For each document, its topic's place in `topics`, or −1. */
  readonly labels: Labels;
  /** Each topic's documents, ascending. The largest topic is first. */
  readonly topics: readonly Uint32Array[];
}

/** Takes out the points that do not fit their community. One that too few fit ends, unless it `mustStay`. */
async function dropOutliers(
  { pace }: Run,
  rows: Vectors,
  labels: Labels,
  mustStay: boolean,
): Promise<void> {
  await visitCentroids(pace, rows, labels, (_, members, sum) => {
    const { square } = sum;
    const cohesion = cohesionOf(sum, members.length);
    const rest = members.length - 1;
    const outliers = members.filter((member) => {
      const product = sum.dot(rows, member) - 1;
      const cosine = product / Math.sqrt(square - 2 * product - 1);
      return !(
        cosine >= MIN_COSINE + PAIR_SURCHARGE / rest ** 2 &&
        product / rest >= SHARE_OF_COHESION * cohesion
      );
    });
    const ends = outliers.length >= rest;
    if (ends && mustStay && rest > 0) return;
    for (const member of ends ? members : outliers) labels[member] = -1;
  });
}

async function clusterSample(
  run: Run,
  profiles: Profiles,
  space: Space,
  { count, exact }: ClusterOptions,
): Promise<Sample> {
  const originals = new Uint32Array(profiles.isOriginal.keys()).filter(
    (i) => profiles.isOriginal[i],
  );
  const size = exact ? Infinity : MAX_SAMPLE[space.hasMeanings ? "byMeaning" : "byWords"];
  const documents = sampleIndices(originals.length, size, seededRandom(7)).map((i) => originals[i]);
  const total = documents.length;
  const points = await space.ofDocuments(documents);
  const index = new NeighbourIndex(run, points);
  const width = Math.max(
    MIN_NEIGHBOURS,
    Math.min(MAX_NEIGHBOURS, Math.floor(1.2 * Math.sqrt(total))),
  );
  const neighbours = await index.search(points, width, (done) =>
    run.runtime.onProgress?.({ stage: "neighbours", done, total }),
  );
  const graph = neighbourGraph(neighbours);
  const { areRows } = profiles;
  const labels = await findCommunities(run.pace, points.rows, graph, {
    count,
    modularityWeight: MODULARITY_WEIGHT[areRows && !space.hasMeanings ? "shortByWords" : "usual"],
    mustSplit: areRows && total >= MIN_ROWS_TO_SPLIT,
  });
  await dropOutliers(run, points.rows, labels, count !== undefined);
  return { documents, points, index, labels };
}

/** Each document's community. Copies, and documents outside the sample, go where their neighbours are. */
async function labelAll(
  run: Run,
  { vectors, isOriginal }: Profiles,
  space: Space,
  sample: Sample,
): Promise<Labels> {
  const unknown = -2;
  const labels = new Int32Array(isOriginal.length).fill(unknown);
  for (const [point, document] of sample.documents.entries())
    labels[document] = sample.labels[point];
  const rest = new Uint32Array(labels.keys()).filter((document) => labels[document] === unknown);
  await classify(
    run,
    sample,
    rest,
    (chunk) => space.ofDocuments(chunk),
    (document, { label, nearest, cosine }) => {
      labels[document] = label;
      if (cosine < SAME_COSINE) return;
      if (sample.labels[nearest] < 0 && rowSize(vectors, document) <= MAX_ANSWER_TERMS) {
        sample.labels[nearest] = sample.labels.length + nearest;
        labels[sample.documents[nearest]] = sample.labels[nearest];
      }
      labels[document] = sample.labels[nearest];
    },
  );
  return labels;
}

/** Splits a corpus into topics: the communities of the graph that joins each document to its nearest. */
export async function clusterDocuments(
  run: Run,
  options: ClusterOptions = {},
): Promise<Clustering> {
  const profiles = await profileDocuments(run);
  const space = await Space.of(run, profiles, options);
  const sample = await clusterSample(run, profiles, space, options);
  const communities = await labelAll(run, profiles, space, sample);
  const members = placesByKey(communities, 2 * sample.labels.length);
  const minAnswers = Math.max(MIN_ANSWERS, MIN_ANSWER_SHARE * communities.length);
  const topics = Array.from(members.offsets.subarray(1), (_, label) => rowOf(members, label))
    .filter(({ length }, label) => length >= (label < sample.labels.length ? 2 : minAnswers))
    .sort((a, b) => b.length - a.length || a[0] - b[0])
    .slice(0, options.count);
  const labels = new Int32Array(communities.length).fill(-1);
  for (const [topic, documents] of topics.entries())
    for (const document of documents) labels[document] = topic;
  const own = Int32Array.from(sample.documents, (document) => labels[document]);
  return { profiles, space, sample: { ...sample, labels: own }, labels, topics };
}
