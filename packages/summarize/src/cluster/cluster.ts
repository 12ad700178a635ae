import { sampleIndices, seededRandom } from "@crestline/foundation";
import { rowOf, rowSize } from "@crestline/text";
import { placesByKey } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import { centroidsOf, cohesionOf, visitCentroids } from "./centroids.ts";
import { classify } from "./classify.ts";
import { ALL_RESOLUTIONS, findCommunities, type Resolutions } from "./granularity.ts";
import { discountHubs, type Labels, neighbourGraph } from "./graph.ts";
import { NeighbourIndex } from "./neighbours.ts";
import type { Points } from "./points.ts";
import { type Profiles, profileDocuments } from "./profiles.ts";
import { type Meanings, Space } from "./space.ts";
import { findFirstWordings } from "./wordings.ts";

/** The search by meaning compares every pair, and that by words takes linear time. */
const MAX_SAMPLE = { byMeaning: 12_000, byWords: 60_000 };
const MANY_ARTICLES = 3000;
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
  /** Whether the documents are a sample of a larger pile. */
  readonly isSample?: boolean;
}

/** The originals that were clustered, or a sample of them. All else is placed by comparison with them. */
export interface Sample {
  readonly documents: Uint32Array;
  readonly points: Points;
  /** For each, its topic's place in `Clustering.topics`, or −1. */
  readonly labels: Labels;
}

/** A corpus split into topics that have no names yet. */
export interface Clustering {
  readonly profiles: Profiles;
  readonly space: Space;
  readonly sample: Sample;
  /** For each document, the first with the very same sentences. */
  readonly wordings: Uint32Array;
  /** For each document, its topic's place in `topics`, or −1. */
  readonly labels: Labels;
  /** Each topic's documents, ascending. The largest topic is first. */
  readonly topics: readonly Uint32Array[];
}

/** Takes out the points that do not fit their community. One that too few fit ends, unless it `mustStay`. */
async function dropOutliers(
  { pace }: Run,
  points: Points,
  labels: Labels,
  mustStay: boolean,
): Promise<void> {
  await visitCentroids(pace, points, labels, (_, members, sum) => {
    const { square } = sum;
    const cohesion = cohesionOf(square, members.length);
    const rest = members.length - 1;
    const outliers = members.filter((member) => {
      const product = sum.dot(points, member) - 1;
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

/** Rows have no use for thousands of tiny themes, and articles score much the same at neighbouring levels. */
function resolutionsFor(points: number, areRows: boolean, isSample = false): Resolutions {
  if (areRows) return { ...ALL_RESOLUTIONS, highest: 2 * Math.sqrt(points) };
  return isSample || points > MANY_ARTICLES ? { ...ALL_RESOLUTIONS, step: 2.25 } : ALL_RESOLUTIONS;
}

async function clusterSample(
  run: Run,
  profiles: Profiles,
  space: Space,
  { count, exact, isSample }: ClusterOptions,
): Promise<Sample> {
  const originals = new Uint32Array(profiles.isOriginal.keys()).filter(
    (i) => profiles.isOriginal[i],
  );
  const size = exact ? Infinity : MAX_SAMPLE[space.hasMeanings ? "byMeaning" : "byWords"];
  const documents = sampleIndices(originals.length, size, seededRandom(7)).map((i) => originals[i]);
  const total = documents.length;
  const points = await space.ofDocuments(documents);
  const width = Math.max(
    MIN_NEIGHBOURS,
    Math.min(MAX_NEIGHBOURS, Math.floor(1.2 * Math.sqrt(total))),
  );
  const neighbours = await new NeighbourIndex(run, points).search(points, width, (done) =>
    run.runtime.onProgress?.({ stage: "neighbours", done, total }),
  );
  const { areRows } = profiles;
  const graph = neighbourGraph(areRows ? neighbours : discountHubs(neighbours));
  const labels = await findCommunities(run.pace, points, graph, {
    // A topic takes two.
    count: count && Math.min(count, Math.floor(total / 2) || 1),
    modularityWeight: MODULARITY_WEIGHT[areRows && !space.hasMeanings ? "shortByWords" : "usual"],
    resolutions: resolutionsFor(total, areRows, isSample),
    mustSplit: areRows && total >= MIN_ROWS_TO_SPLIT,
  });
  await dropOutliers(run, points, labels, count !== undefined);
  return { documents, points, labels };
}

/**
 * Each document's community. One outside the sample joins the nearest, and a repeat goes with the
 * first. The repeats of a short answer that is in none get a label past the sample's.
 */
async function labelAll(
  run: Run,
  { vectors }: Profiles,
  space: Space,
  sample: Sample,
  wordings: Uint32Array,
): Promise<Labels> {
  const labels = new Int32Array(wordings.length).fill(-1);
  const isSampled = new Uint8Array(labels.length);
  sample.documents.forEach((document, point) => {
    labels[document] = sample.labels[point];
    isSampled[document] = 1;
  });
  const rest = wordings.filter((first, document) => first === document && !isSampled[document]);
  if (rest.length > 0) {
    await classify(
      run,
      await centroidsOf(run.pace, sample.points, sample.labels),
      rest,
      (chunk) => space.ofDocuments(chunk),
      (document, label, typicality) => {
        if (typicality >= SHARE_OF_COHESION) labels[document] = label;
      },
    );
  }
  let nextLabel = sample.labels.length;
  wordings.forEach((first, document) => {
    if (first === document) return;
    const terms = rowSize(vectors, first);
    if (labels[first] < 0 && terms > 0 && terms <= MAX_ANSWER_TERMS) labels[first] = nextLabel++;
    labels[document] = labels[first];
  });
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
  const wordings = await findFirstWordings(run);
  const communities = await labelAll(run, profiles, space, sample, wordings);
  const members = placesByKey(communities, communities.length + sample.labels.length);
  const minAnswers = Math.max(MIN_ANSWERS, MIN_ANSWER_SHARE * communities.length);
  const topics = Array.from(members.offsets.subarray(1), (_, label) => rowOf(members, label))
    .filter(({ length }, label) => length >= (label < sample.labels.length ? 2 : minAnswers))
    .sort((a, b) => b.length - a.length || a[0] - b[0])
    .slice(0, options.count);
  const labels = new Int32Array(communities.length).fill(-1);
  for (const [topic, documents] of topics.entries())
    for (const document of documents) labels[document] = topic;
  const sampled = new Set(sample.documents);
  // Every topic is named from its sampled documents, and a repeated answer may have none.
  const added = topics.flatMap((own) => (own.some((i) => sampled.has(i)) ? [] : own[0]));
  const documents = Uint32Array.from([...sampled, ...added]);
  const points = added.length > 0 ? await space.ofDocuments(documents) : sample.points;
  const own = Int32Array.from(documents, (document) => labels[document]);
  return { profiles, space, sample: { documents, points, labels: own }, wordings, labels, topics };
}
