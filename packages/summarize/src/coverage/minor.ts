import type { Corpus } from "@crestline/text";
import weights from "../../../../models/minor/weights.json";
import type { CandidateFeatures } from "./candidate-features.ts";
import type { Topicality } from "./topicality.ts";

type Signs = typeof weights;

/** For each candidate, what tells a minor detail from a key fact. Training gets them from here too. */
export function signsOfMinor(
  { words, quotedTokens }: Corpus,
  { candidates, evidence }: CandidateFeatures,
  { mainPoint, agreement }: Topicality,
): Signs[] {
  const meanWords =
    candidates.reduce((sum, { first }) => sum + words[first], 0) / candidates.length;
  return candidates.map(({ first }, item) => ({
    mainPoint: mainPoint[item],
    agreement: agreement[item],
    length: Math.log(words[first] / meanWords),
    quoted: quotedTokens[first] / words[first],
    depth: Math.log1p(evidence.depths[first]),
    bias: 1,
  }));
}

const NAMES = Object.keys(weights) as (keyof Signs)[];

/** The chance that no reader would miss a sentence, by logistic regression. */
export function chanceOfMinor(signs: Signs): number {
  return 1 / (1 + Math.exp(-NAMES.reduce((sum, name) => sum + weights[name] * signs[name], 0)));
}
