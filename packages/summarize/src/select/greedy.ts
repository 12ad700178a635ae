import { fragmentTest } from "../annotate/fragments.ts";
import { Ranking } from "../numeric/ranking.ts";
import { DistinctSentences, type Identity } from "./distinct.ts";
import type { Constraints } from "./task.ts";

/** Further down the ranking, whatever still fits would be filler. */
const MAX_MISSES = 20;

interface Rules {
  /** Asked once for each sentence that fits. It is taken if the answer is yes. */
  accepts(sentence: number): boolean;
  /** May lower the leading sentence's score, and says if it did. The sentence then waits its turn again. */
  demotes?(sentence: number): boolean;
}

/** Takes sentences by falling score while they fit. */
export async function fillBudget(
  { budget, pace }: Constraints,
  scores: Float64Array,
  { accepts, demotes }: Rules,
): Promise<number[]> {
  const ranking = new Ranking(scores);
  const picks: number[] = [];
  let room = budget.capacity;
  for (let misses = 0; room > 0 && misses < MAX_MISSES && ranking.peek() >= 0; ) {
    if (pace.due) await pace.rest();
    const sentence = ranking.pop();
    const cost = budget.cost(sentence);
    if (demotes?.(sentence)) {
      ranking.push(sentence);
    } else if (cost > room) {
      if (picks.length > 0 && cost <= budget.capacity) misses++;
    } else if (accepts(sentence)) {
      picks.push(sentence);
      room -= cost;
    }
  }
  return picks;
}

/**
 * Takes distinct sentences by falling score while they fit. `admits` is asked once for each
 * sentence that would be taken; by default it turns down fragments.
 */
export async function takeBest(
  task: Constraints,
  scores: Float64Array,
  admits?: (sentence: number) => boolean,
  identityOf?: Identity,
): Promise<number[]> {
  const isFragment = await fragmentTest(task);
  const distinct = new DistinctSentences(task.corpus, task.pinned, identityOf);
  return fillBudget(task, scores, {
    // A heading that is turned down must not shut out the sentence with the same words.
    accepts: (sentence) =>
      !distinct.has(sentence) &&
      (admits ? admits(sentence) : !isFragment(sentence)) &&
      distinct.add(sentence),
  });
}
