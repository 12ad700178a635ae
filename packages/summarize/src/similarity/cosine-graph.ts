import type { Pace } from "@crestline/foundation";
import { pickRows, type TermRows } from "@crestline/text";
import { transposed } from "../numeric/postings.ts";
import type { SentenceVectors } from "./tfidf.ts";

/** Finds which of some sentences, the peers, have a cosine above a threshold with any other. */
export class CosineGraph {
  private readonly sums: Float64Array;
  private readonly found: Uint32Array;

  static async of(
    vectors: SentenceVectors,
    peers: Uint32Array,
    threshold: number,
    pace: Pace,
  ): Promise<CosineGraph> {
    const postings = await transposed(pickRows(vectors, peers), vectors.termCount, pace);
    const weights = new Float64Array(postings.terms.length);
    const next = postings.offsets.slice();
    for (const peer of peers) {
      for (let at = vectors.offsets[peer]; at < vectors.offsets[peer + 1]; at++)
        weights[next[vectors.terms[at]]++] = vectors.weights[at];
    }
    return new CosineGraph(vectors, peers, threshold, postings, weights);
  }

  private constructor(
    private readonly vectors: SentenceVectors,
    private readonly peers: Uint32Array,
    private readonly threshold: number,
    /** For each term, the places of the peers that hold it. `weights` runs beside them. */
    private readonly postings: TermRows,
    private readonly weights: Float64Array,
  ) {
    this.sums = new Float64Array(peers.length);
    this.found = new Uint32Array(peers.length);
  }

  /** The places of a sentence's neighbours among the peers. The next call overwrites them. */
  neighboursOf(sentence: number): Uint32Array {
    const { vectors, peers, threshold, weights, sums, found } = this;
    const { offsets: starts, terms: places } = this.postings;
    let count = 0;
    for (let own = vectors.offsets[sentence]; own < vectors.offsets[sentence + 1]; own++) {
      const weight = vectors.weights[own];
      const term = vectors.terms[own];
      for (let at = starts[term], end = starts[term + 1]; at < end; at++) {
        const place = places[at];
        const before = sums[place];
        sums[place] = before + weight * weights[at];
        // A sum only rises, so it passes the threshold once.
        if (sums[place] > threshold && before <= threshold && peers[place] !== sentence)
          found[count++] = place;
      }
    }
    sums.fill(0);
    return found.subarray(0, count);
  }
}
