import { type Corpus, kindOf, sentenceText } from "@crestline/text";
import { byScore } from "../numeric/ranking.ts";
import { isBroad } from "./breadth.ts";
import { describe } from "./features.ts";
import type { Hints } from "./hints.ts";
import { type QuestionModel, scoreRows } from "./model.ts";
import { retrieve, type Search, weightOf } from "./retrieve.ts";

/** The network ranks this many sentences, or more if the budget holds more. */
export const MIN_CANDIDATES = 64;

// These are added to a sentence's log-odds, for what the training sets do not hold.
/** For the document with the best `score`, against the one with the worst. */
const BEST_DOCUMENT = 1.5;
/** For each unit of an encoder's cosine. */
const ENCODER = 8;
/** For a sentence that only asks, cites or points: it has a query's words, and no answer. */
const NO_STATEMENT = -3;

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

function isStatement(corpus: Corpus, sentence: number): boolean {
  const kind = kindOf(corpus, sentence);
  return (
    kind !== "reference" && kind !== "contents" && !/[?？؟]$/.test(sentenceText(corpus, sentence))
  );
}

export function rankAnswers(
  search: Search,
  { ranker, gate, thresholds }: QuestionModel,
  count: number,
  hints: Hints,
): Answers {
  const { cosines, closest, documents } = hints;
  const { corpus, hits } = search;
  const candidates = retrieve(search, Math.max(count, MIN_CANDIDATES), closest);
  const { features, overall, masks } = describe(search, candidates);
  const least = search.vectors.language ? thresholds.byVectors : thresholds.bySpelling;
  const isRelated = closest.some((sentence) => (cosines?.[sentence] ?? 0) >= RELATED_COSINE);
  if (!isRelated && scoreRows(gate, overall)[0] < least)
    return { search, hints, ranked: [], isBroad: false };

  const scores = scoreRows(ranker, features).map((score, row) => {
    const sentence = candidates[row];
    return (
      score +
      ENCODER * (cosines?.[sentence] ?? 0) +
      BEST_DOCUMENT * (documents?.[corpus.documentOf[sentence]] ?? 0) +
      (isStatement(corpus, sentence) ? 0 : NO_STATEMENT)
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
  return {
    search,
    hints,
    ranked,
    isBroad: isBroad(
      search.query,
      ranked.map(({ chance }) => chance),
    ),
  };
}
