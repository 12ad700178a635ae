import { nearestDenser } from "@crestline/kernels";
import { pickRows, rowSize, type TermRows } from "@crestline/text";
import { CloseRows } from "../numeric/close-rows.ts";
import { kernelOptions, type Run } from "../run.ts";
import { addMatch, keepClosest, type Match } from "./matches.ts";
import { countOthers, type SentenceSimilarity } from "./similarity.ts";
import { automaticThreshold } from "./threshold.ts";

/** A rewording may keep little more than the names. */
const MIN_COSINE = 0.25;

/** Rules out the sentences that share too few terms with all the picks together. */
function closenessTest(
  picks: TermRows,
  { offsets, terms }: TermRows,
  termCount: number,
): (sentence: number) => boolean {
  const isHeld = new Uint8Array(termCount);
  for (const term of picks.terms) isHeld[term] = 1;
  let shortest = Infinity;
  for (let pick = 0; pick < picks.offsets.length - 1; pick++)
    shortest = Math.min(shortest, rowSize(picks, pick));
  return (sentence) => {
    const [start, end] = [offsets[sentence], offsets[sentence + 1]];
    let shared = 0;
    for (let at = start; at < end; at++) shared += isHeld[terms[at]];
    return shared ** 2 >= MIN_COSINE ** 2 * shortest * (end - start);
  };
}

/** For each pick, the sentences of other documents that share many of its words. */
async function matchWords(
  { corpus, pace }: Run,
  picks: readonly number[],
  among?: Uint32Array,
): Promise<Match[][]> {
  const { sets, documentOf, fingerprints } = corpus;
  const rows = pickRows(sets, picks);
  const close = new CloseRows(rows, corpus.stems.length);
  const mayMatch = closenessTest(rows, sets, corpus.stems.length);
  // A copy is found even if all its words are common.
  const places = new Map(picks.map((pick, place) => [fingerprints[pick] | 0, place]));
  const matches = picks.map((): Match[] => []);
  let [sentence, copied] = [0, -1];
  const add = (place: number, similarity: number): void => {
    if (documentOf[sentence] !== documentOf[picks[place]])
      addMatch(matches[place], { sentence, similarity });
  };
  const weigh = (place: number, shared: number): void => {
    const cosine = shared / Math.sqrt(rowSize(sets, picks[place]) * rowSize(sets, sentence));
    if (cosine >= MIN_COSINE && place !== copied) add(place, cosine);
  };
  await pace.over(among?.length ?? corpus.size, 1024, (from, to) => {
    for (let at = from; at < to; at++) {
      sentence = among ? among[at] : at;
      if (!mayMatch(sentence)) continue;
      copied = places.get(fingerprints[sentence] | 0) ?? -1;
      if (copied >= 0) add(copied, 1);
      close.visit(sets, sentence, weigh);
    }
  });
  return matches.map(keepClosest);
}

/** The cosine of two sentences' sets of terms. */
export const byWords: SentenceSimilarity = {
  threshold: automaticThreshold,
  countNeighbours: (run, count) => countOthers(run, run.corpus.sets, pickRows, count),
  nearestDenser: (run, counts, sentences) =>
    nearestDenser(run.corpus.sets, counts, {
      ...kernelOptions(run),
      only: Uint32Array.from(sentences),
    }),
  matches: matchWords,
};
