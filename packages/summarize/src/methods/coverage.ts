import { credit } from "../coverage/credit.ts";
import { type CoverageModel, loadModel } from "../coverage/model.ts";
import { objectionsOf } from "../coverage/objections.ts";
import { problemFor } from "../coverage/problem.ts";
import { type ScoredCandidates, scoreCandidates } from "../coverage/scored-candidates.ts";
import { search } from "../coverage/search.ts";
import { earlinessAt } from "../coverage/tally.ts";
import { largest } from "../numeric/ranking.ts";
import { selectFromPile } from "../piles/span.ts";
import type { Selection, Task } from "../select/task.ts";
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

async function cover(task: Task, model: CoverageModel): Promise<Selection> {
  const scored = await scoreCandidates(task, model);
  const { evidence, groups } = scored;
  const problem = problemFor(task, scored);
  const { items, gains } = await search(problem, task.pace);
  const words = groups.map((group) => group.reduce((sum, i) => sum + task.corpus.words[i], 0));
  const credits = await credit(problem, items, words, task.pace);
  const rates = gains.map((gain, item) =>
    Math.max(credits.get(item) ?? gain / words[item], Number.EPSILON),
  );
  const scores = scoresOf(scored, rates);
  return {
    picks: [...credits.keys()].flatMap((item) => groups[item]),
    scores,
    objection: (await objectionsOf(task, evidence.duplicates, task.focus)).toSentence,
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
  async run(task, parameters) {
    const model = await loadModel(parameters.model);
    return task.focus ? cover(task, model) : selectFromPile(task, (part) => cover(part, model));
  },
};
