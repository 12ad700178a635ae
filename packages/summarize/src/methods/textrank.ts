import { pageRank } from "../numeric/pagerank.ts";
import { takeBest } from "../select/greedy.ts";
import { steerAll } from "../select/steering.ts";
import { spread, tfidfVectors } from "../similarity/tfidf.ts";
import type { Method } from "./method.ts";

/** The best α from 0 to 1 on validation clusters: see docs/ranking.md. */
const RANK_WEIGHT = 1;

/**
 * Mihalcea and Tarau (2004), with tf-idf cosines as Garcia and Berton use it. The graph is X Xᵀ and
 * is never built, so a step takes time linear in the text.
 */
export const textrank: Method = {
  async run(task) {
    const vectors = await tfidfVectors(task);
    const centrality = await pageRank(task.corpus.size, (values) => spread(task, vectors, values));
    const scores = await steerAll(task, centrality, RANK_WEIGHT);
    return {
      picks: await takeBest(task, scores),
      scores,
      factors: (sentence) => ({ centrality: centrality[sentence] }),
    };
  },
};
