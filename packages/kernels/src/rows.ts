import { type CrestlineError, type Pace, unexpected } from "@crestline/foundation";
import { BATCH, invalidArray, type Snapshot } from "./arrays.ts";

/** Row i is the set `terms[offsets[i] .. offsets[i + 1])`: distinct ids, in any order. */
export type Rows = { offsets: Uint32Array; terms: Uint32Array };

/** Rows and their cosines, in slots for each row asked about. An empty slot holds −1 and 0. */
export interface Neighbours {
  index: Int32Array;
  similarity: Float64Array;
}

export function noNeighbours(slots: number): Neighbours {
  return { index: new Int32Array(slots).fill(-1), similarity: new Float64Array(slots) };
}

export function rowCount(rows: Rows): number {
  return rows.offsets.length - 1;
}

export function copyRows(rows: Rows, name: string, snapshot: Snapshot): Rows {
  if (typeof rows !== "object" || rows === null) {
    throw invalidArray(
      unexpected(name, "{ offsets, terms } or { vectors, dimensions }", rows),
      "Pass sets of terms, or vectors.",
    );
  }
  return {
    offsets: snapshot.copy(Uint32Array, rows.offsets, `${name}.offsets`),
    terms: snapshot.copy(Uint32Array, rows.terms, `${name}.terms`),
  };
}

/** Repeated terms are left to the back ends, which find them on their way. */
export function checkOffsets({ offsets, terms }: Rows, name: string, pace: Pace): Promise<void> {
  if (offsets[0] !== 0 || offsets[offsets.length - 1] !== terms.length) {
    throw invalidArray(
      `Expected ${name}.offsets to start at 0 and end at ${terms.length}, the number of terms.`,
      "Give one offset for each row, and one for the end.",
    );
  }
  return pace.over(offsets.length - 1, BATCH, (from, to) => {
    for (let row = from; row < to; row++) {
      if (offsets[row] <= offsets[row + 1]) continue;
      throw invalidArray(
        `Row ${row} of ${name} ends before it starts.`,
        "Give offsets that never decrease.",
      );
    }
  });
}

export function repeatedTerm(name: string, row: number): CrestlineError {
  return invalidArray(`Row ${row} of ${name} holds a term twice.`, "List each term once a row.");
}
