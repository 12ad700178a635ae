import { rowHas, rowSize, type TermRows } from "@crestline/text";

/** Finds which of a few indexed rows share terms with a given row, and how many. */
export class OverlapIndex {
  /** After `compare`, the first entries are the indexed rows that share a term. */
  readonly matches: Uint32Array;
  /** After `compare`, the number of shared terms for each of `matches`. */
  readonly shared: Uint32Array;
  /** The rows that hold term `t` are `postings[starts[t] .. starts[t + 1])`, in rising order. */
  readonly starts: Uint32Array;
  readonly postings: Uint32Array;
  private readonly tally: Uint32Array;

  /** Indexed terms of `termCount` and above can match nothing. */
  constructor({ offsets, terms }: TermRows, termCount: number) {
    const rows = offsets.length - 1;
    const starts = new Uint32Array(termCount + 2);
    for (let at = 0; at < terms.length; at++) if (terms[at] < termCount) starts[terms[at] + 2]++;
    for (let term = 2, sum = 0; term < termCount + 2; term++) {
      sum += starts[term];
      starts[term] = sum;
    }
    const postings = new Uint32Array(terms.length);
    for (let row = 0; row < rows; row++) {
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        const term = terms[at];
        if (term < termCount) postings[starts[term + 1]++] = row;
      }
    }
    this.postings = postings;
    this.starts = starts;
    this.matches = new Uint32Array(rows + 1);
    this.shared = new Uint32Array(rows);
    this.tally = new Uint32Array(rows);
  }

  /** Compares a row with the indexed rows below `limit`, and returns the number of matches. */
  compare({ offsets, terms }: TermRows, row: number, limit = this.tally.length): number {
    const { starts, postings, tally, matches, shared } = this;
    let count = 0;
    for (let at = offsets[row], last = offsets[row + 1]; at < last; at++) {
      const term = terms[at];
      for (let posting = starts[term], end = starts[term + 1]; posting < end; posting++) {
        const other = postings[posting];
        if (other >= limit) break;
        // Branch-free: the slot is kept only when this is the row's first shared term.
        matches[count] = other;
        count += (tally[other]++ - 1) >>> 31;
      }
    }
    for (let i = 0; i < count; i++) {
      shared[i] = tally[matches[i]];
      tally[matches[i]] = 0;
    }
    return count;
  }
}

/** The number of terms that two rows have in common. */
export function sharedTerms(rows: TermRows, a: number, b: number): number {
  let shared = 0;
  for (let at = rows.offsets[a]; at < rows.offsets[a + 1]; at++)
    if (rowHas(rows, b, rows.terms[at])) shared++;
  return shared;
}

export function areEqualRows(rows: TermRows, a: number, b: number): boolean {
  const { offsets, terms } = rows;
  if (rowSize(rows, a) !== rowSize(rows, b)) return false;
  for (let i = offsets[a], j = offsets[b]; i < offsets[a + 1]; i++, j++)
    if (terms[i] !== terms[j]) return false;
  return true;
}
