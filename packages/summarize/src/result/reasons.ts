import { rowOf, rowSize } from "@crestline/text";
import { builtInVectorsFor } from "@crestline/vectors";
import { claimReader } from "../claims/claim.ts";
import { areOpposed, compare } from "../claims/differences.ts";
import { relate } from "../claims/relation.ts";
import { sharedTerms } from "../numeric/overlap.ts";
import { byScore } from "../numeric/ranking.ts";
import { totalCost } from "../select/budget.ts";
import type { Constraints } from "../select/task.ts";

/** A sentence with this share of its terms in the summary says little more. */
const REPEATED_SHARE = 0.45;

/** Tells why a sound sentence lost to those of the summary. */
export async function reasonsAgainst(
  { corpus, budget, pinned }: Constraints,
  scores: Float64Array,
  summary: readonly number[],
): Promise<(sentence: number) => string> {
  const { sets } = corpus;
  const vectors = await builtInVectorsFor(corpus);
  const claimAt = claimReader(corpus);
  const named = (pick: number): string => `sentence ${summary.indexOf(pick) + 1}`;
  const covered = new Set(summary.flatMap((pick) => [...rowOf(sets, pick)]));
  const room = budget.capacity + totalCost(budget, pinned) - totalCost(budget, summary);
  const weakest = byScore(
    summary.filter((pick) => !pinned.includes(pick)),
    scores,
  ).at(-1);

  const coveredTerms = (sentence: number): number =>
    rowOf(sets, sentence).filter((term) => covered.has(term)).length;

  function byRepetition(sentence: number): string | undefined {
    const shared = summary.map((pick) => sharedTerms(sets, sentence, pick));
    const closeness = summary.map((pick, i) => shared[i] / Math.sqrt(rowSize(sets, pick) || 1));
    const [place] = byScore(summary.keys(), closeness);
    if (!shared[place]) return undefined;
    const closest = summary[place];
    const relation = relate(claimAt(sentence), claimAt(closest), vectors);
    if (relation === "same") return `Repeats ${named(closest)}.`;
    if (relation === "conflict") {
      return areOpposed(compare(claimAt(sentence), claimAt(closest)))
        ? `Says the opposite of ${named(closest)}.`
        : `Gives another figure than ${named(closest)}.`;
    }
    const size = rowSize(sets, sentence);
    if (shared[place] >= REPEATED_SHARE * Math.min(size, rowSize(sets, closest)))
      return `Repeats much of ${named(closest)}, which has ${shared[place]} of its ${size} key words.`;
    const known = coveredTerms(sentence);
    return known >= REPEATED_SHARE * size
      ? `The summary has ${known} of its ${size} key words, and is closest to it in ${named(closest)}.`
      : undefined;
  }

  function byMerit(sentence: number): string {
    const cost = budget.cost(sentence);
    if (cost > budget.capacity)
      return `Takes ${cost} ${budget.unit}, and the budget is ${budget.capacity}.`;
    const fit =
      budget.unit === "sentences" || cost <= room
        ? ""
        : ` Takes ${cost} ${budget.unit}, with ${room} left.`;
    if (weakest === undefined || scores[weakest] <= 0) return `Adds too little.${fit}`;
    const share = Math.floor((100 * Math.max(0, scores[sentence])) / scores[weakest]);
    if (share < 100) return `Scores ${share}% of ${named(weakest)}, the weakest one chosen.${fit}`;
    const known = coveredTerms(sentence);
    return known > 0
      ? `Scores well alone, but the summary already has ${known} of its ${rowSize(sets, sentence)} key words.${fit}`
      : `Scores well alone, but the chosen sentences cover more together.${fit}`;
  }

  return (sentence) => byRepetition(sentence) ?? byMerit(sentence);
}
