import type { TermRows } from "@crestline/text";
import { normalize } from "./arithmetic.ts";
import type { TermVector } from "./table.ts";

export interface SumOptions {
  /** Only so many first tokens count. */
  maxTokens?: number;
  /** Receives the result, in place of a new array. */
  into?: Float32Array;
}

/** Word vectors by a corpus's own term and sentence numbers. `WordVectors.over` makes it. */
export class CorpusVectors {
  private readonly terms: (TermVector | undefined)[];
  private readonly nothing: TermVector;

  constructor(
    private readonly tokens: TermRows,
    termCount: number,
    readonly dimensions: number,
    private readonly lookUp: (term: number) => TermVector,
  ) {
    this.terms = new Array(termCount).fill(undefined);
    this.nothing = { vector: new Float32Array(dimensions), weight: 0 };
  }

  ofTerm(term: number): TermVector {
    this.terms[term] ??= this.lookUp(term);
    return this.terms[term];
  }

  /** The same vectors, with each term's weight multiplied by a factor. */
  reweighted(factorOf: (term: number) => number): CorpusVectors {
    return new CorpusVectors(this.tokens, this.terms.length, this.dimensions, (term) => {
      const { vector, weight } = this.ofTerm(term);
      return { vector, weight: weight * factorOf(term) };
    });
  }

  /** The unit vector of the sentences `from .. to`: the weighted sum of their tokens' vectors. */
  ofSentences(from: number, to = from + 1, options: SumOptions = {}): Float32Array {
    const { offsets, terms } = this.tokens;
    const sum = options.into?.fill(0) ?? new Float32Array(this.dimensions);
    const end = Math.min(offsets[to], offsets[from] + (options.maxTokens ?? Infinity));
    const termAt = (at: number): TermVector => (at < end ? this.ofTerm(terms[at]) : this.nothing);
    // Four tokens at a time, as reading and writing the sum costs more than the arithmetic.
    for (let at = offsets[from]; at < end; at += 4) {
      const { vector: a, weight: ofA } = termAt(at);
      const { vector: b, weight: ofB } = termAt(at + 1);
      const { vector: c, weight: ofC } = termAt(at + 2);
      const { vector: d, weight: ofD } = termAt(at + 3);
      for (let i = 0; i < sum.length; i++)
        sum[i] += ofA * a[i] + ofB * b[i] + (ofC * c[i] + ofD * d[i]);
    }
    return normalize(sum);
  }

  /** `count` unit vectors end to end, each of a range of sentences. */
  matrix(
    count: number,
    rangeOf: (row: number) => readonly [from: number, to: number],
    maxTokens?: number,
  ): Float32Array {
    const { dimensions } = this;
    const values = new Float32Array(count * dimensions);
    for (let row = 0; row < count; row++) {
      const into = values.subarray(row * dimensions, (row + 1) * dimensions);
      this.ofSentences(...rangeOf(row), { maxTokens, into });
    }
    return values;
  }
}
