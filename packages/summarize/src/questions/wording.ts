import { rowOf } from "@crestline/text";
import type { Search } from "./retrieve.ts";

/** A sentence's subject is within its first tokens. */
const OPENING_TOKENS = 4;
/** A figure this many tokens from a term may be its value. */
const FIGURE_REACH = 5;

/** How a sentence keeps the query's wording. Each is a share of the query's weight. */
export interface Wording {
  /** Terms that have the same neighbours as in the query. */
  pairs: number;
  /** Terms that stand close together. */
  proximity: number;
  /** Terms in the sentence's opening. */
  opening: number;
  /** Terms before the query's own verb, as "a lease is" stands to "What is a lease?". */
  inverted: number;
  /** Terms that a figure counts, as in "40 stores", and terms that one follows, as in "a size of 64". */
  afterFigure: number;
  beforeFigure: number;
  /** Of the query's stop words, each by its own weight: "must" counts. */
  stopWords: number;
}

/** Whether a sentence has the query word for word, from its first term to its last. */
export function holdsPhrase({ corpus, query, hits }: Search, sentence: number): boolean {
  const { stems, words } = query;
  if (stems.length < 2 || hits.sentenceMasks[sentence] !== 2 ** stems.length - 1) return false;
  const phrase = words.slice(words.indexOf(stems[0]), words.indexOf(stems[stems.length - 1]) + 1);
  return rowOf(corpus.tokens, sentence).some((_, at, terms) =>
    phrase.every((word, i) => corpus.stems[terms[at + i]] === word),
  );
}

export function wordingTest(search: Search): (sentence: number) => Wording {
  const { corpus, index, query, hits, vectors } = search;
  const { offsets, terms } = corpus.tokens;
  const { stems } = corpus;
  const places = query.stems.map((stem) => query.words.indexOf(stem));
  const stopWords = [...new Set(query.words)].filter((word) => !query.stems.includes(word));
  const stopTerms = stopWords.map((word) => index.stopWordOf.get(word) ?? -1);
  const stopWeights = stopWords.map((word) => vectors.ofTerm(word, true).weight);
  const stopTotal = stopWeights.reduce((sum, weight) => sum + weight, 1);
  const verb = query.verb === undefined ? undefined : index.stopWordOf.get(query.verb);

  const isFigure = (term: number): boolean => {
    const first = stems[term].charCodeAt(0);
    return first >= 0x30 && first <= 0x39 && !query.terms.includes(term);
  };
  /** From 0 to 1, how near the next figure is in one direction, short of `limit`. */
  function nearnessOfFigure(from: number, step: 1 | -1, limit: number): number {
    for (let i = 1; i <= FIGURE_REACH && from + i * step !== limit; i++)
      if (isFigure(terms[from + i * step])) return step > 0 ? 1 / Math.sqrt(i) : 1 / i;
    return 0;
  }

  return (sentence) => {
    const own = {
      pairs: 0,
      proximity: 0,
      opening: 0,
      inverted: 0,
      afterFigure: 0,
      beforeFigure: 0,
      stopWords: 0,
    };
    const start = offsets[sentence];
    const end = offsets[sentence + 1];
    for (let at = start, last = -1, seen = 0, seenStops = 0; at < end; at++) {
      const isStopWord = corpus.stopWords[terms[at]] === 1;
      const i = (isStopWord ? stopTerms : query.terms).indexOf(terms[at]);
      if (i < 0) continue;
      if (isStopWord) {
        if ((seenStops & (1 << i)) === 0) own.stopWords += stopWeights[i] / stopTotal;
        seenStops |= 1 << i;
        continue;
      }
      if ((seen & (1 << i)) === 0) {
        const weight = hits.weights[i];
        const hasNext = at + 1 < end;
        if (at > start && stems[terms[at - 1]] === query.words[places[i] - 1])
          own.pairs += weight / 2;
        if (hasNext && stems[terms[at + 1]] === query.words[places[i] + 1]) own.pairs += weight / 2;
        if (last >= 0) own.proximity += weight / Math.sqrt(at - last);
        if (at - start < OPENING_TOKENS) own.opening += weight;
        if (hasNext && terms[at + 1] === verb) own.inverted += weight;
        // What is counted is mostly the first thing that a question names.
        own.afterFigure +=
          (i === 0 ? (1 + weight) / 2 : weight / 2) * nearnessOfFigure(at, -1, start - 1);
        own.beforeFigure += weight * nearnessOfFigure(at, 1, end);
      }
      seen |= 1 << i;
      last = at;
    }
    return own;
  };
}
