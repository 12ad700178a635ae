import {
  ENDS,
  HIGHS,
  hashHigh,
  hashLow,
  KINDS,
  LOWS,
  MARK_ENDS,
  MARKS,
  SPACE,
  STARTS,
  TOKEN_ENDS,
  UNITS,
  WORD_COUNTS,
  type WordKernels,
} from "@crestline/kernels/words";
import { copyUnits } from "../window.ts";
import { kindOfUnit, UNSEEN, UNSPACED } from "./alphabet.ts";
import { countWords, tokenBounds } from "./spans.ts";

/** A span's tokens, as `tokenBounds` gives them. */
export type BoundsOf = (span: number) => readonly number[];

const textOf = (span: number): string => copyUnits(STARTS[span], ENDS[span]);
const findBounds: BoundsOf = (span) => tokenBounds(textOf(span));

function hashToken(token: number, from: number, to: number): void {
  LOWS[token] = HIGHS[token] = 0;
  for (let at = from; at < to; at++) {
    const code = KINDS[UNITS[at]] > SPACE ? KINDS[UNITS[at]] : UNITS[at];
    LOWS[token] = hashLow(LOWS[token], code);
    HIGHS[token] = hashHigh(HIGHS[token], code);
  }
}

/** To the kernels, the letters of a script without spaces are marks. This finds its words, and corrects the scan. */
function segment(spans: number): BoundsOf {
  const all: number[][] = [];
  for (let span = 0, first = 0, mark = 0; span < spans; first = TOKEN_ENDS[span++]) {
    const [text, from] = [textOf(span), STARTS[span]];
    const bounds = tokenBounds(text);
    const count = bounds.length / 2;
    for (let token = 0; token < count; token++)
      hashToken(first + token, from + bounds[2 * token], from + bounds[2 * token + 1]);
    for (let token = 0; mark < MARK_ENDS[span]; mark++) {
      const at = MARKS[mark] & 0xffff;
      while (token < count && from + bounds[2 * token + 1] <= at) token++;
      MARKS[mark] = ((first + token) << 16) | at;
    }
    TOKEN_ENDS[span] = first + count;
    WORD_COUNTS[span] = countWords(text, bounds);
    all.push(bounds);
  }
  return (span) => all[span];
}

/** Finds the tokens and marks of the spans in the workspace. */
export function scan(kernels: WordKernels, spans: number): BoundsOf {
  const kinds = kernels.scanWords(spans);
  if (!(kinds & (1 << UNSEEN))) return kinds & (1 << UNSPACED) ? segment(spans) : findBounds;
  for (let mark = 0; mark < MARK_ENDS[spans - 1]; mark++) kindOfUnit(UNITS[MARKS[mark] & 0xffff]);
  return scan(kernels, spans);
}
