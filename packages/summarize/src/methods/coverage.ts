import { credit } from "../coverage/credit.ts";
import { type CoverageModel, loadModel } from "../coverage/model.ts";
import { objectionsOf } from "../coverage/objections.ts";
import { problemFor } from "../coverage/problem.ts";
import { repeatFilter } from "../coverage/redundancy.ts";
import { type ScoredCandidates, scoreCandidates } from "../coverage/scored-candidates.ts";
import { search } from "../coverage/search.ts";
import { earlinessAt } from "../coverage/tally.ts";
import { largest } from "../numeric/ranking.ts";
import { withBothSides } from "../piles/sides.ts";
import { selectFromPile } from "../piles/span.ts";
import { withLatestFigures } from "../select/latest.ts";
import type { Selection, Selector, Task } from "../select/task.ts";
import { withVariants } from "../select/variants.ts";
import type { Method } from "./method.ts";

/** Candidates score their rates. The other sentences follow below them, by their priors. */
function scoresOf({ priors, groups }: ScoredCandidates, rates: Float64Array): Float64Array {
  const lowest = rates.reduce((least, rate) => Math.min(least, rate), 1);
  const scale = (0.99 * lowest) / (largest(priors) || 1);
  const scores = new Float64Array(priors.length);
  for (let sentence = 0; sentence < scores.length; sentence++)
    scores[sentence] = scale * priors[sentence];
  rates.forEach((rate, item) => {
    for (const sentence of groups[item]) scores[sentence] = rate;
  });
  return scores;
}

async function cover(
  task: Task,
  model: CoverageModel,
  isBarred?: (sentence: number) => boolean,
): Promise<Selection> {
  const scored = await scoreCandidates(task, model);
  const { evidence, groups } = scored;
  const problem = problemFor(task, scored);
  for (const [item, { first }] of scored.candidates.entries())
    if (isBarred?.(first)) problem.barred[item] = 1;
  const { items, gains } = await search(problem, task.pace);
  const words = groups.map((group) => group.reduce((sum, i) => sum + task.corpus.words[i], 0));
  const credits = await credit(problem, items, words, task.pace);
  // Those that gain nothing may yet make up a count, the most prominent first.
  const leastOf = (item: number): number =>
    Number.EPSILON * (1 + (evidence.prominence?.[groups[item][0]] ?? 0));
  const rates = gains.map((gain, item) =>
    Math.max(credits.get(item) ?? gain / words[item], leastOf(item)),
  );
  const scores = scoresOf(scored, rates);
  const objection = (await objectionsOf(task, evidence.duplicates, task.focus)).toSentence;
  const picks = [...credits.keys()].flatMap((item) => groups[item]);
  const isWanted = (i: number): boolean => !objection(i) && (evidence.prominence?.[i] ?? 1) >= 1;
  const repeats = repeatFilter(groups, scored.redundantWith, items, isWanted);
  const mainPoints = new Map(
    items.map((item) => [groups[item][0], scored.topicality.mainPoint[item]]),
  );
  return {
    picks: await withVariants(task, scores, picks, repeats),
    scores,
    objection,
    centralityOf: (sentence) => mainPoints.get(sentence) ?? 0,
    factors: (sentence) => ({
      coverage: scores[sentence] * task.corpus.words[sentence],
      density: evidence.densities[sentence],
      earliness: earlinessAt(evidence.depths[sentence]),
    }),
  };
}

/**
 * Predicts which words and word pairs a person's summary would hold, and takes the sentences that
 * cover the most of them. A mixed pile is covered topic by topic, unless a focus gives the aim.
 */
export const coverage: Method<{ readonly model?: string }> = {
  takesModel: true,
  packs: true,
  yieldsToAnswers: true,
  async run(task, parameters) {
    const model = await loadModel(parameters.model);
    const select: Selector = (story) =>
      withLatestFigures(story, (rest, isBarred) => cover(rest, model, isBarred));
    if (task.focus) return select(task);
    return withBothSides(task, (pile) => selectFromPile(pile, select), select);
  },
};
