import { fragmentTest } from "../annotate/fragments.ts";
import { scaledToBest } from "../numeric/ranking.ts";
import { DistinctSentences } from "../select/distinct.ts";
import { fillBudget } from "../select/greedy.ts";
import { steerAll } from "../select/steering.ts";
import { closenessToCentroid } from "../similarity/centrality.ts";
import { CosineIndex } from "../similarity/cosine-index.ts";
import { tfidfVectors } from "../similarity/tfidf.ts";
import type { Method } from "./method.ts";

/** The best of 0.5, 0.6, 0.7 and 0.8 on TAC 2009. */
const LAMBDA = 0.6;
const RANK_WEIGHT = 1;

/**
 * Carbonell and Goldstein (1998): take the best λ · relevance − (1 − λ) · similarity to any pick.
 * That only falls as picks are added, so a sentence is scored again only when it leads.
 */
export const mmr: Method = {
  async run(task) {
    const { corpus, pinned } = task;
    const relevance = scaledToBest(
      await steerAll(task, await closenessToCentroid(task), RANK_WEIGHT),
    );
    const scores = relevance.map((value) => LAMBDA * value);
    const redundancy = new Float64Array(corpus.size);
    const isFragment = await fragmentTest(task);
    const taken = new CosineIndex(await tfidfVectors(task), pinned);
    const distinct = new DistinctSentences(corpus, pinned);
    const picks = await fillBudget(task, scores, {
      demotes(sentence) {
        const similarity = taken.closest(sentence).cosine;
        if (similarity <= redundancy[sentence]) return false;
        redundancy[sentence] = similarity;
        scores[sentence] = LAMBDA * relevance[sentence] - (1 - LAMBDA) * similarity;
        return true;
      },
      accepts(sentence) {
        if (isFragment(sentence) || !distinct.add(sentence)) return false;
        taken.add(sentence);
        return true;
      },
    });
    return {
      picks,
      scores,
      factors: (sentence) => ({ relevance: relevance[sentence], redundancy: redundancy[sentence] }),
    };
  },
};
