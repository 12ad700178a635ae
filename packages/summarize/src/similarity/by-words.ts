import { density, nearestDenser } from "@crestline/kernels";
import { pickRows, rowSize } from "@crestline/text";
import { OverlapIndex } from "../numeric/overlap.ts";
import { kernelOptions, type Run } from "../run.ts";
import { addMatch, keepClosest, type Match } from "./matches.ts";
import type { NeighbourCount, Similarity } from "./similarity.ts";
import { automaticThreshold } from "./threshold.ts";

/** A passage says the same if its cosine is this high, and it has this share of the sentence's terms. */
const MIN_COSINE = 0.55;
const MIN_SHARE = 0.5;

/** For each pick, the sentences that share most of its words. */
async function matchWords({ corpus, pace }: Run, picks: readonly number[]): Promise<Match[][]> {
  const { sets } = corpus;
  const index = new OverlapIndex(pickRows(sets, picks), corpus.stems.length);
  const sizes = picks.map((pick) => rowSize(sets, pick));
  const matches = picks.map((): Match[] => []);
  await pace.over(corpus.size, Math.ceil(100_000 / (picks.length + 10)), (from, to) => {
    for (let sentence = from; sentence < to; sentence++) {
      for (let i = index.compare(sets, sentence) - 1; i >= 0; i--) {
        const place = index.matches[i];
        if (index.shared[i] < MIN_SHARE * sizes[place]) continue;
        const similarity = index.shared[i] / Math.sqrt(sizes[place] * rowSize(sets, sentence));
        if (
          similarity < MIN_COSINE ||
          corpus.documentOf[sentence] === corpus.documentOf[picks[place]]
        )
          continue;
        addMatch(matches[place], { sentence, similarity });
      }
    }
  });
  return matches.map(keepClosest);
}

async function countNeighbours(
  run: Run,
  { rows, among, ...count }: NeighbourCount,
): Promise<Uint32Array> {
  const { sets } = run.corpus;
  const options = { ...kernelOptions(run), ...count };
  if (!rows && !among) return density(sets, options);
  const against = among ? pickRows(sets, among) : sets;
  const counts = await density(rows ? pickRows(sets, rows) : sets, { ...options, against });
  // Counting against a set that holds the row itself finds the row too.
  for (const row of among ? Array.from(among) : counts.keys())
    counts[row] = Math.max(0, counts[row] - 1);
  return counts;
}

/** The cosine of two sentences' sets of terms. */
export const byWords: Similarity = {
  threshold: async ({ corpus }) => automaticThreshold(corpus),
  countNeighbours,
  nearestDenser: (run, counts, sentences) =>
    nearestDenser(run.corpus.sets, counts, {
      ...kernelOptions(run),
      only: Uint32Array.from(sentences),
    }),
  matches: matchWords,
};
