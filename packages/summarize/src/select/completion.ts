import { kindOf, positionOf, sentenceLine } from "@crestline/text";
import { fragmentTest } from "../annotate/fragments.ts";
import { isApparatus, isBarredByStructure } from "../annotate/prominence.ts";
import { rolesOf } from "../annotate/roles.ts";
import { sentenceBudget } from "./budget.ts";
import type { Identity } from "./distinct.ts";
import { takeBest } from "./greedy.ts";
import type { Constraints, Selection } from "./task.ts";

type Pass = [admits: (sentence: number) => boolean, identityOf?: Identity];

/**
 * A method may pass over sentences that read badly. They return here when nothing else is left: to
 * make up a count of sentences, or to keep a summary from being empty. A scrap does not stand in
 * for whole sentences that are too long for the budget.
 */
export async function complete(task: Constraints, selection: Selection): Promise<number[]> {
  const { corpus, budget, pinned } = task;
  const picks = [...selection.picks];
  const taken = new Set([...pinned, ...picks]);
  const countMissing = (): number =>
    budget.unit === "sentences" ? budget.capacity - picks.length : Number(taken.size === 0);
  // The tests below may have to read the whole corpus.
  if (countMissing() <= 0) return picks;
  const roles = await rolesOf(task);
  const isFragment = await fragmentTest(task);
  const isWhole = (sentence: number): boolean => !isFragment(sentence);
  const isSound = (sentence: number): boolean =>
    isWhole(sentence) && !selection.objection?.(sentence);
  const followsPick = (sentence: number): boolean =>
    positionOf(corpus, sentence) > 0 &&
    taken.has(sentence - 1) &&
    roles.leans(sentence) &&
    isWhole(sentence);
  const isAny = (): boolean => true;
  const isCounted = budget.unit === "sentences" || budget.isNeverEmpty;
  // Last of all come copies that differ in case or punctuation.
  const scraps: Pass[] = [
    [(sentence) => !isBarredByStructure(corpus, sentence)],
    [(sentence) => !isApparatus(corpus, sentence) && kindOf(corpus, sentence) !== "question"],
    [isAny],
    [isAny, sentenceLine],
  ];
  const passes: Pass[] = [[isSound], [followsPick], [isWhole]];
  if (isCounted || !corpus.words.some((_, sentence) => isWhole(sentence))) passes.push(...scraps);

  for (const [admits, identityOf] of passes) {
    const missing = countMissing();
    if (missing <= 0) break;
    const rest = {
      ...task,
      budget: isCounted ? sentenceBudget(corpus, missing) : budget,
      pinned: [...taken],
    };
    for (const sentence of await takeBest(rest, selection.scores, admits, identityOf)) {
      picks.push(sentence);
      taken.add(sentence);
    }
  }
  return picks;
}
