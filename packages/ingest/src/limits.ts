import { CrestlineError, requireUnbundled } from "@crestline/foundation";

const MB = 2 ** 20;

/** Sizes are in bytes, after gzip is undone. Formats that stream limit only a record. */
export const LIMITS = {
  /** A file that is read whole. */
  fileSize: 256 * MB,
  /** HTML, Markdown, a feed or the XML inside a DOCX: a tree takes many times its source. */
  markupSize: 48 * MB,
  /** The XML inside an XLSX. */
  workbookSize: 256 * MB,
  /** One line or row of a file that streams. */
  recordSize: 128 * MB,
  /** Rows times columns of one sheet, empty cells included. */
  sheetCells: 50_000_000,
  /** Elements of markup in one file.  */
  elements: 1_000_000,
  /** Lists and objects of one JSON value, cells of one row, or lines of one e-mail. */
  pieces: 10_000_000,
  /** Elements inside one another. */
  nesting: 256,
  /** Archives inside one another. */
  archiveNesting: 3,
  /** What a file may expand to in all: `base`, or so much for each stored byte if that is more. */
  expansion: {
    bytes: { base: 64e6, perStoredByte: 100 },
    characters: { base: 64e6, perStoredByte: 100 },
    elements: { base: 1e6, perStoredByte: 1 },
    values: { base: 4e6, perStoredByte: 10 },
  },
  /** No more of an upload's stored bytes count, since all that it expands to is held at once. */
  uploadCredit: 1e6,
} as const;

/** Text is held several times over while it is parsed, at up to two bytes a character. */
const HEAP_PER_BYTE = 8;
/** Any heap has room for this much, so smaller inputs never load `node:v8`. */
const SMALL_SIZE = 4 * MB;
/** V8 collects garbage halfway to its limit at the latest, so most of this share is in use. */
const MAX_HEAP_SHARE = 0.8;
/** Part of the heap's limit is kept for young objects, and holds nothing for long. */
const YOUNG_GENERATION = 48 * MB;
const MORE_MEMORY = "give Node more memory with NODE_OPTIONS=--max-old-space-size=<MB>";

function heap(): { used: number; limit: number } {
  const statistics = requireUnbundled<typeof import("node:v8")>("node:v8").getHeapStatistics();
  return { used: statistics.used_heap_size, limit: statistics.heap_size_limit - YOUNG_GENERATION };
}

/** Whether `size` bytes of text are too many to parse at once: past `limit`, or for this heap. */
export function isTooLarge(size: number, limit: number): boolean {
  return size > limit || (size > SMALL_SIZE && size * HEAP_PER_BYTE > heap().limit);
}

/** Throws before the documents that a caller keeps would make V8 abort the process. */
export function refuseFullHeap(): void {
  const { used, limit } = heap();
  if (used < MAX_HEAP_SHARE * limit) return;
  throw overLimit(
    `The input needs more than the limit of ${Math.round(limit / MB)} MB of memory.`,
    `Read less at once, or ${MORE_MEMORY}.`,
  );
}

export function overLimit(cause: string, remedy: string): CrestlineError {
  return new CrestlineError("limit-exceeded", cause, remedy);
}

export function tooLarge(what: string, limit: number): CrestlineError {
  const fitting = Math.min(limit, heap().limit / HEAP_PER_BYTE);
  return overLimit(
    `${what} is larger than the limit of ${Math.round(fitting / MB)} MB.`,
    `Split it into smaller parts${fitting < limit ? `, or ${MORE_MEMORY}` : ""}.`,
  );
}

export function tooDeep(): CrestlineError {
  return overLimit(
    `Its markup is nested deeper than the limit of ${LIMITS.nesting} levels.`,
    "Save it as plain text.",
  );
}

export function tooManyElements(): CrestlineError {
  return overLimit(
    `Its markup has more than the limit of ${LIMITS.elements / 1e6} million elements.`,
    "Split it, or save it as plain text.",
  );
}

/** Text or bytes. */
export interface Searchable {
  length: number;
  indexOf(mark: string, from: number): number;
}

/** How often any of the characters in `marks` occurs. Counting stops once it passes `max`. */
export function countMarks(source: Searchable, marks: string, max: number): number {
  let count = 0;
  for (const mark of marks) {
    let at = source.indexOf(mark, 0);
    while (at !== -1 && ++count <= max) at = source.indexOf(mark, at + 1);
  }
  return count;
}

/** A parser makes a piece, of tens of bytes, for each of `marks` in `source`. */
export function refuseManyPieces(source: Searchable, marks: string, pieces: string): void {
  const max = LIMITS.pieces;
  if (source.length <= max || countMarks(source, marks, max) <= max) return;
  throw overLimit(
    `It has more than the limit of ${max / 1e6} million ${pieces}.`,
    "Split it into smaller parts.",
  );
}
