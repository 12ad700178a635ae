import { Perceptron } from "@crestline/kernels/perceptron";
import { rowSize, type TermRows } from "@crestline/text";
import type { WordVectors } from "@crestline/vectors";
import network from "../../../../models/claims/network.json";
import { sharedTerms } from "../numeric/overlap.ts";
import { Match, type Side } from "./alignment.ts";
import type { Claim } from "./claim.ts";
import { type Comparison, compare, unmatched } from "./differences.ts";
import { describe } from "./features.ts";
import { Mark } from "./glossary.ts";

/** `conflict`: about the same thing, but with another figure, a denial or the opposite. */
export type Relation = "same" | "conflict" | "other";

/** With fewer words, as in "Both pleaded guilty", a sentence does not say what it is about. */
const MIN_CLAIM_WORDS = 3;

/** Around a denial, so many words may differ. Any further one may undo it, as "other than" does. */
const MAX_STRAY_WORDS = 3;

const straysNear = (side: Side, place: number): number =>
  unmatched(side).filter(({ clause, isSource }) => clause === side.words[place].clause && !isSource)
    .length;

/** Whether the reversal at `place` is all that bears on it: no second negation, doubt or rewording. */
function isPlainDenial(a: Side, b: Side, place: number): boolean {
  const [word, partner] = [a.words[place], b.words[a.partners[place]]];
  const isDeniedAlone = (side: Side): boolean => unmatched(side).some(({ isNegated }) => isNegated);
  return (
    ((word.moods ^ partner.moods) & ~Mark.negation) === 0 &&
    !isDeniedAlone(a) &&
    !isDeniedAlone(b) &&
    straysNear(a, place) + straysNear(b, a.partners[place]) <= MAX_STRAY_WORDS
  );
}

/** Whether two figures have a neighbour in common, which says what both measure. */
function isAnchored(a: Side, b: Side, place: number): boolean {
  const partner = a.partners[place];
  // "One out of 10", "8 to 10".
  const isHalfOfPair = ({ words, partners }: Side, at: number): boolean =>
    [at - 1, at + 1].some(
      (i) => words[i]?.figure && words[i].clause === words[at].clause && partners[i] < 0,
    );
  if (isHalfOfPair(a, place) || isHalfOfPair(b, partner)) return false;
  if (a.words[place].figure?.toll && b.words[partner].figure?.toll) return true;
  return [place - 1, place + 1].some(
    (i) =>
      a.words[i]?.clause === a.words[place].clause &&
      a.matches[i] >= Match.Synonym &&
      b.words[a.partners[i]].clause === b.words[partner].clause,
  );
}

/** The one relation that the known differences leave open. The network says whether it holds. */
export function openRelation(claim: Claim, comparison: Comparison): Relation {
  const { a, b, reversals, otherFigures, hasOtherPolarity } = comparison;
  const { hasOtherName, hasAlternative, hasOtherRoles, hasOtherMood } = comparison;
  if (a.partners.every((partner) => partner < 0)) return "other";
  if (hasOtherName || hasAlternative || hasOtherRoles || hasOtherMood) return "other";
  if (reversals.length > 0) {
    const isDenial =
      reversals.length === 1 && otherFigures.length === 0 && isPlainDenial(a, b, reversals[0]);
    return isDenial ? "conflict" : "other";
  }
  if (hasOtherPolarity) return "other";
  if (otherFigures.length > 0)
    return otherFigures.every((i) => isAnchored(a, b, i)) ? "conflict" : "other";
  const [own, others] = [unmatched(a), unmatched(b)];
  const figures = own.filter(({ figure }) => figure).length;
  const lacksFigures =
    figures > 0 &&
    (others.some(({ figure }) => figure) ||
      figures === a.words.filter(({ figure }) => figure).length);
  // Where no negations are listed, any word may be one.
  const { negation, negatedForm } = claim.glossary.words;
  const mayBeDenied = !negation && !negatedForm && own.length + others.length > 0;
  return lacksFigures || mayBeDenied ? "other" : "same";
}

/** Whether the one word that differs is unknown. In a text whose language was misjudged, it may be "not". */
function hasForeignWord({ a, b }: Comparison, vectors: WordVectors): boolean {
  const [word, second] = [...unmatched(a), ...unmatched(b)];
  const isPlain = word && !second && !word.isName && !word.figure && word.entry.senses.length === 0;
  return (
    isPlain && a.claim.language === vectors.language && !vectors.has(word.key, word.isStopWord)
  );
}

/** Whether all their words correspond, but for who said it. */
const differInNothingElse = ({ a, b }: Comparison): boolean =>
  a.words.length - unmatched(a).length >= MIN_CLAIM_WORDS &&
  [a, b].every((side) => unmatched(side).every(({ isSource }) => isSource));

let scorer: Perceptron | undefined;

function logOdds(features: readonly number[]): number {
  scorer ??= new Perceptron({ hidden: network.hidden, output: [network.output] });
  return scorer.predictOne(features)[0];
}

/** A rewording may replace this share of a sentence's terms, or so many of a short one's. */
const MAX_REWORDED = { share: 0.4, terms: 5 };
const CONTAINED_SHARE = 0.7;

/** Whether two sentences have enough terms in common to be worth reading as claims. */
export function mayRelate(sets: TermRows, sentence: number, other: number): boolean {
  const shared = sharedTerms(sets, sentence, other);
  const size = rowSize(sets, sentence);
  return (
    size - shared <= Math.max(MAX_REWORDED.terms, MAX_REWORDED.share * size) ||
    shared >= Math.max(MIN_CLAIM_WORDS, CONTAINED_SHARE * rowSize(sets, other))
  );
}

/** Whether `other` says what `claim` does, says otherwise, or neither. When in doubt, neither. */
export function relate(claim: Claim, other: Claim, vectors?: WordVectors): Relation {
  if (claim.language !== other.language) return "other";
  const comparison = compare(claim, other);
  const relation = openRelation(claim, comparison);
  if (relation === "other") return relation;
  if (relation === "same" && vectors && hasForeignWord(comparison, vectors)) return "other";
  if (relation === "conflict" && differInNothingElse(comparison)) return relation;
  const features = describe(comparison, claim.language === vectors?.language ? vectors : undefined);
  return logOdds(features) > network.thresholds[relation] ? relation : "other";
}
