import type { ScoredSentence } from "../cluster/exemplars.ts";
import { largest } from "../numeric/ranking.ts";
import { takeNovel } from "../select/novel.ts";
import type { Selection, Task } from "../select/task.ts";

/** A sentence with less than this share of the best one's score is filler. */
const FILLER_SHARE = 0.5;

/**
 * A theme of short texts is told by the sentences that state it best. Covering its words would
 * bring in all that its texts say on the side.
 */
export async function chooseQuotes(
  task: Task,
  quotes: readonly ScoredSentence[],
): Promise<Selection> {
  const scores = new Float64Array(task.corpus.size);
  for (const { sentence, score } of quotes) scores[sentence] = score;
  const taken = await takeNovel(task, scores);
  const lowest = FILLER_SHARE * largest(taken.map((sentence) => scores[sentence]));
  return {
    picks: taken.filter((sentence) => scores[sentence] >= lowest),
    scores,
    factors: (sentence) => ({ typicality: scores[sentence] }),
    readingOrder: (picks) => picks,
  };
}
