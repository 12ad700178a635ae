import { sampleIndices, seededRandom } from "@crestline/foundation";
import { cosines, nearestDenser, pickVectors, type Vectors } from "@crestline/kernels";
import { kernelOptions, type Run } from "../run.ts";
import { type EmbeddingFunction, embedderFor, quantizedEmbeddings } from "./embeddings.ts";
import { addMatch, keepClosest, type Match } from "./matches.ts";
import { countOthers, type SentenceSimilarity } from "./similarity.ts";

const SAMPLE_SIZE = 1024;
const NEIGHBOUR_SHARE = 0.02;
const MIN_NEIGHBOURS = 2;
/** Below this, sentences are not about the same thing, however few pairs are closer. */
const MIN_THRESHOLD = 0.25;
const MAX_THRESHOLD = 0.8;
const BINS = 1000;
/** Lower, and a sentence with another subject or the opposite verb would match. */
const MIN_MATCH_COSINE = 0.8;
const MAX_PAIRS_AT_ONCE = 1 << 20;

/** The cosine that a set share of a sample's pairs exceed. */
async function threshold(run: Run, all: Vectors): Promise<number> {
  const chosen = sampleIndices(run.corpus.size, SAMPLE_SIZE, seededRandom(1));
  const sample = pickVectors(all, chosen);
  const products = await cosines(sample, sample, kernelOptions(run));
  const histogram = new Uint32Array(BINS + 1);
  for (let row = 0; row < chosen.length; row++)
    for (let i = 0; i < row; i++)
      histogram[Math.round(BINS * Math.max(0, products[row * chosen.length + i]))]++;
  const share = Math.max(NEIGHBOUR_SHARE, MIN_NEIGHBOURS / run.corpus.size);
  let missing = (share * chosen.length * (chosen.length - 1)) / 2;
  let bin = BINS * MAX_THRESHOLD;
  for (const count of histogram.subarray(bin)) missing -= count;
  while (missing > 0 && bin > BINS * MIN_THRESHOLD) missing -= histogram[--bin];
  return (bin - 0.5) / BINS;
}

async function matches(run: Run, all: Vectors, picks: readonly number[]): Promise<Match[][]> {
  const { documentOf, size } = run.corpus;
  const found = picks.map((): Match[] => []);
  const step = Math.ceil(MAX_PAIRS_AT_ONCE / size);
  for (let first = 0; first < picks.length; first += step) {
    const some = pickVectors(all, picks.slice(first, first + step));
    (await cosines(some, all, kernelOptions(run))).forEach((similarity, at) => {
      if (similarity < MIN_MATCH_COSINE) return;
      const [place, sentence] = [first + Math.floor(at / size), at % size];
      if (documentOf[sentence] !== documentOf[picks[place]])
        addMatch(found[place], { sentence, similarity });
    });
  }
  return found.map(keepClosest);
}

/** The cosine of two sentences' embeddings. An encoder loads on first use. */
export function byEncoder(source: string | EmbeddingFunction): SentenceSimilarity {
  const embedder = embedderFor(source);
  const rows = (run: Run): Promise<Vectors> => quantizedEmbeddings(run, embedder);
  return {
    embedder,
    threshold: async (run) => threshold(run, await rows(run)),
    countNeighbours: async (run, count) => countOthers(run, await rows(run), pickVectors, count),
    nearestDenser: async (run, counts, sentences) =>
      nearestDenser(await rows(run), counts, {
        ...kernelOptions(run),
        only: Uint32Array.from(sentences),
      }),
    matches: async (run, picks) => (picks.length > 0 ? matches(run, await rows(run), picks) : []),
  };
}
