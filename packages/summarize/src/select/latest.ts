import { figureReportsOf } from "../annotate/figures.ts";
import { timelineOf } from "../annotate/timeline.ts";
import { byScore } from "../numeric/ranking.ts";
import { selectAround } from "./around.ts";
import { totalCost } from "./budget.ts";
import type { Selection, Task } from "./task.ts";

/** Selects for a task, leaving out the sentences that `isBarred` names. */
type BarringSelector = (task: Task, isBarred?: (sentence: number) => boolean) => Promise<Selection>;

/** If a selection gives figures that later documents change, selects again around the latest ones. */
export async function withLatestFigures(task: Task, select: BarringSelector): Promise<Selection> {
  const { budget, pinned } = task;
  const first = await select(task);
  if ((await timelineOf(task)).times.every(Number.isNaN)) return first;
  const reports = await figureReportsOf(task);
  const latest: number[] = [];
  let isChanged = false;
  for (const pick of first.picks) {
    const updates = reports.updatesOf(pick);
    if (updates.some((update) => latest.includes(update) || pinned.includes(update))) {
      isChanged = true;
      continue;
    }
    const update = byScore(updates, first.scores).find(
      (other) =>
        reports.updatesOf(other).length === 0 &&
        !first.objection?.(other) &&
        totalCost(budget, [...latest, other]) <= budget.capacity,
    );
    if (update !== undefined) latest.push(update);
  }
  if (latest.length === 0 && !isChanged) return first;

  // A question may be about the earlier figure, which then comes with its date.
  const isOutdated = (sentence: number): boolean =>
    !task.focus?.relevance && reports.updatesOf(sentence).length > 0;
  const score = first.scores[first.picks[0]];
  const selection = await selectAround(task, (rest) => select(rest, isOutdated), latest, score);
  return {
    ...selection,
    objection: (sentence) =>
      isOutdated(sentence)
        ? "Gives a figure that a later document changes."
        : selection.objection?.(sentence),
  };
}
