import { type Corpus, kindOf, rowOf } from "@crestline/text";
import type { TermVectors } from "@crestline/vectors";
import { Ranking } from "../numeric/ranking.ts";
import type { Closeness, Synonym } from "./closeness.ts";
import type { Query } from "./query.ts";
import type { SearchIndex } from "./search-index.ts";

/** BM25's k₁: how soon more mentions in a passage stop counting. */
const SATURATION = 1.2;
/** A term in a passage's label counts as this many mentions. */
const LABEL_MENTIONS = 2;
/** A synonym counts as this many, times its closeness. */
const SYNONYM_MENTIONS = 0.5;

/** Where a query's terms occur. A mask has bit `i` set for term `i`. */
export interface Hits {
  /** Each term's inverse frequency. They add up to 1. */
  readonly weights: Float64Array;
  /** How many passages hold each term. */
  readonly frequencies: Uint32Array;
  readonly sentenceMasks: Int32Array;
  /** The share of the query that each sentence holds. A synonym counts as far as it is close. */
  readonly sentenceScores: Float32Array;
  /** With the terms of their labels. */
  readonly passageMasks: Int32Array;
  /** BM25 with synonyms, from 0 to 1. */
  readonly passageScores: Float64Array;
  /** The passages that hold any term, or a synonym. */
  readonly passages: readonly number[];
}

/** A query on its way through a corpus. */
export interface Search {
  readonly corpus: Corpus;
  readonly index: SearchIndex;
  readonly query: Query;
  readonly hits: Hits;
  readonly vectors: TermVectors;
  readonly closeness: Closeness;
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

/** Reads the postings of the query's terms and of their synonyms, and no other sentence. */
export function findHits(
  corpus: Corpus,
  index: SearchIndex,
  { terms }: Query,
  synonyms: readonly (readonly Synonym[])[],
): Hits {
  const { passageOf, labelStarts } = index;
  const count = index.passageStarts.length - 1;
  const sentenceMasks = new Int32Array(corpus.size);
  const sentenceScores = new Float32Array(corpus.size);
  const passageMasks = new Int32Array(count);
  const passageScores = new Float64Array(count);
  const mentions = new Float32Array(count);
  const frequencies = new Uint32Array(terms.length);
  const lastCounted = new Int8Array(corpus.size).fill(-1);
  const passages: number[] = [];
  const sentencesWith = (term: number): ArrayLike<number> & Iterable<number> =>
    term >= 0 && term < corpus.stems.length ? rowOf(index.sentencesWith, term) : [];

  const weights = Float64Array.from(terms, (term, i) => {
    const own: number[] = [];
    const mention = (passage: number, times: number): void => {
      if (mentions[passage] === 0) own.push(passage);
      mentions[passage] += times;
    };
    const addMentions = (of: number, closeness: number): void => {
      for (const sentence of sentencesWith(of)) mention(passageOf[sentence], closeness);
      for (const label of of >= 0 ? rowOf(index.labelsWith, of) : []) {
        const last = passageOf[labelStarts[label + 1] - 1];
        for (let passage = passageOf[labelStarts[label]]; passage <= last; passage++)
          mention(passage, closeness * LABEL_MENTIONS);
      }
    };
    addMentions(term, 1);
    for (const sentence of sentencesWith(term)) sentenceMasks[sentence] |= 1 << i;
    for (const passage of own) passageMasks[passage] |= 1 << i;
    frequencies[i] = own.length;
    // Among few passages, how many sentences hold a term says more than how many passages do.
    const weight =
      Math.log((count + 1) / (Math.max(1, own.length) + 0.5)) +
      Math.log((corpus.size + 1) / (Math.max(1, sentencesWith(term).length, own.length) + 0.5));
    for (const synonym of synonyms[i])
      addMentions(synonym.term, SYNONYM_MENTIONS * synonym.closeness);
    for (const { term: of, closeness } of [{ term, closeness: 1 }, ...synonyms[i]]) {
      for (const sentence of sentencesWith(of)) {
        if (lastCounted[sentence] < i) sentenceScores[sentence] += weight * closeness;
        lastCounted[sentence] = i;
      }
    }
    for (const passage of own) {
      if (passageScores[passage] === 0) passages.push(passage);
      passageScores[passage] += (weight * mentions[passage]) / (mentions[passage] + SATURATION);
      mentions[passage] = 0;
    }
    return weight;
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  for (const passage of passages) {
    passageScores[passage] /= total;
    for (let i = index.passageStarts[passage]; i < index.passageStarts[passage + 1]; i++)
      sentenceScores[i] /= total;
  }
  const shares = weights.map((weight) => weight / total);
  return {
    weights: shares,
    frequencies,
    sentenceMasks,
    sentenceScores,
    passageMasks,
    passageScores,
    passages,
  };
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
  const { weights, sentenceScores, passageMasks, passageScores } = hits;
  const boundOf = (passage: number): number =>
    2 * passageScores[passage] + weightOf(passageMasks[passage], weights);
  const best = new Ranking(Float64Array.from(hits.passages, boundOf)).take(count);
  const passages = best.map((place) => hits.passages[place]);
  for (let passage = 0; passages.length < count && passage < passageMasks.length; passage++)
    if (passageScores[passage] === 0) passages.push(passage);

  const sentences: number[] = [];
  const scores: number[] = [];
  for (const passage of passages) {
    for (let i = passageStarts[passage]; i < passageStarts[passage + 1]; i++) {
      if (!canAnswer(corpus, index, i)) continue;
      sentences.push(i);
      scores.push(2 * passageScores[passage] + sentenceScores[i]);
    }
  }
  const found = new Ranking(Float64Array.from(scores)).take(count).map((place) => sentences[place]);
  return [...new Set([...found, ...also.filter((sentence) => canAnswer(corpus, index, sentence))])];
}
