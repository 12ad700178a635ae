// Kernels for the summarizer alone. They trust their arrays, which must not change meanwhile.
import { Pace } from "@crestline/foundation";
import { kernelsFor } from "./backend.ts";
import type { Ngrams } from "./ngrams.ts";
import type { KernelOptions } from "./options.ts";
import type { Rows } from "./rows.ts";

export { Ngrams } from "./ngrams.ts";
export { COSINE_BINS, RECORD } from "./sizes.ts";

/** The highest cosine, rounded to thousandths, that `count` pairs of rows reach. */
export function nthCosine(rows: Rows, count: number, options: KernelOptions): Promise<number> {
  return kernelsFor(options).nthCosine(rows, count, { options, pace: new Pace(options.signal) });
}

/**
 * Adds each sequence's `values` to the `records` of the n-grams in it. Both have `RECORD` columns:
 * five are summed over occurrences, the next keeps its maximum, and four are summed over groups, by
 * the first occurrence in each. The last is the group, whose sequences follow each other. Those of
 * group 0 are left out.
 */
export function tally(
  sequences: Rows,
  ngrams: Ngrams,
  values: Float64Array,
  records: Float64Array,
  options: KernelOptions,
): Promise<void> {
  const job = { options, pace: new Pace(options.signal) };
  return kernelsFor(options).tally(sequences, ngrams, values, records, job);
}
