// The arrays that the word kernels read and write. All calls on a thread share them: in JS, a loop
// over a constant array runs twice as fast, since the compiler knows where it lies.
// native/src/kernels/words.h has the same layout.
import { Utf16Buffer } from "@crestline/foundation";

export const WINDOW_LENGTH = 16_384;
export const MAX_SPANS = 256;

/** A stretch of text, with room for one more unit. */
export const WINDOW = new Utf16Buffer(WINDOW_LENGTH + 1);
export const UNITS = WINDOW.units;

/** The kind of each UTF-16 unit: a mark's is below `SPACE`, and a letter's is its code, case-folded. */
export const KINDS = new Uint16Array(0x10000);
export const SPACE = 5;
KINDS[0x20] = SPACE;

export const WORKSPACE = new Int32Array(7 * (WINDOW_LENGTH + 1) + 9 * MAX_SPANS);

let used = 0;

function column(length: number): Int32Array {
  used += length;
  return WORKSPACE.subarray(used - length, used);
}

/** For each token, its two hashes. So a word that is known costs no string and no comparison. */
export const LOWS = column(WINDOW_LENGTH + 1);
export const HIGHS = column(WINDOW_LENGTH + 1);
/** For each mark, `tokens before it << 16 | place`. */
export const MARKS = column(WINDOW_LENGTH + 1);
/** For each token, its entry in the word table, and its term. */
export const ENTRIES = column(WINDOW_LENGTH + 1);
export const TERMS = column(WINDOW_LENGTH + 1);
/** Each sentence's distinct terms, without stop words. */
export const SET_TERMS = column(WINDOW_LENGTH + 1);
/** The entries of the words that had no term before. */
export const NEW_ENTRIES = column(WINDOW_LENGTH + 1);

// A span is a sentence, or a piece of one that is longer than the window. The caller gives these:
// where each lies in the window, in rising order, and its sentence's number, from 1.
export const STARTS = column(MAX_SPANS);
export const ENDS = column(MAX_SPANS);
export const SENTENCES = column(MAX_SPANS);
// The kernels give these: where its tokens, marks and set end, two counts, and a hash of its words.
export const TOKEN_ENDS = column(MAX_SPANS);
export const MARK_ENDS = column(MAX_SPANS);
export const SET_ENDS = column(MAX_SPANS);
export const WORD_COUNTS = column(MAX_SPANS);
export const CONTENT_COUNTS = column(MAX_SPANS);
export const FINGERPRINTS = column(MAX_SPANS);
