import { countMarks, LIMITS, overLimit, type Searchable } from "./limits.ts";

/** Each measure's name in a message. */
const UNITS = {
  bytes: "bytes of unpacked content",
  characters: "characters of text",
  elements: "records, lines or elements",
  values: "cells, values or marks",
} as const;

export type Measure = keyof typeof UNITS;

const MEASURES = Object.keys(UNITS) as Measure[];

/**
 * Bounds what one file may expand to, over all its parts. Whatever unpacks, repeats or parses a
 * part spends from it, before it takes the memory. The bound grows with the stored bytes that have
 * been read, so an ordinary file of any size stays within it.
 */
export class Allowance {
  /** The bytes read so far, as they are stored. */
  stored = 0;
  private readonly spent = { bytes: 0, characters: 0, elements: 0, values: 0 };

  /** Stored bytes past `maxCredit` do not raise the bound. */
  constructor(private readonly maxCredit = Infinity) {}

  private limit(measure: Measure): number {
    const { base, perStoredByte } = LIMITS.expansion[measure];
    return Math.max(base, perStoredByte * Math.min(this.stored, this.maxCredit));
  }

  /** How much more may be spent. */
  left(measure: Measure): number {
    return this.limit(measure) - this.spent[measure];
  }

  /** Throws `limit-exceeded` once the total passes the bound. */
  spend(measure: Measure, amount: number): void {
    this.spent[measure] += amount;
    if (this.left(measure) >= 0) return;
    const millions = Math.floor(this.limit(measure) / 1e6);
    throw overLimit(
      `It expands past the limit of ${millions} million ${UNITS[measure]}.`,
      "Split it into smaller parts, or unpack it if it is packed.",
    );
  }

  /** Spends one for each of the characters in `marks` that `source` holds, if they could be too many. */
  spendMarks(measure: Measure, source: Searchable, marks: string): void {
    const left = this.left(measure);
    if (source.length > left) this.spend(measure, countMarks(source, marks, left));
  }

  /** Whether the bound was passed. That ends the whole file, where another failure ends a part. */
  get isSpent(): boolean {
    return MEASURES.some((measure) => this.left(measure) < 0);
  }

  /** Whether the file, if it goes on as it began, will pass the bound. */
  get isOutgrowing(): boolean {
    return MEASURES.some(
      (measure) => this.spent[measure] > LIMITS.expansion[measure].perStoredByte * this.stored,
    );
  }
}
