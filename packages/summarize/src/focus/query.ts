import { buildCorpus, questionOf } from "@crestline/text";
import { scaledToBest } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import { sentenceFrequencies } from "../similarity/tfidf.ts";
import { documentVectors, onSubject } from "./subject.ts";
import { translateTerms } from "./terms.ts";

/** How well text answers a query, from 0 to 1. */
export interface Relevance {
  readonly sentences: Float64Array;
  /** Near 1 for every document on the query's subject, and near 0 for the others. */
  readonly documents: Float64Array;
}

/** The query's terms that occur in the corpus. It is stemmed in every language that the corpus has. */
async function termsOf(run: Run, query: string): Promise<number[]> {
  const { corpus } = run;
  const asked = await buildCorpus(
    [...new Set(corpus.languages)].map((language) => ({ text: query, language })),
  );
  const translation = await translateTerms(run, asked);
  return [...new Set(asked.sets.terms.map((term) => translation[term]))].filter(
    (term) => term < corpus.stems.length,
  );
}

/** `undefined` if no word of the query occurs. */
export async function queryRelevance(run: Run, query: string): Promise<Relevance | undefined> {
  const { corpus, pace } = run;
  const asked = await termsOf(run, query);
  if (asked.length === 0) return undefined;
  const inSentences = await sentenceFrequencies(run);
  const { frequencies: inDocuments } = await documentVectors(run);
  // A word that names a subject comes back within a document; "describe" or "outcome" does not.
  const topicality = new Float64Array(corpus.stems.length);
  const weights = new Float64Array(corpus.stems.length);
  for (const term of asked) {
    topicality[term] = (inSentences[term] / inDocuments[term]) ** 2;
    weights[term] = Math.log(1 + corpus.size / inSentences[term]);
  }

  const { offsets, terms } = corpus.sets;
  const matches = new Float64Array(corpus.size);
  await pace.over(corpus.size, 16_384, (from, to) => {
    for (let i = from; i < to; i++) {
      for (let at = offsets[i]; at < offsets[i + 1]; at++) matches[i] += weights[terms[at]];
      // An answer is about whatever its question is about.
      const question = questionOf(corpus, i);
      if (question >= 0) matches[i] += matches[question];
    }
  });
  return { sentences: scaledToBest(matches), documents: await onSubject(run, topicality) };
}
