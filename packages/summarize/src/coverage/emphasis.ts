import type { Corpus } from "@crestline/text";
import { fillerTest } from "../annotate/speech.ts";
import type { Known } from "../focus/known.ts";
import { largest } from "../numeric/ranking.ts";
import type { Constraints, Preferences } from "../select/task.ts";
import type { CandidateFeatures } from "./candidate-features.ts";
import type { Evidence } from "./evidence.ts";
import { COUNT, earlinessAt, RECORD, RELEVANCE } from "./tally.ts";

/** What each word of the densest sentence earns, in concepts covered. */
const DENSITY_BONUS = { inOne: 0.14, amongMany: 0.22, ofUpdate: 0.04 };
/** What any word earns among many documents, so that the choice that leaves least room unused wins. */
const ROOM_BONUS = 0.3;
/** There a stop word also counts for this much more. It is chosen for ROUGE, which counts them. */
const STOP_WORD_BONUS = 0.6;
/** What each word of a lone document's first sentence earns. Its order is most of the evidence there is. */
const EARLINESS_BONUS = 0.6;
/** The same for a sentence of the best-ranked document. */
const RANK_BONUS = 0.02;
/** What a sentence earns as a whole for each factor of e in its prominence. */
const PROMINENCE_BONUS = 12;
const FULL_SENTENCE = 22;
/** A summary is at its choosiest up to so many words, or this share of its sources. */
const TIGHT_BUDGET = { words: 150, share: 0.02 };
/** What the best answer to a narrow query earns as a whole. */
const ANSWER_BONUS = 25;
/** A query is narrow if the mean relevance of sentences is below about this. */
const NARROW_RELEVANCE = 0.06;
/** Among a few sentences one answer alone makes a high mean, so it is taken over at least this many. */
const MIN_SENTENCES = 60;
/** For a concept that the known documents never mention. */
const UNHEARD_FACTOR = 0.8;
const FILLER_FACTOR = 0.2;
const ASPECT_FACTOR = 5;

/** What a concept or a group of sentences is worth to this reader, beyond its chances. */
export interface Emphasis {
  /** Multiplies each concept's chances. */
  readonly concepts: Float64Array;
  /** Is added to each group's gain. */
  readonly groups: Float64Array;
}

function meanRelevance({ weights }: Evidence, relevance: Float64Array): number {
  let sum = 0;
  let total = 0;
  for (let i = 0; i < weights.length; i++) {
    sum += weights[i] * relevance[i];
    total += weights[i];
  }
  return sum > 0 ? sum / total : 1;
}

/** A concept counts more if the sentences that hold it answer the query better than most. */
function stressAnswers({ records }: CandidateFeatures, mean: number, factors: Float64Array): void {
  for (let concept = 0; concept < factors.length; concept++) {
    const relevance =
      records[concept * RECORD + RELEVANCE] / Math.max(records[concept * RECORD + COUNT], 1e-9);
    factors[concept] *= Math.sqrt((2 * relevance + mean) / (3 * mean));
  }
}

/**
 * A concept counts by the share of its mentions that are new, both texts scaled to one size. People's
 * updates dwell on what is rising in the story, and less on what has no past in it.
 */
function stressNews(
  corpus: Corpus,
  { concepts, records, evidence }: CandidateFeatures,
  { tokens }: Known,
  factors: Float64Array,
): void {
  const counts = concepts.count(tokens, 0, tokens.offsets.length - 1);
  const scale = evidence.tokens / Math.max(1, tokens.terms.length);
  for (let concept = 0; concept < factors.length; concept++) {
    if (concept < concepts.terms.length && corpus.stopWords[concepts.terms[concept]]) continue;
    const fresh = records[concept * RECORD + COUNT] + 1;
    const rise = (2 * fresh) / (fresh + scale * counts[concept] + 1);
    factors[concept] *= counts[concept] === 0 ? UNHEARD_FACTOR : rise;
  }
}

