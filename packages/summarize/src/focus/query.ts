import { rowSize } from "@crestline/text";
import { areReviews, aspectWeightsOf, opinionsOf, polarityOfTerm } from "../annotate/opinions.ts";
import { largest, scaledToBest } from "../numeric/ranking.ts";
import type { Answers } from "../questions/answers.ts";
import { labelMask, type Search, weightOf } from "../questions/retrieve.ts";
import type { Run } from "../run.ts";
import { documentVectors, onSubject } from "./subject.ts";

/** How well text answers a query, from 0 to 1. */
export interface Relevance {
  readonly sentences: Float64Array;
  /** Near 1 for every document on the query's subject, and near 0 for the others. */
  readonly documents: Float64Array;
  /** The same for each sentence. A long document may be on the subject only in some passages. */
  readonly subject: Float64Array;
}

type Matches = Omit<Relevance, "subject">;

/** What a term counts for if only a sentence's title or heading has it. */
const LABEL_WEIGHT = 0.5;
/** The powers by which a term's coming back within documents counts, and a sentence's chance to answer. */
const TOPICALITY = 0.25;
const CHANCE = 0.25;
/** By an encoder, unrelated sentences reach this cosine by chance. */
const CHANCE_COSINE = 0.2;
/** An encoder is vague about names and codes, so words keep this share. */
const SHARE_OF_WORDS = 0.3;
/** A document of this many sentences has many subjects. */
const LONG_DOCUMENT = 100;
/** There a passage counts in full from this share of the best one's score, and fades fast below it. */
const ENOUGH_SCORE = 0.75;
const STEEPNESS = 6;
/** A term with this aspect weight names what reviews are asked about. Where none has, the heaviest does. */
const MIN_ASPECT = 0.5;
/** What a review's sentence keeps if it is about another aspect or on the other side, and if it takes no side. */
const IN_REVIEW = { beside: 0.01, neutral: 0.3 };

async function byWords(run: Run, search: Search): Promise<Matches> {
  const { corpus, pace } = run;
  const { index, query, hits } = search;
  const { frequencies: inDocuments } = await documentVectors(run);
  // A word that names a subject comes back within a document; "impact" or "outcome" does not.
  const topicality = new Float64Array(corpus.stems.length);
  const weights = Float64Array.from(query.terms, (term) => {
    const count = term >= 0 && term < corpus.stems.length ? rowSize(index.sentencesWith, term) : 0;
    if (count > 0) topicality[term] = (count / inDocuments[term]) ** 2;
    if (term < 0) return 0;
    return Math.log(1 + corpus.size / (count || 1)) * (topicality[term] || 1) ** TOPICALITY;
  });
  const documents = await onSubject(run, topicality);
  const sentences = new Float64Array(corpus.size);
  const total = weightOf(2 ** weights.length - 1, weights) || 1;
  await pace.over(index.labelStarts.length - 1, 256, (from, to) => {
    for (let label = from; label < to; label++) {
      const inLabel = labelMask(search, label);
      const share = (weightOf(inLabel, weights) / total) ** 2;
      for (let i = index.labelStarts[label]; i < index.labelStarts[label + 1]; i++) {
        const own = hits.sentenceMasks[i];
        sentences[i] = weightOf(own, weights) + LABEL_WEIGHT * weightOf(inLabel & ~own, weights);
        documents[corpus.documentOf[i]] = Math.max(documents[corpus.documentOf[i]], share);
      }
    }
  });
  return { sentences: scaledToBest(sentences), documents };
}

/** A document counts in full if its best sentence comes near the best of all. */
function byEncoder({ corpus }: Run, cosines: Float64Array, words: Matches): Matches {
  const closeness = scaledToBest(cosines.map((cosine) => Math.max(0, cosine - CHANCE_COSINE)));
  if (largest(closeness) === 0) return words;
  const best = new Float64Array(corpus.documents.length);
  closeness.forEach((own, i) => {
    best[corpus.documentOf[i]] = Math.max(best[corpus.documentOf[i]], own);
  });
  return {
    sentences: closeness.map(
      (own, i) => (1 - SHARE_OF_WORDS) * own + SHARE_OF_WORDS * words.sentences[i],
    ),
    documents: best.map((own) => Math.max(Math.min(1, own / 0.6) ** 4, 1e-4)),
  };
}

/** Each sentence's document's weight, times its passage's if the document is long. */
function subjectOf(
  { corpus, index, hits }: Search,
  { sentences, documents }: Matches,
): Float64Array {
  const { documentOf, documentStarts } = corpus;
  const best = largest(hits.passageScores) || 1;
  return sentences.map((own, sentence) => {
    const document = documentOf[sentence];
    if (documentStarts[document + 1] - documentStarts[document] < LONG_DOCUMENT)
      return documents[document];
    const score = Math.max(own, hits.passageScores[index.passageOf[sentence]] / best);
    return documents[document] * Math.min(1, score / ENOUGH_SCORE) ** STEEPNESS;
  });
}

/**
 * A review turns to another subject with each sentence. In "wifi problems", "wifi" is the subject,
 * and "problems" only says which side is wanted.
 */
async function narrowReviews(
  run: Run,
  { query, hits }: Search,
  subject: Float64Array,
): Promise<Float64Array> {
  const polarityOf = await opinionsOf(run);
  if (!polarityOf || !areReviews(run.corpus)) return subject;
  const aspectWeightOf = await aspectWeightsOf(run);
  const isOwn = (term: number): boolean => term >= 0 && term < run.corpus.stems.length;
  const side = query.terms
    .filter(isOwn)
    .reduce((sum, term) => sum + polarityOfTerm(run.corpus, term), 0);
  const weights = query.terms.map((term) => (isOwn(term) && aspectWeightOf?.(term)) || 0);
  const least = Math.min(MIN_ASPECT, largest(weights)) || Infinity;
  const aspects = weights.reduce(
    (mask, own, place) => (own >= least ? mask | (1 << place) : mask),
    0,
  );
  return subject.map((own, sentence) => {
    if (aspects !== 0 && !(hits.sentenceMasks[sentence] & aspects)) return IN_REVIEW.beside * own;
    if (side === 0 || side * polarityOf(sentence) > 0) return own;
    return own * (polarityOf(sentence) === 0 ? IN_REVIEW.neutral : IN_REVIEW.beside);
  });
}

/** How much every sentence bears on a query, for a summary of its subject. */
export async function queryRelevance(
  run: Run,
  { search, ranked, hints }: Answers,
): Promise<Relevance> {
  const words = await byWords(run, search);
  const relevance = hints.cosines ? byEncoder(run, hints.cosines, words) : words;
  // The ranker also finds what is said in other words.
  for (const { sentence, chance } of ranked) {
    const share = chance / ranked[0].chance;
    const document = run.corpus.documentOf[sentence];
    relevance.sentences[sentence] = Math.max(relevance.sentences[sentence], share ** CHANCE);
    relevance.documents[document] = Math.max(relevance.documents[document], share ** 2);
  }
  hints.documents?.forEach((score, document) => {
    relevance.documents[document] *= (2 + score) / 3;
  });
  return { ...relevance, subject: await narrowReviews(run, search, subjectOf(search, relevance)) };
}
