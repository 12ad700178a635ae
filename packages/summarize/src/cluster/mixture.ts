import { sampleIndices, seededRandom } from "@crestline/foundation";
import { type Corpus, selectDocuments } from "@crestline/text";
import { isOpinionWord, opinionsOf } from "../annotate/opinions.ts";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { cohesionOf, visitCentroids } from "./centroids.ts";
import { type Clustering, clusterDocuments, type Sample } from "./cluster.ts";
import { KeywordFinder } from "./keywords.ts";
import { PointSum } from "./points.ts";

const MIN_DOCUMENTS = 4;
const GLANCED_DOCUMENTS = 32;
const GLANCED_TERMS = 256;
const NEARLY_ALL = 0.75;
/** Unrelated documents share fewer than one term, such as "year", for this many that each has. */
const TERMS_PER_COINCIDENCE = 70;
/** The largest topics of any pile show in a sample of this many documents. */
const SAMPLE_SIZE = 1000;
const NAMED_TOPICS = 3;
/** Topics must hold this share of the documents, and those after the largest this share and number. */
const SHARE_IN_TOPICS = 0.5;
const SHARE_BEYOND_LARGEST = 0.22;
const MIN_BEYOND_LARGEST = 3;

/** Topics are unrelated below this ratio of likeness across them to likeness within. Few documents need a wider margin. */
const maxOverlap = (documents: number): number => (documents < 40 ? 0.13 : 0.2);

/** A pile that is plainly about several unrelated things. */
export interface Mixture {
  /** Some or all of each topic's documents, ascending. The largest topic is first. */
  readonly topics: readonly (readonly number[])[];
  /** The first keyword of each of the largest topics. */
  readonly names: readonly string[];
  /** The number of documents in the pile for each one that was looked at. */
  readonly scale: number;
  /** The topics as the sample has them, to name more of them. */
  readonly sample: { readonly corpus: Corpus; readonly clustering: Clustering };
}

/** Whether nearly all documents have the same few terms. This settles most inputs in microseconds. */
function hasCommonThread({ documents, documentStarts, sets, stems }: Corpus): boolean {
  const glanced = sampleIndices(documents.length, GLANCED_DOCUMENTS, seededRandom(4));
  const enough = Math.floor(NEARLY_ALL * glanced.length) + 1;
  const holders = new Uint8Array(2 * stems.length);
  let shared = 0;
  let read = 0;
  glanced.forEach((document, place) => {
    const start = sets.offsets[documentStarts[document]];
    const end = Math.min(sets.offsets[documentStarts[document + 1]], start + GLANCED_TERMS);
    read += end - start;
    for (let at = start; at < end; at++) {
      // Each term has a count, and then the last document that was counted.
      const slot = 2 * sets.terms[at];
      const isFirst = Number(holders[slot + 1] !== place + 1);
      holders[slot + 1] = place + 1;
      holders[slot] += isFirst;
      shared += isFirst & Number(holders[slot] === enough);
    }
  });
  return shared * TERMS_PER_COINCIDENCE * glanced.length >= read;
}

/** The mean cosine of two documents in one topic, and of two in different topics. */
async function likeness(
  { pace }: Run,
  { points, labels }: Sample,
): Promise<{ within: number; across: number }> {
  const all = new PointSum(points);
  let [count, within, squares, pairs] = [0, 0, 0, 0];
  await visitCentroids(pace, points, labels, (_, members, { square }) => {
    const { length } = members;
    if (length < 2) return;
    for (const member of members) all.add(points, member);
    squares += square;
    pairs += 2 * count * length;
    count += length;
    within += length * cohesionOf(square, length);
  });
  return { within: within / count, across: (all.square - squares) / pairs };
}

async function isPlainlyMixed(run: Run, clustering: Clustering): Promise<boolean> {
  const count = run.corpus.documents.length;
  const [largest, ...others] = clustering.topics.map((topic) => topic.length);
  const beyond = others.reduce((sum, size) => sum + size, 0);
  if (beyond < Math.max(MIN_BEYOND_LARGEST, SHARE_BEYOND_LARGEST * count)) return false;
  if (largest + beyond < SHARE_IN_TOPICS * count) return false;
  const { within, across } = await likeness(run, clustering.sample);
  return across < maxOverlap(count) * within;
}

/** The keywords of each of a mixture's `count` largest topics. */
export async function nameTopics(
  run: Run,
  { corpus, clustering }: Mixture["sample"],
  count: number,
): Promise<string[][]> {
  const finder = await KeywordFinder.for({ ...run, corpus }, clustering.profiles);
  const keywords: string[][] = [];
  for (const topic of clustering.topics.slice(0, count))
    keywords.push((await finder.name(topic)).keywords);
  return keywords;
}

/** The topics of a pile that is plainly mixed. The sides of one story, or of one product, are not. */
export const findMixture = derived(async (whole, exact: boolean): Promise<Mixture | undefined> => {
  const { corpus, runtime } = whole;
  const count = corpus.documents.length;
  if (count < MIN_DOCUMENTS || hasCommonThread(corpus)) return undefined;
  const chosen = Array.from(sampleIndices(count, exact ? count : SAMPLE_SIZE, seededRandom(5)));
  const isWhole = chosen.length === count;
  const run = isWhole
    ? whole
    : { ...whole, corpus: await selectDocuments(corpus, chosen, runtime.signal) };
  const clustering = await clusterDocuments(run, { exact, isSample: !isWhole });
  if (!(await isPlainlyMixed(run, clustering))) return undefined;
  const sample = { corpus: run.corpus, clustering };
  const names = (await nameTopics(run, sample, NAMED_TOPICS)).flatMap((own) => own.slice(0, 1));
  // Reviews of several products fall apart by product, and those of one into "love" and "set up".
  if ((await opinionsOf(run)) && names.some((name) => isOpinionWord(corpus, name)))
    return undefined;
  return {
    topics: clustering.topics.map((topic) => Array.from(topic, (place) => chosen[place])),
    names,
    scale: count / chosen.length,
    sample,
  };
});