/** A pair of words counts as the lesser of them. */
function weighWords(
  { concepts }: CandidateFeatures,
  factorOf: (term: number) => number,
  factors: Float64Array,
): void {
  const { terms, lefts, rights } = concepts;
  const own = Float64Array.from(terms, factorOf);
  for (const [word, factor] of own.entries()) factors[word] *= factor;
  for (const [pair, left] of lefts.entries())
    factors[terms.length + pair] *= Math.min(own[left], own[rights[pair]]);
}

/** A short sentence earns only its share, or many of them would crowd out one that says more. */
function prominenceBonus(prominence: number, words: number): number {
  return PROMINENCE_BONUS * Math.log(Math.max(1, prominence)) * Math.min(1, words / FULL_SENTENCE);
}

/** What a sentence of low prominence costs. The longer the summary, the more room it has for details. */
export function slightnessCharge(
  { corpus, budget }: Constraints,
  sentence: number,
  prominence: number,
): number {
  const tight = Math.max(TIGHT_BUDGET.words, TIGHT_BUDGET.share * corpus.totalWords);
  return (
    -PROMINENCE_BONUS *
    Math.log(Math.min(1, prominence || 1)) *
    Math.max(1, corpus.words[sentence] / FULL_SENTENCE) *
    Math.min(1, tight / budget.words)
  );
}

export function emphasisOf(
  corpus: Corpus,
  { focus, ranks }: Preferences,
  described: CandidateFeatures,
  aspectWeightOf?: (term: number) => number,
): Emphasis {
  const { densities, relevance, prominence, depths } = described.evidence;
  const { sole, few } = described.evidence.strictness;
  const concepts = new Float64Array(described.concepts.size).fill(1);
  const amongMany = focus ? 0 : 1 - few;
  const { terms } = described.concepts;
  for (let word = 0; word < terms.length; word++)
    concepts[word] += corpus.stopWords[terms[word]] * STOP_WORD_BONUS * amongMany;
  const mean = relevance ? meanRelevance(described.evidence, relevance) : 1;
  if (relevance) stressAnswers(described, mean, concepts);
  // Speech repeats "yeah", and reviews "love it", more than anything that they are about.
  const isFiller = prominence && fillerTest(corpus);
  if (isFiller) weighWords(described, (term) => (isFiller(term) ? FILLER_FACTOR : 1), concepts);
  if (aspectWeightOf && !focus?.hasSubject)
    weighWords(described, (term) => FILLER_FACTOR + ASPECT_FACTOR * aspectWeightOf(term), concepts);
  if (focus?.known) stressNews(corpus, described, focus.known, concepts);

  // A broad query tilts the gist. A narrow one wants its answer, however minor a point that is.
  const breadth = mean * Math.min(1, corpus.size / MIN_SENTENCES);
  const answerBonus = ANSWER_BONUS / (1 + (breadth / NARROW_RELEVANCE) ** 4);
  const rankBonus = ranks ? (ranks.weight ?? RANK_BONUS) / largest(ranks.scores) : 0;
  // The densest sentences retell the story, which a reader of the known documents has heard.
  const densityBonus = focus?.known
    ? DENSITY_BONUS.ofUpdate
    : DENSITY_BONUS.inOne * sole + DENSITY_BONUS.amongMany * (1 - few);
  const bonusOf = (sentence: number): number =>
    answerBonus * (relevance?.[sentence] ?? 0) ** 2 +
    prominenceBonus(prominence?.[sentence] || 1, corpus.words[sentence]) +
    corpus.words[sentence] *
      (ROOM_BONUS * amongMany +
        densityBonus * densities[sentence] +
        EARLINESS_BONUS * sole * earlinessAt(depths[sentence]) +
        rankBonus * (ranks?.scores[corpus.documentOf[sentence]] ?? 0));
  const groups = Float64Array.from(described.groups, (group) =>
    group.reduce((sum, sentence) => sum + bonusOf(sentence), 0),
  );
  return { concepts, groups };
}
