import type { Job } from "../kernels.ts";
import type { Ngrams } from "../ngrams.ts";
import { type Rows, rowCount } from "../rows.ts";
import { COSINE_BINS, RECORD } from "../sizes.ts";
import { InvertedIndex, sweep } from "./inverted-index.ts";
import { compactTerms } from "./vocabulary.ts";

export async function nthCosine(given: Rows, count: number, job: Job): Promise<number> {
  const rows = { offsets: given.offsets, terms: given.terms.slice() };
  const vocabulary = await compactTerms({ rows }, job.pace);
  const index = await InvertedIndex.reserve(rows, undefined, vocabulary, job.pace);
  const histogram = new Float64Array(COSINE_BINS + 1);
  const scales = new Float64Array(rowCount(rows));
  await sweep(index, rowCount(rows), 2, job, (row) => {
    const { found, shared } = index;
    const scale = 1 / Math.sqrt(rows.offsets[row + 1] - rows.offsets[row]);
    scales[row] = scale;
    for (let i = index.probe(rows, row) - 1; i >= 0; i--) {
      const other = found[i];
      const cosine = shared[other] * (scale * scales[other]);
      histogram[(((2 * COSINE_BINS * cosine) | 0) + 1) >> 1]++;
      shared[other] = 0;
    }
    index.add(rows, row);
  });
  let bin = COSINE_BINS;
  for (let reached = histogram[bin]; bin > 1 && reached < count; ) reached += histogram[--bin];
  return bin;
}

/** Adds the values that start at `from` to the records of the first `count` of `found`. */
function add(
  values: Float64Array,
  from: number,
  found: Uint32Array,
  count: number,
  records: Float64Array,
): void {
  // Written out, since a loop over the columns would take twice as long.
  const [a, b, c] = [values[from], values[from + 1], values[from + 2]];
  const [d, e, maximum] = [values[from + 3], values[from + 4], values[from + 5]];
  const group = values[from + 10];
  for (let i = 0; i < count; i++) {
    const at = found[i] * RECORD;
    records[at] += a;
    records[at + 1] += b;
    records[at + 2] += c;
    if (d !== 0) records[at + 3] += d;
    if (e !== 0) records[at + 4] += e;
    if (maximum > records[at + 5]) records[at + 5] = maximum;
    if (records[at + 10] === group) continue;
    for (let column = 6; column < 10; column++) records[at + column] += values[from + column];
    records[at + 10] = group;
  }
}

export function tally(
  sequences: Rows,
  ngrams: Ngrams,
  values: Float64Array,
  records: Float64Array,
  { pace }: Job,
): Promise<void> {
  return pace.over(rowCount(sequences), 4096, (from, to) => {
    for (let row = from; row < to; row++) {
      if (values[(row + 1) * RECORD - 1] === 0) continue;
      const count = ngrams.find(sequences, row);
      add(values, row * RECORD, ngrams.found, count, records);
    }
  });
}
