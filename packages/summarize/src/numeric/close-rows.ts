import { pickRows, type TermRows } from "@crestline/text";
import { OverlapIndex } from "./overlap.ts";

/** Up to this many members, every shared term finds a member. */
const MAX_EXACT_MEMBERS = 256;
/** Past that, a term of more members than this finds none: it would cost the square of their number. */
const MAX_HOLDERS = 16;

/** Finds which of some chosen rows share terms with any row, in time that does not grow with their number. */
export class CloseRows {
  private readonly index: OverlapIndex;
  /** For each term, the last row asked about that held it, plus one. Only with many members. */
  private readonly marks?: Uint32Array;

  constructor(
    private readonly rows: TermRows,
    private readonly members: readonly number[],
    termCount: number,
  ) {
    const own = pickRows(rows, members);
    if (members.length > MAX_EXACT_MEMBERS) {
      const holders = new Uint32Array(termCount);
      for (const term of own.terms) holders[term]++;
      for (const [at, term] of own.terms.entries())
        if (holders[term] > MAX_HOLDERS) own.terms[at] = termCount;
      this.marks = holders.fill(0);
    }
    this.index = new OverlapIndex(own, termCount);
  }

  /** Visits members before `limit` that share terms with the row: their place, and how many terms. */
  visit(row: number, visitor: (place: number, shared: number) => void, limit?: number): void {
    const { index, marks, members, rows } = this;
    const { offsets, terms } = rows;
    const count = index.compare(rows, row, limit);
    if (marks) for (let at = offsets[row]; at < offsets[row + 1]; at++) marks[terms[at]] = row + 1;
    for (let i = 0; i < count; i++) {
      const place = index.matches[i];
      let shared = marks ? 0 : index.shared[i];
      if (marks) {
        for (let at = offsets[members[place]]; at < offsets[members[place] + 1]; at++)
          shared += Number(marks[terms[at]] === row + 1);
      }
      visitor(place, shared);
    }
  }
}
