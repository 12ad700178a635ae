import type { TermRows } from "@crestline/text";

/** Sparse vectors: `weights` runs beside `terms`. */
export interface Vectors extends TermRows {
  readonly weights: Float32Array;
  readonly termCount: number;
}

/** One vector spread over all terms, so that a dot product with it costs only the other's size. */
export class DenseVector {
  private readonly values: Float64Array;
  private readonly held: Uint32Array;
  private size = 0;

  constructor(termCount: number) {
    this.values = new Float64Array(termCount);
    this.held = new Uint32Array(termCount + 1);
  }

  /** The terms that are not zero, in the order in which they came. */
  get terms(): Uint32Array {
    return this.held.subarray(0, this.size);
  }

  /** The squared length. */
  get square(): number {
    let sum = 0;
    for (let i = 0; i < this.size; i++) sum += this.values[this.held[i]] ** 2;
    return sum;
  }

  at(term: number): number {
    return this.values[term];
  }

  addTo(term: number, weight: number): void {
    const value = this.values[term];
    // Whether a term is new cannot be predicted, so this does not branch on it.
    this.held[this.size] = term;
    this.size += Number(value === 0);
    // A sum that came to exactly zero would be listed a second time.
    this.values[term] = value + weight || Number.MIN_VALUE;
  }

  add({ offsets, terms, weights }: Vectors, row: number, factor = 1): void {
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++)
      this.addTo(terms[at], factor * weights[at]);
  }

  dot({ offsets, terms, weights }: Vectors, row: number): number {
    const { values } = this;
    let sum = 0;
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++)
      sum += weights[at] * values[terms[at]];
    return sum;
  }

  clear(): void {
    const { values, held, size } = this;
    for (let i = 0; i < size; i++) values[held[i]] = 0;
    this.size = 0;
  }
}

/** Keeps the items with the highest scores of those offered, best first, the earlier among equals. */
export class Best {
  readonly items: Uint32Array;
  readonly scores: Float64Array;
  size = 0;

  constructor(capacity: number) {
    this.items = new Uint32Array(capacity);
    this.scores = new Float64Array(capacity);
  }

  offer(item: number, score: number): void {
    const { items, scores } = this;
    if (this.size === items.length && score <= scores[this.size - 1]) return;
    let at = this.size < items.length ? this.size++ : this.size - 1;
    for (; at > 0 && scores[at - 1] < score; at--) {
      items[at] = items[at - 1];
      scores[at] = scores[at - 1];
    }
    items[at] = item;
    scores[at] = score;
  }
}

/** For each key below `keyCount`, the places in `keys` that hold it. Negative keys are left out. */
export function placesByKey(keys: Int32Array, keyCount: number): TermRows {
  const starts = new Uint32Array(keyCount + 2);
  for (let place = 0; place < keys.length; place++) if (keys[place] >= 0) starts[keys[place] + 2]++;
  for (let key = 2; key < starts.length; key++) starts[key] += starts[key - 1];
  const places = new Uint32Array(starts[keyCount + 1]);
  for (let place = 0; place < keys.length; place++)
    if (keys[place] >= 0) places[starts[keys[place] + 1]++] = place;
  return { offsets: starts.subarray(0, keyCount + 1), terms: places };
}
