import { isLineBreak, isSpace, matchesAt, skipMatch, skipSpace } from "../characters.ts";
import { Form } from "../corpus.ts";
import type { Language } from "../languages/language.ts";
import { countLineBreaks, Layout, skipListMarker } from "./lines.ts";
import { ENDS_IN_STOP, endsSentence, STOPS, skipEnding } from "./stops.ts";

/** A longer run is not a sentence. It is cut into pieces that a summary can hold. */
export const MAX_SENTENCE_LENGTH = 4000;
const RUN_ON_PIECE = 160;
const QUOTE = 0x22;

/** 1 for each UTF-16 unit at which a sentence may end. A regular expression of these is 5x slower. */
function breakTable(characters: string): Uint8Array {
  const table = new Uint8Array(0x10000);
  for (const character of `${characters}\n\v\f\r\u2028\u2029`) table[character.charCodeAt(0)] = 1;
  return table;
}

const BREAKS = breakTable(STOPS);
const THAI_BREAKS = breakTable(`${STOPS} `);
const THAI_GAP = /(?<=[ก-ໟ]{12}) (?=[ก-ໟ]{12})/y;
const MIN_THAI_SENTENCE = 40;

/** "LISBON, Portugal (AP) _ ", "(CNN) -- " */
const DATELINE =
  /(?:[A-Z][A-Z.' -]{2,30}(?:, [A-Z][\w. ]{1,24}){0,3}(?: ?\([\w /-]{2,20}\) ?(?:--|[_—–-])| ?(?:--|[_—]))|(?:[A-Z][\w.]{1,16},? ){0,3}\((?:(?:[A-Z]{2,5}|Reuters|Xinhua)\) ?(?:--|[_—–-])|CNN\)(?! ?[—–-])))(?= ?["`“A-Z])/y;
const DATELINE_REACH = 400;

/** No list opens with such a number, but a wrapped sentence may end with it. */
const LATER_NUMBER = /(?:[2-9]|\d\d)[.)]/y;

/** Steps through a text's sentences without allocating any. */
export interface SentenceCursor {
  readonly start: number;
  readonly end: number;
  /** Bits of `Form`. */
  readonly form: number;
  /** Moves to the next sentence; false at the end. */
  next(): boolean;
}

function findBreak(text: string, from: number, breaks: Uint8Array): number {
  let at = from;
  while (at < text.length && breaks[text.charCodeAt(at)] === 0) at++;
  return at;
}

function trimEnd(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && isSpace(text.charCodeAt(at - 1))) at--;
  return at;
}

/** Finds the sentences of running text. Only whitespace and list markers lie between them. */
export class Splitter implements SentenceCursor {
  start = 0;
  end = 0;
  form = 0;
  private lineStart = 0;
  private isInList = false;
  private layout: Layout | undefined;
  /** The end of the run that is being cut into pieces. */
  private runOnEnd = 0;
  /** Whether the paragraph has an odd number of straight quotation marks before `countedTo`. */
  private isQuoting = false;
  private countedTo = 0;
  private readonly breaks: Uint8Array;

  constructor(
    private readonly text: string,
    private readonly language: Language,
  ) {
    this.breaks = language.endsSentencesAtSpaces ? THAI_BREAKS : BREAKS;
  }

  next(): boolean {
    const { text } = this;
    this.start = skipSpace(text, this.end);
    if (this.start === text.length) return false;
    this.form = 0;
    if (this.start >= this.runOnEnd) {
      this.readOpening();
      this.end = this.datelineEnd() ?? this.sentenceEnd();
      if (this.end - this.start <= MAX_SENTENCE_LENGTH) return true;
      this.runOnEnd = this.end;
    }
    this.form = (this.form & ~Form.Terminated) | Form.RunOn;
    this.end = this.pieceEnd();
    return true;
  }

  private readOpening(): void {
    const breaks = this.end === 0 ? 2 : countLineBreaks(this.text, this.end, this.start);
    if (breaks === 0) return;
    this.beginLine(this.start);
    const afterMarker = skipListMarker(this.text, this.start);
    const isItem = afterMarker > this.start;
    if (isItem) this.form |= Form.ListItem | Form.OpensParagraph;
    if (isItem || breaks > 1) this.isInList = isItem;
    if (breaks > 1) {
      this.form |= Form.OpensParagraph;
      this.isQuoting = false;
      this.countedTo = this.start;
    }
    this.start = afterMarker;
  }

