import type { Block, BlockKind } from "@crestline/foundation";
import {
  codeAt,
  ENDS_IN_STOP,
  isLineBreak,
  isSpace,
  matchesAt,
  skipSpace,
  trimEnd,
} from "../characters.ts";
import { Form } from "../corpus.ts";
import { skipDateline } from "../languages/en/datelines.ts";
import type { Language } from "../languages/language.ts";
import type { TextWindow } from "../window.ts";
import { Break, findBreak } from "./breaks.ts";
import { countLineBreaks, Layout } from "./lines.ts";
import { PlainStops, REACH } from "./plain-stops.ts";
import { endsSentence, skipEnding } from "./stops.ts";

/** A longer run is not a sentence. It is cut into pieces that a summary can hold. */
export const MAX_SENTENCE_LENGTH = 4000;
const RUN_ON_PIECE = 160;
const QUOTE = 0x22;

const THAI_GAP = /(?<=[ก-ໟ]{12}) (?=[ก-ໟ]{12})/y;
const MIN_THAI_SENTENCE = 40;

const DATELINE_REACH = 400;
/** A further paragraph that opens like a dateline. Then the places label what is said of each. */
const PLACE_LABEL = /\n[A-Z][A-Z. ]{2,30}(?:, [A-Z][\w. ]{1,24})? ?(?:--|[—–-]) /;

/** Blocks that are one sentence, whatever stops they hold, up to this length. */
const UNSPLIT = new Set<BlockKind>(["heading", "row", "field", "question"]);
const MAX_UNSPLIT_LENGTH = 600;
/** An answer that opens on no more than this, such as "No.", goes on with its next sentence. */
const MAX_BARE_ANSWER = 12;

/** Steps through a text's sentences without allocating any. */
export interface SentenceCursor {
  readonly start: number;
  readonly end: number;
  /** Bits of `Form`. */
  readonly form: number;
  /** The place of its block among those of the document, or −1. */
  readonly block: number;
  /** Moves to the next sentence; false at the end. */
  next(): boolean;
}

/** Finds the sentences of running text. Only whitespace and labels lie between them. */
export class Splitter implements SentenceCursor {
  start = 0;
  end = 0;
  form = 0;
  block = -1;
  /** The document's text up to the end of the stretch being read: a block, or what lies between two. */
  private text = "";
  private stretchStart = 0;
  private nextBlock = 0;
  private isAnswer = false;
  private lineStart = 0;
  private layout: Layout | undefined;
  /** The end of the run that is being cut into pieces. */
  private runOnEnd = 0;
  /** Whether the paragraph has an odd number of straight quotation marks before `countedTo`. */
  private isQuoting = false;
  private countedTo = 0;
  private readonly breaks: number;
  private readonly plainStops: PlainStops;

  constructor(
    private readonly window: TextWindow,
    private readonly blocks: readonly Block[],
    private readonly language: Language,
  ) {
    this.plainStops = PlainStops.of(language);
    this.breaks = Break.StopOrLine | (language.endsSentencesAtSpaces ? Break.Space : 0);
  }

  next(): boolean {
    const previousEnd = this.end;
    this.start = skipSpace(this.text, previousEnd);
    while (this.start === this.text.length) if (!this.enterStretch()) return false;
    this.form = 0;
    if (this.start >= this.runOnEnd) {
      this.readOpening(previousEnd);
      this.end = this.wholeEnd();
      if (this.end - this.start <= MAX_SENTENCE_LENGTH) return true;
      this.runOnEnd = this.end;
    }
    this.form = (this.form & ~Form.Terminated) | Form.RunOn;
    this.end = this.pieceEnd();
    return true;
  }

  private get kind(): BlockKind | undefined {
    return this.block < 0 ? undefined : this.blocks[this.block].kind;
  }

