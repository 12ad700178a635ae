import type { Corpus } from "@crestline/text";
import { scaledToBest } from "../numeric/ranking.ts";
import type { CandidateFeatures } from "./candidate-features.ts";
import { DOCUMENTS, earlinessAt, FIRST_EARLINESS, RECORD } from "./tally.ts";

/** As if each sentence had so many more words, lest a short one be all topical for its one subject. */
const SMOOTHING_WORDS = 2;
const EARLINESS_WEIGHT = 0.5;

/**
 * How much each candidate has to do with the story, from 0 to 1. A word is topical if many documents
 * use it, and use it early.
 */
export interface Topicality {
  /** Of its content words on average. A side remark, or another story, has little. */
  readonly mean: Float64Array;
  /** The share of the other documents that use its content words, on average. */
  readonly agreement: Float64Array;
  /** How well it states the main point: it has the most topical words, few others, and comes early. */
  readonly mainPoint: Float64Array;
}

export function topicalityOf(
  { sets }: Corpus,
  { candidates, concepts, records, evidence }: CandidateFeatures,
): Topicality {
  const { offsets, terms } = sets;
  const { wordsByTerm } = concepts;
  const means = new Float64Array(candidates.length);
  const squares = new Float64Array(candidates.length);
  const agreement = new Float64Array(candidates.length);
  const lastUsers = new Int32Array(concepts.terms.length).fill(-1);
  for (let item = 0; item < candidates.length; item++) {
    const { first, last, isBarred } = candidates[item];
    if (isBarred) continue;
    let words = 0;
    for (let at = offsets[first], end = offsets[last + 1]; at < end; at++) {
      const concept = wordsByTerm[terms[at]] - 1;
      if (lastUsers[concept] === item) continue;
      lastUsers[concept] = item;
      const weight = records[concept * RECORD + FIRST_EARLINESS];
      means[item] += weight;
      squares[item] += weight ** 2;
      agreement[item] += Math.max(0, records[concept * RECORD + DOCUMENTS] - 1);
      words++;
    }
    agreement[item] /= (words + 1) * Math.max(1, evidence.documents - 1);
    means[item] /= words + SMOOTHING_WORDS;
  }
  const mean = scaledToBest(means);
  const mainPoint = scaledToBest(squares).map(
    (mass, item) =>
      mass + mean[item] + EARLINESS_WEIGHT * earlinessAt(evidence.depths[candidates[item].first]),
  );
  return { mean, agreement, mainPoint: scaledToBest(mainPoint) };
}
