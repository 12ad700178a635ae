import {
  codeAt,
  ENDS_IN_STOP,
  isLineBreak,
  isLower,
  isSpace,
  wordBefore,
  wordFrom,
} from "../characters.ts";
import { JOINERS } from "../languages/en/sentences.ts";
import type { Language } from "../languages/language.ts";

const LINE_BREAK = /\r\n|[\n-\r\u2028\u2029]/;

/** How much of a paragraph is read to judge its layout. */
const SURVEY_LENGTH = 2000;
/** Nobody wraps lines wider than this. */
const MAX_WRAP_WIDTH = 200;
/** Narrower lines that all open on a capital are remarks, even if some end in a stop. */
const MIN_WRAP_WIDTH = 50;

/** The number of line breaks in the whitespace at `[from, to)`. */
export function countLineBreaks(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    const isHalfOfPair = code === 0x0d && codeAt(text, at + 1) === 0x0a;
    if (isLineBreak(code) && !isHalfOfPair) count += code === 0x2029 ? 2 : 1;
  }
  return count;
}

/** Tells hard-wrapped prose from one remark a line, by the shape of the lines from `start` on. */
export class Layout {
  /** Past this offset the survey says nothing. */
  readonly end: number;
  private readonly width: number;
  private readonly isPunctuated: boolean;
  private readonly isWrapped: boolean;

  constructor(
    private readonly text: string,
    start: number,
    private readonly language: Language,
  ) {
    const [paragraph] = text.slice(start, start + SURVEY_LENGTH).split(/\n[^\S\n]*\n|\r\r/, 1);
    const lines = paragraph.trimEnd().split(LINE_BREAK);
    const stopped = lines.filter((line) => ENDS_IN_STOP.test(line.slice(-12))).length;
    this.end = start + paragraph.length;
    this.width = Math.max(...lines.map((line) => line.length));
    this.isPunctuated = stopped > 0 || /\p{L}{2}[.!?] \p{L}|。/u.test(paragraph);
    const goesOn = lines.some((line) => isLower(codeAt(line.trimStart(), 0)));
    const isCutShort = paragraph.length === SURVEY_LENGTH;
    const endsAsProse = (isCutShort && stopped > 0) || ENDS_IN_STOP.test(paragraph.slice(-12));
    const areRemarks =
      this.width < MIN_WRAP_WIDTH && lines.length - stopped > 1 && /[a-z] [a-z]/.test(paragraph);
    this.isWrapped =
      this.isPunctuated &&
      this.width <= MAX_WRAP_WIDTH &&
      (goesOn || (endsAsProse && !areRemarks && 2 * stopped <= lines.length));
  }

  /** Whether the sentence runs on from the line `[lineStart, lineEnd)` into the one at `next`. */
  wraps(lineStart: number, lineEnd: number, next: number): boolean {
    const { text } = this;
    const isUnfinished = text[lineEnd - 1] === "," || JOINERS.has(wordBefore(text, lineEnd));
    if (isLower(text.charCodeAt(next))) {
      const isIndented =
        !isLineBreak(text.charCodeAt(next - 1)) && !isSpace(text.charCodeAt(lineStart));
      return this.isPunctuated || isUnfinished || isIndented;
    }
    if (!this.isWrapped) return false;
    const nextWord = wordFrom(text, next);
    const isFull = lineEnd - lineStart + nextWord.length >= 0.75 * this.width;
    return isUnfinished || (isFull && (nextWord === "I" || !this.language.starters.has(nextWord)));
  }
}