  /** Moves on to the next stretch; false if there is none. */
  private enterStretch(): boolean {
    const { blocks } = this;
    const document = this.window.text;
    const from = this.text.length;
    if (from === document.length) return false;
    const block: Block | undefined = blocks[this.nextBlock];
    const isInBlock = block?.offset === from;
    this.block = isInBlock ? this.nextBlock++ : -1;
    this.text = document.slice(0, isInBlock ? from + block.length : block?.offset);
    this.start = this.kind === "label" ? this.text.length : skipSpace(this.text, from);
    this.stretchStart = this.start;
    this.layout = undefined;
    return true;
  }

  private readOpening(previousEnd: number): void {
    const opensStretch = this.start === this.stretchStart;
    const breaks = opensStretch ? 2 : countLineBreaks(this.text, previousEnd, this.start);
    if (opensStretch) this.lineStart = this.start;
    else if (breaks > 0) this.beginLine(this.start);
    if (opensStretch && this.kind === "item") this.form |= Form.ListItem;
    if (breaks > 1) {
      this.form |= Form.OpensParagraph;
      this.isQuoting = false;
      this.countedTo = this.start;
    }
  }

  /** Where the sentence ends, however long it is. */
  private wholeEnd(): number {
    const { text, start, kind, isAnswer } = this;
    const isWhole =
      kind !== undefined &&
      UNSPLIT.has(kind) &&
      text.length - this.stretchStart <= MAX_UNSPLIT_LENGTH;
    let end = isWhole
      ? this.unterminatedEnd(text.length)
      : (this.datelineEnd() ?? this.sentenceEnd(start));
    if (
      isAnswer &&
      end - start <= MAX_BARE_ANSWER &&
      codeAt(text, end) === 0x20 &&
      codeAt(text, end + 1) > 0x20
    ) {
      this.form &= ~Form.Terminated;
      end = this.sentenceEnd(end + 1);
    }
    this.isAnswer = kind === "question" || (kind === "heading" && text[end - 1] === "?");
    return end;
  }

  /** Notes that the line with its first character at `first` has begun, indentation included. */
  private beginLine(first: number): void {
    let at = first;
    while (at > 0 && !isLineBreak(this.text.charCodeAt(at - 1))) at--;
    this.lineStart = at;
  }

  private datelineEnd(): number | undefined {
    if (this.start > DATELINE_REACH || this.form !== Form.OpensParagraph) return undefined;
    const end = skipDateline(this.text, this.start);
    if (end === this.start) return undefined;
    const namesAgency = this.text.slice(this.start, end).includes("(");
    const isLabel =
      !namesAgency &&
      (PLACE_LABEL.test(this.window.text.slice(end, end + 10 * DATELINE_REACH)) ||
        PLACE_LABEL.test(`\n${this.window.text.slice(0, this.start)}`));
    if (isLabel) return undefined;
    this.form |= Form.Dateline;
    return end;
  }

  private sentenceEnd(start: number): number {
    const { text } = this;
    for (let from = start + 1; ; ) {
      const at = findBreak(this.window, this.breaks, from, text.length);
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
        const length = this.plainEndingAt(at);
        if (length > 0) {
          this.form |= Form.Terminated;
          return at + length;
        }
        from = skipEnding(text, at);
        if (codeAt(text, from + 1) === QUOTE && this.closesQuotation(from)) from += 2;
        if (!endsSentence(text, start, at, from, this.language)) continue;
        this.form |= Form.Terminated;
        return from;
      }
    }
  }

  /** Most sentences end alike, and are settled here without making a string. */
  private plainEndingAt(stop: number): number {
    const { window } = this;
    const isInReach = stop + REACH < Math.min(window.end, this.text.length);
    return isInReach ? this.plainStops.lengthAt(stop - window.start) : 0;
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
    if (ENDS_IN_STOP.test(tail) || this.breaks & Break.Space) this.form |= Form.Terminated;
    return end;
  }

  private lineEndsSentence(lineBreak: number, next: number): boolean {
    const { text } = this;
    if (next === text.length || countLineBreaks(text, lineBreak, next) > 1) return true;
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
