import { sampleIndices, seededRandom } from "@crestline/foundation";
import type { Neighbours } from "@crestline/kernels";
import { type Matrix, pickVectors } from "@crestline/neural/vectors/matrix";
import { visitProducts } from "@crestline/neural/vectors/products";
import type { Run } from "../run.ts";
import { type Embedder, embedderFor, sentenceEmbeddings } from "./embeddings.ts";
import { addMatch, keepClosest, type Match } from "./matches.ts";
import type { NeighbourCount, Similarity } from "./similarity.ts";

const SAMPLE_SIZE = 1024;
const NEIGHBOUR_SHARE = 0.02;
const MIN_NEIGHBOURS = 2;
/** Below this, sentences are not about the same thing, however few pairs are closer. */
const MIN_THRESHOLD = 0.25;
const MAX_THRESHOLD = 0.8;
const BINS = 1000;
/** Lower, and a sentence with another subject or the opposite verb would match. */
const MIN_MATCH_COSINE = 0.8;

/** The cosine that a set share of a sample's pairs exceed. */
async function threshold(run: Run, all: Matrix): Promise<number> {
  const sample = pickVectors(all, sampleIndices(all.rows, SAMPLE_SIZE, seededRandom(1)));
  const histogram = new Uint32Array(BINS + 1);
  await visitProducts(sample, sample, run.pace, (row, first, products) => {
    for (let i = 0; i < Math.min(products.length, row - first); i++)
      histogram[Math.round(BINS * Math.max(0, products[i]))]++;
  });
  const share = Math.max(NEIGHBOUR_SHARE, MIN_NEIGHBOURS / all.rows);
  let missing = (share * sample.rows * (sample.rows - 1)) / 2;
  let bin = BINS * MAX_THRESHOLD;
  for (const count of histogram.subarray(bin)) missing -= count;
  while (missing > 0 && bin > BINS * MIN_THRESHOLD) missing -= histogram[--bin];
  return (bin - 0.5) / BINS;
}

async function countNeighbours(
  run: Run,
  all: Matrix,
  { rows, among, threshold: least, onProgress }: NeighbourCount,
): Promise<Uint32Array> {
  const counted = rows ? pickVectors(all, rows) : all;
  const counts = new Uint32Array(counted.rows);
  await visitProducts(
    counted,
    among ? pickVectors(all, among) : all,
    run.pace,
    (row, first, products) => {
      if (first === 0) onProgress?.(row / counted.rows);
      const self = rows?.[row] ?? row;
      for (let i = 0; i < products.length; i++)
        if (products[i] > least && (among?.[first + i] ?? first + i) !== self) counts[row]++;
    },
  );
  return counts;
}

async function nearestDenser(
  run: Run,
  all: Matrix,
  counts: Uint32Array,
  sentences: readonly number[],
): Promise<Neighbours> {
  const index = new Int32Array(sentences.length).fill(-1);
  const similarity = new Float64Array(sentences.length);
  await visitProducts(pickVectors(all, sentences), all, run.pace, (place, first, products) => {
    const sentence = sentences[place];
    for (let i = 0; i < products.length; i++) {
      const cosine = Math.min(products[i], 1);
      if (cosine <= similarity[place]) continue;
      if ((counts[first + i] - counts[sentence] || sentence - first - i) <= 0) continue;
      index[place] = first + i;
      similarity[place] = cosine;
    }
  });
  return { index, similarity };
}

async function matches(run: Run, all: Matrix, picks: readonly number[]): Promise<Match[][]> {
  const { documentOf } = run.corpus;
  const found = picks.map((): Match[] => []);
  await visitProducts(pickVectors(all, picks), all, run.pace, (place, first, products) => {
    for (let i = 0; i < products.length; i++) {
      if (products[i] >= MIN_MATCH_COSINE && documentOf[first + i] !== documentOf[picks[place]])
        addMatch(found[place], { sentence: first + i, similarity: products[i] });
    }
  });
  return found.map(keepClosest);
}

function byEmbeddings(embedder: Embedder): Similarity {
  const rows = (run: Run): Promise<Matrix> => sentenceEmbeddings(run, embedder);
  return {
    embedder,
    threshold: async (run) => threshold(run, await rows(run)),
    countNeighbours: async (run, count) => countNeighbours(run, await rows(run), count),
    nearestDenser: async (run, counts, sentences) =>
      nearestDenser(run, await rows(run), counts, sentences),
    matches: async (run, picks) => (picks.length > 0 ? matches(run, await rows(run), picks) : []),
  };
}

/** One for each name, so that what was derived with it is found again. */
const byName = new Map<string, Similarity>();

/** The cosine of two sentences' embeddings. The encoder loads on first use. */
export function byEncoder(name: string): Similarity {
  const similarity = byName.get(name) ?? byEmbeddings(embedderFor(name));
  byName.set(name, similarity);
  return similarity;
}
