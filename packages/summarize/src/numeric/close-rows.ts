import type { TermRows } from "@crestline/text";
import { OverlapIndex } from "./overlap.ts";
import { Best } from "./sparse.ts";

/** Up to this many members, every shared term finds a member. */
const MAX_EXACT_MEMBERS = 256;
/** Past that, only so many are found, by the row's rarest terms: all would cost the square of their number. */
const MAX_PROBES = 28;

/** Hears the place of a member, and how many terms it shares with the row asked about. */
type Visitor = (place: number, shared: number) => void;

/** Finds which of some rows share terms with any other, in time that does not grow with their number. */
export class CloseRows {
  private readonly index: OverlapIndex;
  /** For each term and each member, the last search that met it. */
  private readonly termMarks: Uint32Array;
  private readonly memberMarks: Uint32Array;
  private readonly rarest = new Best(MAX_PROBES);
  private searches = 0;

  /** The members' terms of `termCount` and above match nothing. */
  constructor(
    private readonly members: TermRows,
    termCount: number,
  ) {
    const size = members.offsets.length - 1;
    this.index = new OverlapIndex(members, termCount);
    this.termMarks = new Uint32Array(size > MAX_EXACT_MEMBERS ? termCount : 0);
    this.memberMarks = new Uint32Array(size);
  }

  /** Visits members before `limit` that share terms with a row. */
  visit(rows: TermRows, row: number, visitor: Visitor, limit = this.memberMarks.length): void {
    const { index } = this;
    if (this.memberMarks.length > MAX_EXACT_MEMBERS) {
      this.probe(rows, row, visitor, limit);
      return;
    }
    const count = index.compare(rows, row, limit);
    for (let i = 0; i < count; i++) visitor(index.matches[i], index.shared[i]);
  }

  private probe({ offsets, terms }: TermRows, row: number, visitor: Visitor, limit: number): void {
    const { offsets: ownStarts, terms: ownTerms } = this.members;
    const { memberMarks, termMarks, rarest } = this;
    const { starts, postings } = this.index;
    const search = ++this.searches;
    rarest.size = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      termMarks[terms[at]] = search;
      const holders = starts[terms[at] + 1] - starts[terms[at]];
      if (holders > 0) rarest.offer(terms[at], -holders);
    }
    let probes = MAX_PROBES;
    for (let rank = 0; rank < rarest.size; rank++) {
      const term = rarest.items[rank];
      for (let at = starts[term]; at < starts[term + 1] && postings[at] < limit; at++) {
        if (probes-- === 0) return;
        const place = postings[at];
        if (memberMarks[place] === search) continue;
        memberMarks[place] = search;
        let shared = 0;
        for (let own = ownStarts[place], end = ownStarts[place + 1]; own < end; own++)
          shared += Number(termMarks[ownTerms[own]] === search);
        visitor(place, shared);
      }
    }
  }
}
