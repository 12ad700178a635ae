import type { Pace } from "@crestline/foundation";
import type { TermRows } from "@crestline/text";

/** For each term below `termCount`, the rows that hold it, in order. */
export async function transposed(
  { offsets, terms }: TermRows,
  termCount: number,
  pace: Pace,
): Promise<TermRows> {
  const starts = new Uint32Array(termCount + 2);
  await pace.over(terms.length, 1 << 18, (from, to) => {
    for (let at = from; at < to; at++) starts[terms[at] + 2]++;
  });
  for (let term = 2; term < starts.length; term++) starts[term] += starts[term - 1];
  const rows = new Uint32Array(terms.length);
  await pace.over(offsets.length - 1, 1 << 14, (from, to) => {
    for (let row = from; row < to; row++)
      for (let at = offsets[row]; at < offsets[row + 1]; at++) rows[starts[terms[at] + 1]++] = row;
  });
  return { offsets: starts.subarray(0, termCount + 1), terms: rows };
}
