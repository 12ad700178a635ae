import { type Matrix, pickVectors } from "@crestline/neural/vectors/matrix";
import { visitProducts } from "@crestline/neural/vectors/products";
import type { Run } from "../run.ts";

/** Each sentence's summed edge weights to the sentences before it and after it. */
export interface DirectedEdges {
  readonly earlier: Float64Array;
  readonly later: Float64Array;
}

/**
 * An edge weighs what its cosine exceeds min + β · (max − min) by. `places` gives each sentence's
 * place in reading order. The cosines are worked out twice, so that they are never stored.
 */
export async function directedEdges(
  run: Run,
  embeddings: Matrix,
  peers: Uint32Array,
  places: Uint32Array,
  beta: number,
): Promise<DirectedEdges> {
  const peerVectors = pickVectors(embeddings, peers);
  let least = 1;
  await visitProducts(embeddings, peerVectors, run.pace, (_, __, cosines) => {
    for (const cosine of cosines) if (cosine < least) least = cosine;
  });
  // The maximum is 1, a sentence's cosine with itself.
  const threshold = least + beta * (1 - least);
  const [earlier, later] = [new Float64Array(places.length), new Float64Array(places.length)];
  await visitProducts(embeddings, peerVectors, run.pace, (sentence, first, cosines) => {
    for (let i = 0; i < cosines.length; i++) {
      const peer = peers[first + i];
      if (cosines[i] <= threshold || peer === sentence) continue;
      (places[peer] < places[sentence] ? earlier : later)[sentence] += cosines[i] - threshold;
    }
  });
  return { earlier, later };
}
