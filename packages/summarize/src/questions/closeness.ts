import type { KernelOptions } from "@crestline/kernels";
import { DenseLayer } from "@crestline/kernels/perceptron";
import type { TermRows } from "@crestline/text";
import { matrixOf, type TermVectors } from "@crestline/vectors";
import type { Query } from "./query.ts";
import type { SearchIndex } from "./search-index.ts";

/** A term stands in for one of the query's from this squared cosine, as "footwear" does for "shoes". */
const MIN_SYNONYM = 0.33;

/** A term of the corpus that is close to one of the query's, by this squared cosine. */
export interface Synonym {
  readonly term: number;
  readonly closeness: number;
}

/** How a row of terms bears on each of the query's. */
export interface Match {
  /** For each of the query's terms, the squared cosine of the row's closest. */
  readonly closest: readonly number[];
  /** The same for the query's first term, among the terms that the query lacks: "Paxos" for "algorithm". */
  readonly kind: number;
  /** The cosine of the row and the query, as if the terms of each were unrelated among themselves. */
  readonly cosine: number;
  /** The share of the row's weight that the query has, or comes close to. */
  readonly named: number;
}

// A term's record: these four values, and then its closeness to each of the query's terms.
const [SQUARED_WEIGHT, PRODUCT, BEST, KIND, CLOSENESS] = [0, 1, 2, 3, 4];

/** Compares terms with a query's by their vectors, each term once. */
export class Closeness {
  /** How much each of the query's terms counts in its language at large. */
  readonly weights: readonly number[];
  /** Gives a vector's cosine with each of the query's. */
  private readonly cosines: DenseLayer;
  private readonly norm: number;
  /** For each term of the index, where its record starts; 0 if it has none yet. */
  private readonly starts: Uint32Array;
  private readonly records: number[] = [0.5];

  constructor(
    private readonly index: SearchIndex,
    private readonly vectors: TermVectors,
    private readonly query: Query,
  ) {
    const asked = query.stems.map((stem) => vectors.ofTerm(stem));
    const units = asked.map(({ vector }) => {
      const withBias = new Float32Array(vector.length + 1);
      withBias.set(vector);
      return withBias;
    });
    this.cosines = new DenseLayer(units, vectors.dimensions);
    this.weights = asked.map(({ weight }) => weight);
    this.norm = Math.sqrt(this.weights.reduce((sum, weight) => sum + weight * weight, 0));
    this.starts = new Uint32Array(index.stems.length);
  }

  /** For each of the query's terms, its synonyms among `terms`, the closest first. */
  async synonyms(terms: readonly number[], options: KernelOptions): Promise<Synonym[][]> {
    const own = terms.map((term) => this.vectors.ofTerm(this.index.stems[term]));
    const cosines = await this.cosines.apply(matrixOf(own, this.vectors.dimensions), options);
    const synonyms = this.weights.map((): Synonym[] => []);
    for (let row = 0; row < terms.length; row++) {
      const term = terms[row];
      const start = this.record(term, own[row].weight, cosines, row) + CLOSENESS;
      if (this.query.terms.includes(term)) continue;
      for (let i = 0; i < synonyms.length; i++)
        if (this.records[start + i] >= MIN_SYNONYM)
          synonyms[i].push({ term, closeness: this.records[start + i] });
    }
    return synonyms.map((own) => own.sort((a, b) => b.closeness - a.closeness));
  }

  match({ offsets, terms }: TermRows, row: number): Match {
    const { records } = this;
    const closest = this.weights.map(() => Number.MIN_VALUE);
    let [product, squares, named, kind] = [0, 0, 0, 0];
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const start = this.starts[terms[at]] || this.compare(terms[at]);
      for (let i = 0; i < closest.length; i++)
        if (records[start + CLOSENESS + i] > closest[i])
          closest[i] = records[start + CLOSENESS + i];
      squares += records[start + SQUARED_WEIGHT];
      named += records[start + SQUARED_WEIGHT] * records[start + BEST];
      product += records[start + PRODUCT];
      if (records[start + KIND] > kind) kind = records[start + KIND];
    }
    if (squares === 0) return { closest, kind, cosine: 0, named: 0 };
    const cosine = product / (this.norm * Math.sqrt(squares));
    return { closest, kind, cosine, named: named / squares };
  }

  private compare(term: number): number {
    const { vector, weight } = this.vectors.ofTerm(this.index.stems[term]);
    return this.record(term, weight, this.cosines.applyToOne(vector), 0);
  }

  /** Writes a term's record from a row of cosines, and returns where it starts. */
  private record(term: number, weight: number, cosines: Float32Array, row: number): number {
    const { records, weights } = this;
    const start = records.push(weight * weight, 0, 0, 0) - CLOSENESS;
    for (let i = 0, at = row * this.cosines.stride; i < weights.length; i++) {
      const cosine = cosines[at++];
      const closeness = cosine > 0 ? cosine * cosine : 0;
      records[start + PRODUCT] += weight * weights[i] * cosine;
      records[start + BEST] = Math.max(records[start + BEST], closeness);
      records.push(closeness);
    }
    if (!this.query.terms.includes(term)) records[start + KIND] = records[start + CLOSENESS];
    this.starts[term] = start;
    return start;
  }
}
