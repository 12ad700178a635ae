import { copyUnits, UNITS, WINDOW_LENGTH } from "../window.ts";
import { KINDS, kindOfUnit, SPACE, UNSEEN, UNSPACED } from "./alphabet.ts";
import { countWords, tokenBounds } from "./spans.ts";

// A word is known by two 32-bit hashes, so that a known word costs no string and no comparison.
// The low one has a random factor, so that nobody can craft a word that collides with another.
const FACTOR = (Math.random() * 2 ** 32) | 0x10000001;
const hashLow = (hash: number, code: number): number => Math.imul(hash ^ code, FACTOR);
export const hashHigh = (hash: number, code: number): number =>
  (((hash << 7) | (hash >>> 25)) + code) | 0;

/** The last scan's tokens, as their two hashes. */
export const LOWS = new Int32Array(WINDOW_LENGTH + 1);
export const HIGHS = new Int32Array(WINDOW_LENGTH + 1);
/** Its marks, the units that are neither letters nor spaces: `tokens before it << 16 | place`. */
export const MARKS = new Int32Array(WINDOW_LENGTH + 1);

/** How many of each the last scan found. Words are as a budget counts them. */
export const counts = { tokens: 0, marks: 0, words: 0 };

/**
 * A processor cannot predict where a word ends, so nothing here branches: every unit writes its
 * entries, and masks of −1 or 0 decide which of them stay.
 */
function scanSpaced(from: number, to: number): void {
  let tokens = 0;
  let marks = 0;
  let low = 0;
  let high = 0;
  let wasLetter = 0;
  for (let at = from & 0xffff, end = to & 0xffff; at <= end; at++) {
    const kind = KINDS[UNITS[at]];
    const isLetter = (SPACE - kind) >> 31;
    LOWS[tokens] = low;
    HIGHS[tokens] = high;
    tokens = (tokens - (wasLetter & ~isLetter)) | 0;
    MARKS[marks] = (tokens << 16) | at;
    marks = (marks + ((kind - SPACE) >>> 31)) | 0;
    low = hashLow(low, kind) & isLetter;
    high = hashHigh(high, kind) & isLetter;
    wasLetter = isLetter;
  }
  counts.tokens = tokens;
  counts.marks = marks;
}

function scanUnspaced(from: number, to: number): void {
  const text = copyUnits(from, to);
  const bounds = tokenBounds(text);
  counts.tokens = bounds.length / 2;
  for (let token = 0; token < counts.tokens; token++) {
    LOWS[token] = HIGHS[token] = 0;
    for (let at = from + bounds[2 * token]; at < from + bounds[2 * token + 1]; at++) {
      const code = KINDS[UNITS[at]] > SPACE ? KINDS[UNITS[at]] : UNITS[at];
      LOWS[token] = hashLow(LOWS[token], code);
      HIGHS[token] = hashHigh(HIGHS[token], code);
    }
  }
  for (let mark = 0, token = 0; mark < counts.marks; mark++) {
    const at = MARKS[mark] & 0xffff;
    while (token < counts.tokens && from + bounds[2 * token + 1] <= at) token++;
    MARKS[mark] = (token << 16) | at;
  }
  counts.words = countWords(text, bounds);
  segmented = bounds;
}

let segmented: number[] | undefined;

/** Finds the tokens and marks of `UNITS[from .. to]`, of which the last is a space. */
export function scan(from: number, to: number): void {
  scanSpaced(from, to);
  segmented = undefined;
  let kinds = 0;
  // A word starts at each token and each mark, unless it follows one directly.
  let words = counts.tokens;
  for (let mark = 0; mark < counts.marks; mark++) {
    const at = MARKS[mark] & 0xffff;
    kinds |= 1 << KINDS[UNITS[at]];
    words +=
      Number(at === from || KINDS[UNITS[at - 1]] === SPACE) +
      ((SPACE - KINDS[UNITS[at + 1]]) >> 31);
  }
  counts.words = words;
  if (kinds & (1 << UNSEEN)) {
    for (const unit of UNITS.subarray(from, to + 1)) kindOfUnit(unit);
    scan(from, to);
  } else if (kinds & (1 << UNSPACED)) scanUnspaced(from, to);
}

/** Reads the tokens of the scan that started at `from` as strings, in rising order. */
export function tokenReader(from: number): (token: number) => string {
  let end = from;
  let passed = 0;
  return (token) => {
    if (segmented) return copyUnits(from + segmented[2 * token], from + segmented[2 * token + 1]);
    let start = end;
    for (; passed <= token; passed++) {
      for (start = end; KINDS[UNITS[start]] <= SPACE; ) start++;
      for (end = start; KINDS[UNITS[end]] > SPACE; ) end++;
    }
    return copyUnits(start, end);
  };
}
