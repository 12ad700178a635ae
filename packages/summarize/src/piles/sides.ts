import { areReviews, aspectWeightsOf, opinionsOf, verdictsOf } from "../annotate/opinions.ts";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { selectAround } from "../select/around.ts";
import { totalCost } from "../select/budget.ts";
import type { Selection, Selector, Task } from "../select/task.ts";
import { chooseFromCore } from "./core.ts";
import { partOf, taskIn } from "./parts.ts";

/** The documents that praise on the whole, or those that complain. */
interface Side {
  readonly polarity: number;
  readonly documents: readonly number[];
  /** Of the documents that take a side. */
  readonly share: number;
}

/** One dissenter is no side. */
const MIN_SIDE = 2;
/** Added to a side's due number of sentences before it is rounded down. */
const ROUNDING = 0.3;

const sidesOf = derived(async (run: Run): Promise<Side[]> => {
  const { corpus, pace } = run;
  const verdictOf = await verdictsOf(run);
  if (verdictOf === undefined) return [];
  const [praising, complaining]: number[][] = [[], []];
  await pace.over(corpus.documents.length, 1024, (from, to) => {
    for (let document = from; document < to; document++) {
      const verdict = verdictOf(document);
      if (verdict !== 0) (verdict > 0 ? praising : complaining).push(document);
    }
  });
  const total = praising.length + complaining.length;
  return [
    { polarity: -1, documents: complaining, share: complaining.length / total },
    { polarity: 1, documents: praising, share: praising.length / total },
  ].filter(({ documents }) => documents.length >= MIN_SIDE);
});

/**
 * Where reviewers disagree, gives each side its share of the sentences that take one. What a side
 * lacks comes from a summary of its own documents.
 */
async function inProportion(
  task: Task,
  select: Selector,
  selectStory: Selector,
): Promise<Selection> {
  const first = await select(task);
  const polarityOf = await opinionsOf(task);
  if (polarityOf === undefined) return first;
  const { budget, pinned } = task;
  // The specific complaints of a large pile seldom have a word of opinion: "It won't pair".
  const minStance = (await aspectWeightsOf(task)) ? 0.5 : 1;
  const stances = [...pinned, ...first.picks].map(polarityOf);
  for (const { polarity, documents, share } of await sidesOf(task)) {
    const held = stances.filter((stance) => stance === polarity).length;
    const due = Math.floor(share * stances.length + ROUNDING);
    // Sentences that take no side count for the majority.
    if (share === 1 || held >= (share > 0.5 ? Math.min(1, due) : due)) continue;
    const part = await partOf(task, documents);
    const own = { ...taskIn(task, part, budget.capacity), isDraft: true };
    const draft = await chooseFromCore(own, selectStory);
    const required: number[] = [];
    for (const pick of draft.picks
      .filter((sentence) => !draft.objection?.(sentence))
      .map(part.inWhole)) {
      const fits =
        totalCost(budget, [...required, pick]) <= budget.capacity * Math.min(1, 2 * share + 0.1);
      const isOnSide = polarity * polarityOf(pick) >= minStance;
      if (fits && required.length < due && isOnSide && !pinned.includes(pick)) required.push(pick);
    }
    if (required.length > held)
      return selectAround(task, select, required, first.scores[first.picks.at(-1) ?? 0]);
  }
  return first;
}

/** A summary that has both sides, and opens on the larger. */
export async function withBothSides(
  task: Task,
  select: Selector,
  selectStory: Selector,
): Promise<Selection> {
  const selection = await inProportion(task, select, selectStory);
  const polarityOf = await opinionsOf(task);
  const larger = (await sidesOf(task)).find(({ share }) => share > 0.5);
  if (!polarityOf || !larger || !areReviews(task.corpus)) return selection;
  const centralityOf = (sentence: number): number =>
    ((selection.centralityOf?.(sentence) ?? 0) +
      1 +
      Math.sign(larger.polarity * polarityOf(sentence))) /
    3;
  return { ...selection, centralityOf };
}
