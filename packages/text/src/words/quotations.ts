import { KINDS, SPACE, UNITS } from "@crestline/kernels/words";
import { isUpper } from "../characters.ts";
import { Form } from "../corpus.ts";
import type { TextWindow } from "../window.ts";
import { isLetterKind } from "./alphabet.ts";

const APOSTROPHE = 0x27;
const COLON = 0x3a;
const BACKTICK = 0x60;
const LEFT_SINGLE = 0x2018;
const RIGHT_SINGLE = 0x2019;
const LOW_NINE = 0x201e;
const LEFT_DOUBLE = 0x201c;
const LEFT_GUILLEMET = 0xab;
const RIGHT_GUILLEMET = 0xbb;
/** No quotation opens with one of these. */
const CLOSING_PUNCTUATION = [...".,;:!?)"].map((mark) => mark.charCodeAt(0));
const LEFT_CORNERS = [0x300c, 0x300e];

/** The next single mark that is no apostrophe inside a word. It closes speech if it is in the group. */
const NEXT_SINGLE = /(?<!\S)['‘]|(['’])(?!\p{L})/u;
const MAX_SPEECH_LENGTH = 1000;

/** Follows quotation marks through a paragraph, sentence by sentence. */
export class Quotations {
  /** The sentence's bits of `Form`. */
  form = 0;
  /** How many of the sentence's tokens were quoted. */
  quotedTokens = 0;
  /** The mark that opened the current quotation, or 0 outside one. */
  private opener = 0;
  private openedAt = 0;
  /** Where the sentence starts in the window's text. */
  private start = 0;

  constructor(private readonly window: TextWindow) {}

  /** The sentence's first unit. */
  private get first(): number {
    return this.start - this.window.start;
  }

  beginSentence(start: number, opensParagraph: boolean, token: number): void {
    if (opensParagraph) this.opener = 0;
    this.start = start;
    this.form = this.opener === 0 ? 0 : Form.StartsInQuote;
    this.quotedTokens = 0;
    this.openedAt = token;
  }

  endSentence(token: number): void {
    if (this.opener === 0) return;
    this.form |= Form.EndsInQuote;
    this.quotedTokens += token - this.openedAt;
  }

  /** Reads the mark at `UNITS[at]` of a space-terminated sentence, and returns its length. */
  read(at: number, token: number): number {
    const mark = UNITS[at];
    const length = mark === APOSTROPHE || mark === BACKTICK ? 2 : 1;
    const isSingle =
      length === 2 ? UNITS[at + 1] !== mark : mark === LEFT_SINGLE || mark === RIGHT_SINGLE;
    if (isSingle) {
      this.readSingle(at, token);
      return 1;
    }

    const before = at <= Math.max(0, this.first) ? SPACE : KINDS[UNITS[at - 1]];
    const next = UNITS[at + length];
    const after = CLOSING_PUNCTUATION.includes(next) ? SPACE : KINDS[next];
    if (this.opens(mark, before, after)) {
      if (this.opener === 0) this.openedAt = token;
      // A quotation that reopens at a sentence's start lost its closing mark, or is a new one.
      if (at === this.first) this.form = 0;
      this.opener = mark;
    } else if (this.opener !== 0) {
      this.quotedTokens += token - this.openedAt;
      this.opener = 0;
    } else if (before < 0x30 || before > 0x39) {
      // After a digit, the mark means inches or seconds.
      this.form |= Form.StartsInQuote;
    }
    return length;
  }

  /** Most single marks are apostrophes. One opens speech only before a capital, at the start or after a colon. */
  private readSingle(at: number, token: number): void {
    const next = UNITS[at + 1];
    if (this.opener === LEFT_SINGLE && at > this.first && !isLetterKind(KINDS[next])) {
      this.quotedTokens += token - this.openedAt;
      this.opener = 0;
    } else if (
      this.opener === 0 &&
      (at === this.first || (at > this.first + 1 && UNITS[at - 2] === COLON)) &&
      isUpper(next) &&
      this.isClosedAfter(at + 1)
    ) {
      this.openedAt = token;
      this.opener = LEFT_SINGLE;
    }
  }

  /** "'Kay" and "'Cause" open nothing, so nothing closes them. */
  private isClosedAfter(at: number): boolean {
    const from = this.window.start + at;
    const [paragraph] = this.window.text.slice(from, from + MAX_SPEECH_LENGTH).split("\n\n", 1);
    return NEXT_SINGLE.exec(paragraph)?.[1] !== undefined;
  }

  private opens(mark: number, before: number, after: number): boolean {
    if (mark === BACKTICK || mark === LOW_NINE || LEFT_CORNERS.includes(mark)) return true;
    if (mark === LEFT_DOUBLE) return this.opener !== LOW_NINE;
    if (mark === LEFT_GUILLEMET) return this.opener !== RIGHT_GUILLEMET;
    if (mark > 0x3000) return false;
    // The other marks serve both ends, and their neighbours tell which.
    if ((before === SPACE) !== (after === SPACE)) return before === SPACE;
    if (before > SPACE && after <= SPACE) return false;
    return this.opener === 0;
  }
}
