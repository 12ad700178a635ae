import { Column } from "../column.ts";

/** Gives the terms of other tables their numbers in a vocabulary, each when it is first met. */
export class Renumbering {
  /** For each of the other terms, its number here plus one; 0 if it has none yet. */
  private readonly numbers = new Column(0);

  constructor(
    private readonly stems: readonly string[],
    private readonly numberOf: (term: number) => number,
  ) {}

  /** Writes the numbers of `terms[from .. to)` into `target`, from `start` on. */
  copy(terms: Uint32Array, from: number, to: number, target: Uint32Array, start: number): void {
    const numbers = this.numbers.cover(this.stems.length);
    for (let at = from, next = start; at < to; at++) {
      const term = terms[at];
      target[next++] = (numbers[term] || this.add(term)) - 1;
    }
  }

  private add(term: number): number {
    this.numbers.values[term] = this.numberOf(term) + 1;
    return this.numbers.values[term];
  }
}
