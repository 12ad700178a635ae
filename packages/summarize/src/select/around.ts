import { byScore } from "../numeric/ranking.ts";
import { totalCost } from "./budget.ts";
import type { Selection, Selector, Task } from "./task.ts";

/** A selection that holds the `required` sentences, with `score` as theirs, and the best of the rest. */
export async function selectAround(
  task: Task,
  select: Selector,
  required: readonly number[],
  score: number,
): Promise<Selection> {
  const { budget, pinned } = task;
  const capacity = budget.capacity - totalCost(budget, required);
  const rest = await select({
    ...task,
    budget: { ...budget, capacity },
    pinned: [...pinned, ...required],
  });
  for (const sentence of required) rest.scores[sentence] = score;
  return { ...rest, picks: byScore([...rest.picks, ...required], rest.scores) };
}
