import { prominenceOf } from "../annotate/prominence.ts";
import { largest } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import type { Preferences } from "./task.ts";

/** What the best answer to a query scores at least, as a share of the best score without one. */
const ANSWER_FLOOR = 0.25;

/** Turns a method's own score into the one that selection uses. It never falls as the score rises. */
export type Steering = (sentence: number, score: number) => number;

/**
 * Applies prominence, the document ranking, the query and the known documents to non-negative scores.
 * Ranking adds α · S(d), with both terms scaled to a best of 1, so that α means the same for any
 * number of documents. `rankWeight` is the method's own α.
 */
export async function steering(
  task: Run & Preferences,
  scores: Float64Array,
  rankWeight: number,
): Promise<Steering> {
  const { corpus, focus, ranks } = task;
  const prominence = await prominenceOf(task, task.focus?.relevance?.sentences);
  if (!focus && !ranks && !prominence) return (_, score) => score;
  const best = largest(scores) || 1;
  const bonus = ranks ? ((ranks.weight ?? rankWeight) * best) / largest(ranks.scores) : 0;
  return (sentence, score) => {
    const ranked =
      score * (prominence?.[sentence] ?? 1) +
      bonus * (ranks?.scores[corpus.documentOf[sentence]] ?? 0);
    const answering = ranked + ANSWER_FLOOR * best * (focus?.relevance?.sentences[sentence] ?? 0);
    return answering * (focus?.weights[sentence] ?? 1);
  };
}

/** Steered copies of all the scores. */
export async function steerAll(
  task: Run & Preferences,
  scores: Float64Array,
  rankWeight: number,
): Promise<Float64Array> {
  const steer = await steering(task, scores, rankWeight);
  return scores.map((score, sentence) => steer(sentence, score));
}

/** The documents in the order in which order-driven methods read them: best first, if ranked. */
export function documentOrder({ corpus, ranks }: Run & Preferences): number[] {
  const order = [...corpus.documents.keys()];
  return ranks ? order.sort((a, b) => ranks.scores[b] - ranks.scores[a]) : order;
}
