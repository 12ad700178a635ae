import { takeBest } from "../select/greedy.ts";
import { readingSequence } from "../select/sequence.ts";
import { steerAll } from "../select/steering.ts";
import { DEFAULT_ENCODER, similarityFor } from "../similarity/choose.ts";
import type { Embedder } from "../similarity/embeddings.ts";
import { peersOf } from "../similarity/peers.ts";
import type { Method } from "./method.ts";

export interface PacSumParameters {
  /** Where the edge threshold lies between the lowest cosine and the highest. */
  readonly beta: number;
  /** The weight of edges to earlier sentences. Those to later ones weigh λ2 = 1 + λ1. */
  readonly lambda1: number;
}

/** The best of a grid on validation clusters: see docs/results.md. */
export const PACSUM_PARAMETERS: PacSumParameters = { beta: 0.4, lambda1: 0 };

/**
 * Zheng and Lapata (2019): a sentence is central if later ones are like it. Being like earlier ones
 * counts against it where λ1 is negative, and not at all at λ1 = 0.
 */
export const pacsumWith = ({ beta, lambda1 }: PacSumParameters): Method => ({
  needsEncoder: true,
  async run(task) {
    const { directedEdges } = await import("../similarity/directed-centrality.ts");
    const { sentenceEmbeddings } = await import("../similarity/embeddings.ts");
    const { similarity, exact } = task.comparison;
    const embedder =
      similarity.embedder ?? (await similarityFor({ encoder: DEFAULT_ENCODER })).embedder;
    const embeddings = await sentenceEmbeddings(task, embedder as Embedder);
    const places = new Uint32Array(task.corpus.size);
    for (const [place, sentence] of readingSequence(task).entries()) places[sentence] = place;
    const peers = peersOf(task.corpus, exact);
    const { earlier, later } = await directedEdges(task, embeddings, peers, places, beta);
    const centrality = later.map((sum, i) => lambda1 * earlier[i] + (1 + lambda1) * sum);
    // Steering takes no negative score. Ranking has already acted, through the order.
    const least = centrality.reduce((a, b) => Math.min(a, b), 0);
    const shifted = centrality.map((value) => value - least);
    const scores = await steerAll(task, shifted, 0);
    return {
      picks: await takeBest(task, scores),
      scores,
      factors: (sentence) => ({ earlier: earlier[sentence], later: later[sentence] }),
    };
  },
});

export const pacsum = pacsumWith(PACSUM_PARAMETERS);
