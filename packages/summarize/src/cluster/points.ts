import type { Vectors as QuantizedRows } from "@crestline/kernels";
import { DenseVector, type Vectors } from "../numeric/sparse.ts";

/**
 * Texts as unit vectors of two parts. Words tell two plane crashes apart, and meaning finds
 * paraphrases.
 */
export interface Points {
  readonly count: number;
  /** Each row has its heaviest terms first. */
  readonly words: Vectors;
  /** `dimensions` values for each point, end to end. There are none if only words count. */
  readonly meanings: Float32Array;
  readonly dimensions: number;
  /** The meanings as the kernels search them. */
  readonly quantized?: QuantizedRows;
}

export const byWordsAlone = (words: Vectors): Points => ({
  count: words.offsets.length - 1,
  words,
  meanings: new Float32Array(),
  dimensions: 0,
});

/** The product of the `length` values from `a[i]` on with those from `b[j]` on. */
export function dotAt(
  a: Float32Array,
  i: number,
  b: Float32Array,
  j: number,
  length: number,
): number {
  // Two sums, so that an addition need not wait for the one before it.
  let even = 0;
  let odd = 0;
  const end = i + length;
  for (; i + 3 < end; i += 4, j += 4) {
    even += a[i] * b[j] + a[i + 2] * b[j + 2];
    odd += a[i + 1] * b[j + 1] + a[i + 3] * b[j + 3];
  }
  while (i < end) even += a[i++] * b[j++];
  return even + odd;
}

/** A sum of points. */
export class PointSum {
  readonly words: DenseVector;
  readonly meaning: Float32Array;

  constructor({ words, dimensions }: Points) {
    this.words = new DenseVector(words.termCount);
    this.meaning = new Float32Array(dimensions);
  }

  /** The squared length. */
  get square(): number {
    const { words, meaning } = this;
    return words.square + dotAt(meaning, 0, meaning, 0, meaning.length);
  }

  add({ words, meanings, dimensions }: Points, point: number): void {
    const { meaning } = this;
    this.words.add(words, point);
    for (let i = 0, at = point * dimensions; i < dimensions; i++) meaning[i] += meanings[at++];
  }

  dot({ words, meanings, dimensions }: Points, point: number): number {
    return (
      this.words.dot(words, point) +
      dotAt(this.meaning, 0, meanings, point * dimensions, dimensions)
    );
  }

  clear(): void {
    this.words.clear();
    this.meaning.fill(0);
  }
}