  /** Notes that the line with its first character at `first` has begun, indentation included. */
  private beginLine(first: number): void {
    let at = first;
    while (at > 0 && !isLineBreak(this.text.charCodeAt(at - 1))) at--;
    this.lineStart = at;
  }

  private datelineEnd(): number | undefined {
    if (this.start > DATELINE_REACH || this.form !== Form.OpensParagraph) return undefined;
    const end = skipMatch(DATELINE, this.text, this.start);
    if (end === this.start) return undefined;
    this.form |= Form.Dateline;
    return end;
  }

  private sentenceEnd(): number {
    const { text, start } = this;
    for (let from = start + 1; ; ) {
      const at = findBreak(text, from, this.breaks);
      if (at === text.length) return this.unterminatedEnd(at);
      const code = text.charCodeAt(at);
      if (isLineBreak(code)) {
        from = skipSpace(text, at);
        if (this.lineEndsSentence(at, from)) return this.unterminatedEnd(at);
        this.beginLine(from);
      } else if (code === 0x20) {
        from = at + 1;
        if (at - start >= MIN_THAI_SENTENCE && matchesAt(THAI_GAP, text, at))
          return this.unterminatedEnd(at);
      } else {
        from = skipEnding(text, at);
        if (text.charCodeAt(from + 1) === QUOTE && this.closesQuotation(from)) from += 2;
        if (!endsSentence(text, start, at, from, this.language)) continue;
        this.form |= Form.Terminated;
        return from;
      }
    }
  }

  /** Tokenized text sets its quotation marks apart, and only their count tells if one closes. */
  private closesQuotation(space: number): boolean {
    const { text } = this;
    if (!text.startsWith(' " ', space)) return false;
    for (; this.countedTo < space; this.countedTo++) {
      if (text.charCodeAt(this.countedTo) === QUOTE) this.isQuoting = !this.isQuoting;
    }
    return this.isQuoting;
  }

  /** The end of a sentence that no stop closed for certain, though its last mark may be one. */
  private unterminatedEnd(limit: number): number {
    const end = trimEnd(this.text, this.start, limit);
    const tail = this.text.slice(Math.max(this.start, end - 4), end);
    if (ENDS_IN_STOP.test(tail) || this.breaks === THAI_BREAKS) this.form |= Form.Terminated;
    return end;
  }

  private lineEndsSentence(lineBreak: number, next: number): boolean {
    const { text } = this;
    if (next === text.length || countLineBreaks(text, lineBreak, next) > 1) return true;
    const isItem = skipListMarker(text, next) > next;
    if (isItem && (this.isInList || !matchesAt(LATER_NUMBER, text, next))) return true;
    if (this.layout === undefined || lineBreak >= this.layout.end) {
      this.layout = new Layout(text, this.lineStart, this.language);
    }
    return !this.layout.wraps(this.lineStart, trimEnd(text, this.start, lineBreak), next);
  }

  private pieceEnd(): number {
    const { text, start } = this;
    const limit = start + RUN_ON_PIECE;
    if (limit >= this.runOnEnd) return this.runOnEnd;
    for (let at = limit; at > start; at--) {
      if (isSpace(text.charCodeAt(at))) return trimEnd(text, start, at);
    }
    const splitsPair = (text.charCodeAt(limit) & 0xfc00) === 0xdc00;
    return splitsPair ? limit - 1 : limit;
  }
}

/** Steps through the caller's own units, in the text that joins them with `\n`. */
export class UnitCursor implements SentenceCursor {
  start = 0;
  end = 0;
  readonly form = Form.Terminated;
  private unit = 0;
  private offset = 0;

  constructor(private readonly units: readonly string[]) {}

  next(): boolean {
    while (this.unit < this.units.length) {
      const unit = this.units[this.unit++];
      const indent = skipSpace(unit, 0);
      this.start = this.offset + indent;
      this.end = this.offset + trimEnd(unit, indent, unit.length);
      this.offset += unit.length + 1;
      if (this.end > this.start) return true;
    }
    return false;
  }
}
