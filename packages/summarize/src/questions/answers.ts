import { rowOf } from "@crestline/text";
import { byScore } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import { isBroad } from "./breadth.ts";
import { describe } from "./features.ts";
import type { Hints } from "./hints.ts";
import type { PreparedQuestionModel } from "./model.ts";
import { retrieve, type Search, weightOf } from "./retrieve.ts";
import { isEntry, statesNothing } from "./shapes.ts";
import { holdsPhrase } from "./wording.ts";

/** The network ranks this many sentences, or more if the budget holds more. */
export const MIN_CANDIDATES = 48;

// These are added to a sentence's log-odds, for what the training sets do not hold.
/** For the document with the best `score`, against the one with the worst. */
const BEST_DOCUMENT = 1.5;
/** For each unit of an encoder's cosine. */
const ENCODER = 8;
/** For a row or a field that has all of the query, and no other word. */
const NAMED_ENTRY = 2.5;
/** For one that has a query's several terms as the same phrase: "chief executive officer". */
const WHOLE_PHRASE = 2;
/** For a sentence that only asks, cites or points. */
const NO_STATEMENT = -3;

/** Is added to the gate's score, which is for one question: no sentence holds all of several. */
const SEVERAL_QUESTIONS = 3;

/** An encoder finds a query's subject in a sentence this close, whatever their words. */
const RELATED_COSINE = 0.35;

export interface Answer {
  readonly sentence: number;
  /** That it holds the answer. The candidates' chances add up to 1. */
  readonly chance: number;
  /** The query's terms that it or its label holds. */
  readonly mask: number;
  /** Their share of the query. */
  readonly share: number;
}

/** The sentences that may answer a query. */
export interface Answers {
  readonly search: Search;
  readonly hints: Hints;
  /** The likeliest first. Empty if nothing bears on the query. */
  readonly ranked: readonly Answer[];
  /** Whether the query names a subject to summarize, and is no question with a place that answers it. */
  readonly isBroad: boolean;
}

/** The words of a table's row or a field, figures apart. */
const nameOf = ({ corpus }: Search, sentence: number): Uint32Array =>
  rowOf(corpus.sets, sentence).filter((term) => !/^\d/.test(corpus.stems[term]));

/**
 * For each candidate, how many entries have its name and match the query as it does, itself included.
 * The "Total" rows of five regions share one answer's chance, unless the query names a region.
 */
function countNamesakes(
  search: Search,
  candidates: readonly number[],
  masks: ArrayLike<number>,
): number[] {
  const keys = candidates.map((sentence, row) =>
    isEntry(search.corpus, sentence) ? `${masks[row]} ${nameOf(search, sentence)}` : undefined,
  );
  const counts = new Map<string | undefined, number>();
  for (const key of keys) if (key) counts.set(key, (counts.get(key) ?? 0) + 1);
  return keys.map((key) => counts.get(key) ?? 1);
}

/** The share of an entry's name that the query has. */
function namedShare(search: Search, sentence: number): number {
  const words = nameOf(search, sentence);
  return words.filter((term) => search.query.terms.includes(term)).length / (words.length || 1);
}

export async function rankAnswers(
  run: Run,
  search: Search,
  { ranker, gate, thresholds }: PreparedQuestionModel,
  count: number,
  hints: Hints,
): Promise<Answers> {
  const { cosines, closest, documents } = hints;
  const { corpus, hits } = search;
  const candidates = retrieve(search, Math.max(count, MIN_CANDIDATES), closest);
  const { features, overall, masks } = describe(search, candidates);
  const least = search.vectors.language ? thresholds.byVectors : thresholds.bySpelling;
  const isRelated = closest.some((sentence) => (cosines?.[sentence] ?? 0) >= RELATED_COSINE);
  const lenience = search.query.asks === "several" ? SEVERAL_QUESTIONS : 0;
  if (!isRelated && (await gate(overall, run))[0] + lenience < least)
    return { search, hints, ranked: [], isBroad: false };

  const namesakes = countNamesakes(search, candidates, masks);
  const scores = (await ranker(features, run)).map((score, row) => {
    const sentence = candidates[row];
    const named = isEntry(corpus, sentence)
      ? weightOf(masks[row], hits.weights) * namedShare(search, sentence)
      : 0;
    return (
      score -
      Math.log(namesakes[row]) +
      ENCODER * (cosines?.[sentence] ?? 0) +
      BEST_DOCUMENT * (documents?.[corpus.documentOf[sentence]] ?? 0) +
      NAMED_ENTRY * named ** 2 +
      (holdsPhrase(search, sentence) ? WHOLE_PHRASE : 0) +
      (statesNothing(corpus, sentence) ? NO_STATEMENT : 0)
    );
  });
  const rows = byScore(scores.keys(), scores);
  const odds = scores.map((score) => Math.exp(score - scores[rows[0]]));
  const total = odds.reduce((sum, own) => sum + own, 0);
  const ranked = rows.map((row) => ({
    sentence: candidates[row],
    chance: odds[row] / total,
    mask: masks[row],
    share: weightOf(masks[row], hits.weights),
  }));
  return { search, hints, ranked, isBroad: isBroad(search, ranked) };
}
