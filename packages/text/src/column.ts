import type { SentenceColumns } from "./corpus.ts";

/** Fewer values are copied faster one by one. */
const MIN_BULK = 64;

/** An append-only array of unsigned integers. Views of it stay valid as it grows. */
export class Column {
  length = 0;
  values: Uint32Array;

  /** V8 makes an array of up to 16 values ten times faster than a longer one. */
  constructor(capacity = 16) {
    this.values = new Uint32Array(capacity);
  }

  /** Makes room for `extra` more values, which the caller may then write directly. */
  reserve(extra: number): Uint32Array {
    const needed = this.length + extra;
    if (needed > this.values.length) {
      const grown = new Uint32Array(Math.max(needed, 2 * this.values.length));
      grown.set(this.view());
      this.values = grown;
    }
    return this.values;
  }

  push(value: number): void {
    if (this.length === this.values.length) this.reserve(1);
    this.values[this.length++] = value;
  }

  /** Adds zeros until it has at least `length` values, and returns them. */
  cover(length: number): Uint32Array {
    const extra = Math.max(0, length - this.length);
    this.reserve(extra);
    this.length += extra;
    return this.values;
  }

  append(source: Uint32Array | Int32Array, from: number, to: number): void {
    const values = this.reserve(to - from);
    if (to - from >= MIN_BULK) values.set(source.subarray(from, to), this.length);
    else for (let at = from; at < to; at++) values[this.length + at - from] = source[at];
    this.length += to - from;
  }

  view(): Uint32Array {
    return this.values.subarray(0, this.length);
  }
}

export interface GrowingRows {
  readonly offsets: Column;
  readonly terms: Column;
}

/** A corpus's tables while they are built. */
export interface GrowingTables {
  readonly columns: Readonly<Record<keyof SentenceColumns, Column>>;
  readonly tokens: GrowingRows;
  readonly sets: GrowingRows;
}
