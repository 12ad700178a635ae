import { opinionsOf } from "../annotate/opinions.ts";
import { claimReader } from "../claims/claim.ts";
import { compare, differ, differInSubject } from "../claims/differences.ts";
import { totalCost } from "./budget.ts";
import { takeBest } from "./greedy.ts";
import type { Constraints } from "./task.ts";

/** Less room than this share of the budget is what any packing leaves over. */
const MIN_SPARE_SHARE = 0.15;

/** A method's test of repeats, over the sentences that it has taken. */
export interface RepeatFilter {
  /** The taken sentences that shut this one out. */
  repeatedBy(sentence: number): readonly number[];
  add(sentence: number): void;
  /** A quick test that spares most sentences the reckoning of their cost. */
  mayRepeat?(sentence: number): boolean;
}

/**
 * The picks, and then, if there is budget to spare, the sentences that were shut out as repeats
 * though they give another name, number or negation.
 */
export async function withVariants(
  task: Constraints,
  scores: Float64Array,
  picks: readonly number[],
  filter: RepeatFilter,
): Promise<readonly number[]> {
  const { budget, corpus, pinned } = task;
  const capacity = budget.capacity - totalCost(budget, picks);
  if (task.isDraft || capacity <= MIN_SPARE_SHARE * budget.capacity) return picks;
  const polarityOf = await opinionsOf(task);
  const claimAt = claimReader(corpus);
  const cost = (sentence: number): number =>
    filter.mayRepeat?.(sentence) === false ? Infinity : budget.cost(sentence);
  const rest = { ...task, budget: { ...budget, capacity, cost }, pinned: [...pinned, ...picks] };
  const variants = await takeBest(rest, scores, (sentence) => {
    const repeated = filter.repeatedBy(sentence);
    // The same praise in another word is still the same.
    const test = polarityOf?.(sentence) ? differInSubject : differ;
    const isVariant =
      repeated.length > 0 &&
      repeated.every((pick) => test(compare(claimAt(sentence), claimAt(pick))));
    if (isVariant) filter.add(sentence);
    return isVariant;
  });
  return [...picks, ...variants];
}
