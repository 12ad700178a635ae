import type { TermRows } from "@crestline/text";
import { dot, type TermVector, type TermVectors } from "@crestline/vectors";
import type { Query } from "./query.ts";
import type { SearchIndex } from "./search-index.ts";

/** How a row of terms bears on each of the query's. */
export interface Match {
  /** For each of the query's terms, the squared cosine of the row's closest. */
  readonly closest: Float64Array;
  /** The cosine of the row and the query, as if the terms of each were unrelated among themselves. */
  readonly cosine: number;
  /** The share of the row's weight that the query has, or comes close to. */
  readonly named: number;
}

/** Compares terms with a query's by their vectors, each term once. */
export class Closeness {
  /** How much each of the query's terms counts in its language at large. */
  readonly weights: Float64Array;
  private readonly asked: readonly TermVector[];
  private readonly norm: number;
  /** For each term of the index, where its values start; 0 if it has none yet. */
  private readonly starts: Uint32Array;
  /** For each term: its weight, its product with the query, and its closeness to each term of it. */
  private readonly values: number[] = [0.5];

  constructor(
    private readonly index: SearchIndex,
    private readonly vectors: TermVectors,
    query: Query,
  ) {
    this.asked = query.stems.map((stem) => vectors.ofTerm(stem));
    this.weights = Float64Array.from(this.asked, ({ weight }) => weight);
    this.norm = Math.sqrt(this.weights.reduce((sum, weight) => sum + weight * weight, 0));
    this.starts = new Uint32Array(index.stems.length);
  }

  match({ offsets, terms }: TermRows, row: number): Match {
    const { values } = this;
    const closest = new Float64Array(this.asked.length);
    let product = 0;
    let squares = 0;
    let named = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const start = this.starts[terms[at]] || this.compare(terms[at]);
      let best = 0;
      for (let i = 0; i < closest.length; i++) {
        const closeness = values[start + 2 + i];
        if (closeness > closest[i]) closest[i] = closeness;
        if (closeness > best) best = closeness;
      }
      const square = values[start] * values[start];
      squares += square;
      named += square * best;
      product += values[start + 1];
    }
    if (squares === 0) return { closest, cosine: 0, named: 0 };
    return { closest, cosine: product / (this.norm * Math.sqrt(squares)), named: named / squares };
  }

  private compare(term: number): number {
    const { values } = this;
    const { vector, weight } = this.vectors.ofTerm(this.index.stems[term]);
    const start = values.push(weight, 0) - 2;
    for (const asked of this.asked) {
      const cosine = dot(asked.vector, vector);
      values[start + 1] += weight * asked.weight * cosine;
      values.push(cosine > 0 ? cosine * cosine : 0);
    }
    this.starts[term] = start;
    return start;
  }
}
