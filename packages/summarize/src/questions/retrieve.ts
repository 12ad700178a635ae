import { type Corpus, kindOf, rowOf } from "@crestline/text";
import type { TermVectors } from "@crestline/vectors";
import { Ranking } from "../numeric/ranking.ts";
import type { Query } from "./query.ts";
import type { SearchIndex } from "./search-index.ts";

/** BM25's k₁: how soon more mentions in a passage stop counting. */
const SATURATION = 1.2;
/** A term in a passage's label counts as this many mentions. */
const LABEL_MENTIONS = 2;

/** Where a query's terms occur. A mask has bit `i` set for term `i`. */
export interface Hits {
  /** Each term's inverse frequency. They add up to 1. */
  readonly weights: Float64Array;
  /** How many passages hold each term. */
  readonly frequencies: Uint32Array;
  readonly sentenceMasks: Int32Array;
  /** With the terms of their labels. */
  readonly passageMasks: Int32Array;
  /** BM25, from 0 to 1. */
  readonly passageScores: Float64Array;
  /** The passages that hold any term. */
  readonly passages: readonly number[];
}

/** A query on its way through a corpus. */
export interface Search {
  readonly corpus: Corpus;
  readonly index: SearchIndex;
  readonly query: Query;
  readonly hits: Hits;
  readonly vectors: TermVectors;
}

/** The sum of the weights of a mask's terms. */
export function weightOf(mask: number, weights: ArrayLike<number>): number {
  let sum = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) sum += weights[31 - Math.clz32(rest & -rest)];
  return sum;
}

/** The query's terms in a label. */
export function labelMask({ index, query }: Search, label: number): number {
  const { offsets, terms } = index.labels;
  let mask = 0;
  for (let at = offsets[label]; at < offsets[label + 1]; at++) {
    const i = query.terms.indexOf(terms[at]);
    if (i >= 0) mask |= 1 << i;
  }
  return mask;
}

/** Reads the postings of the query's terms, and no other sentence. */
export function findHits(corpus: Corpus, index: SearchIndex, { terms }: Query): Hits {
  const { passageOf, labelStarts } = index;
  const count = index.passageStarts.length - 1;
  const sentenceMasks = new Int32Array(corpus.size);
  const passageMasks = new Int32Array(count);
  const passageScores = new Float64Array(count);
  const mentions = new Uint16Array(count);
  const frequencies = new Uint32Array(terms.length);
  const passages: number[] = [];
  const weights = Float64Array.from(terms, (term, i) => {
    const own: number[] = [];
    const sentences =
      term >= 0 && term < corpus.stems.length ? rowOf(index.sentencesWith, term) : [];
    for (const sentence of sentences) {
      sentenceMasks[sentence] |= 1 << i;
      if (mentions[passageOf[sentence]]++ === 0) own.push(passageOf[sentence]);
    }
    for (const label of term >= 0 ? rowOf(index.labelsWith, term) : []) {
      const last = passageOf[labelStarts[label + 1] - 1];
      for (let passage = passageOf[labelStarts[label]]; passage <= last; passage++) {
        if (mentions[passage] === 0) own.push(passage);
        mentions[passage] += LABEL_MENTIONS;
      }
    }
    frequencies[i] = own.length;
    // Among few passages, how many sentences hold a term says more than how many passages do.
    const weight =
      Math.log((count + 1) / (Math.max(1, own.length) + 0.5)) +
      Math.log((corpus.size + 1) / (Math.max(1, sentences.length, own.length) + 0.5));
    for (const passage of own) {
      if (passageMasks[passage] === 0) passages.push(passage);
      passageMasks[passage] |= 1 << i;
      passageScores[passage] += (weight * mentions[passage]) / (mentions[passage] + SATURATION);
      mentions[passage] = 0;
    }
    return weight;
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  for (const passage of passages) passageScores[passage] /= total;
  const shares = weights.map((weight) => weight / total);
  return { weights: shares, frequencies, sentenceMasks, passageMasks, passageScores, passages };
}

/** A heading or an FAQ's question is shown with what stands under it, so it answers only if nothing does. */
function canAnswer(corpus: Corpus, index: SearchIndex, sentence: number): boolean {
  const kind = kindOf(corpus, sentence);
  if (kind !== "heading" && kind !== "question") return true;
  const next = sentence + 1;
  return (
    corpus.documentOf[next] !== corpus.documentOf[sentence] ||
    index.labelOf[next] === index.labelOf[sentence]
  );
}

/**
 * Up to `count` sentences that may answer, the likeliest by words first. If few hold a term, others
 * make up the number, as they may answer in other words. `also` are added to them.
 */
export function retrieve(
  { corpus, index, hits }: Search,
  count: number,
  also: readonly number[] = [],
): number[] {
  const { passageStarts } = index;
  const { weights, sentenceMasks, passageMasks, passageScores } = hits;
  const boundOf = (passage: number): number =>
    2 * passageScores[passage] + weightOf(passageMasks[passage], weights);
  const best = new Ranking(Float64Array.from(hits.passages, boundOf)).take(count);
  const passages = best.map((place) => hits.passages[place]);
  for (let passage = 0; passages.length < count && passage < passageMasks.length; passage++)
    if (passageMasks[passage] === 0) passages.push(passage);

  const sentences: number[] = [];
  const scores: number[] = [];
  for (const passage of passages) {
    for (let i = passageStarts[passage]; i < passageStarts[passage + 1]; i++) {
      if (!canAnswer(corpus, index, i)) continue;
      sentences.push(i);
      scores.push(2 * passageScores[passage] + weightOf(sentenceMasks[i], weights));
    }
  }
  const found = new Ranking(Float64Array.from(scores)).take(count).map((place) => sentences[place]);
  return [...new Set([...found, ...also.filter((sentence) => canAnswer(corpus, index, sentence))])];
}
