import type { ContextOf } from "../annotate/context.ts";
import type { Run } from "../run.ts";
import type { Similarity } from "../similarity/similarity.ts";
import { type Answers, rankAnswers } from "./answers.ts";
import { queryContext } from "./context.ts";
import { hintsFor } from "./hints.ts";
import { loadQuestionModel } from "./model.ts";
import { searchFor } from "./search.ts";

/** The network ranks this many sentences for each that the budget holds. */
const CANDIDATES_PER_PLACE = 2;

/** A query that is looked up. Context comes before answers, as the budget must charge for it. */
export interface Inquiry {
  readonly contextOf: ContextOf;
  /** Ranks enough sentences for a summary that holds about `places`. */
  answer(places: number): Promise<Answers>;
}

/** `undefined` if the query names no subject. */
export async function ask(
  run: Run,
  similarity: Similarity,
  query: string,
  modelFolder?: string,
): Promise<Inquiry | undefined> {
  const model = await loadQuestionModel(modelFolder);
  const search = await searchFor(run, query, similarity.wordVectors);
  if (search === undefined) return undefined;
  const hints = await hintsFor(run, similarity, query);
  return {
    contextOf: queryContext(search),
    answer: (places) => rankAnswers(run, search, model, CANDIDATES_PER_PLACE * places, hints),
  };
}
