import { dot, normalize, type TermVector, type WordVectors } from "@crestline/vectors";
import { Match, type Side } from "./alignment.ts";
import type { Word } from "./claim.ts";
import { type Comparison, isMinimalPair, unmatched } from "./differences.ts";
import { Mark } from "./glossary.ts";

const OF_EACH_SIDE = [
  ...["covered", "missing", "worst", "missingRarity", "worstRarity"],
  ...["names", "figures", "subject", "size", "modifiers", "adjuncts", "governors"],
];

/** What the network reads of a pair. */
export const FEATURES = [
  ...OF_EACH_SIDE.map((name) => `claim.${name}`),
  ...OF_EACH_SIDE.map((name) => `other.${name}`),
  ...[
    "cosine",
    "sharedTokens",
    "substitutions",
    "worstSubstitution",
    "minimalPair",
    "inOrder",
    "synonyms",
  ],
  ...["reversed", "otherFigure", "secondFigure"],
];

/** Below this cosine, two words have nothing to do with each other. */
const UNRELATED = 0.25;
const SPELT_ALIKE = 0.2;
const LIGHT_WEIGHT = 0.25;
const NO_VECTOR: TermVector = { vector: new Float32Array(0), weight: 1 };

/** A word with no counterpart. */
interface Leftover extends TermVector {
  readonly word: Word;
  /** From 0 to 1, how far it is from the closest such word of the other claim. */
  distance: number;
}

function weightOf({ isSource, isStopWord, entry }: Word): number {
  return isSource || isStopWord || entry.marks & Mark.reporting ? LIGHT_WEIGHT : 1;
}

/** "Sunglasses" and "glasses", "successor" and "succeed". */
const areSpeltAlike = (a: string, b: string): boolean =>
  Math.min(a.length, b.length) >= 4 &&
  (a.includes(b) || b.includes(a) || a.startsWith(b.slice(0, 5)));

/**
 * How an unmatched word hangs on the matched ones: 0 as a modifier ("historic castle"), 1 in a phrase
 * or clause that can be left out, 2 in any other way, such as the verb of "dreams of winning".
 */
function attachmentOf(words: readonly Word[], partners: readonly number[], word: Word): number {
  const place = words.indexOf(word);
  const isInSharedClause = words.some(
    ({ clause }, i) => clause === word.clause && partners[i] >= 0,
  );
  let start = place;
  while (words[start].isAdjacent && partners[start - 1] < 0) start--;
  let end = place + 1;
  while (words[end]?.isAdjacent && partners[end] < 0) end++;
  if (words[end]?.isAdjacent && (word.isName || !words[start].isAdjacent) && !word.mayBePassive)
    return 0;
  return !isInSharedClause || (word.link && !words[start].isAdjacent) ? 1 : 2;
}

function describeSide({ words, partners }: Side, leftovers: readonly Leftover[]): number[] {
  let [total, missing, worst, missingRarity, worstRarity, names, figures] = [0, 0, 0, 0, 0, 0, 0];
  const kinds = [0, 0, 0];
  for (const word of words) total += weightOf(word);
  for (const { word, weight: rarity, distance } of leftovers) {
    missing += weightOf(word) * distance;
    worst = Math.max(worst, weightOf(word) * distance);
    missingRarity += rarity * distance;
    worstRarity = Math.max(worstRarity, rarity * distance);
    if (word.isName) names += weightOf(word);
    if (word.figure) figures++;
    kinds[attachmentOf(words, partners, word)] += weightOf(word) * distance;
  }
  const subject = words.findIndex((word) => weightOf(word) === 1);
  return [
    ...[1 - missing / total, Math.log1p(missing), worst, Math.log1p(missingRarity), worstRarity],
    ...[Math.log1p(names), Math.log1p(figures), Number(partners[subject] >= 0), Math.log(total)],
    ...kinds.map(Math.log1p),
  ];
}

/** Each word's closest match in both directions, and what kind of difference is known. */
export function describe(comparison: Comparison, vectors: WordVectors | undefined): number[] {
  const { a, b, substitutions, reversals, otherFigures } = comparison;
  const vectorOf = (word: Word): TermVector =>
    (word.figure ? undefined : vectors?.ofTerm(word.key, word.isStopWord)) ?? NO_VECTOR;
  const [own, others] = [a, b].map((side) =>
    unmatched(side).map((word): Leftover => {
      const { vector, weight } = vectorOf(word);
      return { word, vector, weight, distance: 1 };
    }),
  );
  for (const left of own) {
    for (const right of others) {
      const cosine = left.vector.length && right.vector.length && dot(left.vector, right.vector);
      const distance = areSpeltAlike(left.word.key, right.word.key)
        ? SPELT_ALIKE
        : (1 - cosine) / (1 - UNRELATED);
      left.distance = Math.min(left.distance, distance);
      right.distance = Math.min(right.distance, distance);
    }
  }
  const farthest = (run: readonly Word[], leftovers: Leftover[]): number =>
    leftovers.reduce(
      (most, { word, distance }) =>
        run.includes(word) ? Math.max(most, weightOf(word) * distance) : most,
      0,
    );
  const partners = a.partners.filter((partner) => partner >= 0);
  const [ownSide, otherSide] = [describeSide(a, own), describeSide(b, others)];
  return [
    ...ownSide,
    ...otherSide,
    vectors ? cosineOf(a, own, others, vectorOf, vectors.dimensions) : ownSide[0] * otherSide[0],
    a.claim.stems.filter((stem) => b.claim.stems.includes(stem)).length /
      Math.sqrt(a.claim.stems.length * b.claim.stems.length),
    Math.log1p(substitutions.length),
    Math.max(0, ...substitutions.map(([x, y]) => Math.min(farthest(x, own), farthest(y, others)))),
    Number(isMinimalPair(comparison)),
    partners.filter((partner, i) => !(partner < partners[i - 1])).length / partners.length,
    a.matches.filter((match) => match === Match.Synonym).length / partners.length,
    Number(reversals.length > 0),
    Number(otherFigures.length > 0),
    Number(otherFigures.length > 1),
  ];
}

/** The cosine of the two sums of vectors, in which matched words count as one word. */
function cosineOf(
  { words, partners }: Side,
  own: readonly Leftover[],
  others: readonly Leftover[],
  vectorOf: (word: Word) => TermVector,
  dimensions: number,
): number {
  const sum = (terms: readonly TermVector[], total: Float32Array): Float32Array => {
    for (const { vector, weight } of terms)
      for (let i = 0; i < vector.length; i++) total[i] += weight * vector[i];
    return total;
  };
  const common = sum(
    words.filter((_, i) => partners[i] >= 0).map(vectorOf),
    new Float32Array(dimensions),
  );
  return dot(normalize(sum(own, common.slice())), normalize(sum(others, common)));
}
