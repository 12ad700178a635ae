/** An append-only array of unsigned integers. Views of it stay valid as it grows. */
export class Column {
  length = 0;
  values: Uint32Array;

  constructor(capacity = 256) {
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

  append(source: Uint32Array, from: number, to: number): void {
    const values = this.reserve(to - from);
    for (let at = from; at < to; at++) values[this.length++] = source[at];
  }

  view(): Uint32Array {
    return this.values.subarray(0, this.length);
  }
}
