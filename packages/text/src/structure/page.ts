import type { Block, BlockKind } from "@crestline/foundation";
import { skipSpace, trimEnd } from "../characters.ts";
import type { Language } from "../languages/language.ts";

/** A line that is not blank, without the space at its ends. */
export interface Line {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** The code of its first character. */
  readonly first: number;
  /** Its place among the page's lines. */
  readonly index: number;
  /** No line lies directly above it. */
  readonly opensParagraph: boolean;
  /** It is part of a block already. */
  isTaken: boolean;
}

type Details = Omit<Block, "kind" | "offset" | "length">;

/** A stretch of a document as lines, in which recognisers mark blocks. */
export class Page {
  readonly lines: Line[] = [];
  /** Those that were given, and then those found, in any order. */
  readonly blocks: Block[];

  constructor(
    readonly text: string,
    readonly start: number,
    readonly end: number,
    given: readonly Block[],
    readonly language: Language,
  ) {
    this.blocks = [...given];
    let from = start;
    for (const { offset, length } of given) {
      this.addLines(from, offset);
      from = offset + length;
      if (length > 0) this.addLine(offset, from, true).isTaken = true;
    }
    this.addLines(from, end);
  }

  has(kind: BlockKind): boolean {
    return this.blocks.some((block) => block.kind === kind);
  }

  /** The lines that hold one of some characters, and are not taken. */
  linesWith(characters: string): Line[] {
    const text = this.text.slice(0, this.end);
    const found: Line[] = [];
    for (const character of characters) {
      for (let at = text.indexOf(character, this.start), index = 0; at >= 0; ) {
        while (index < this.lines.length - 1 && this.lines[index].end <= at) index++;
        const line = this.lines[index];
        if (line && !line.isTaken && at >= line.start && at < line.end) found.push(line);
        at = text.indexOf(character, Math.max(at + 1, line && at >= line.start ? line.end : 0));
      }
    }
    return found.length > 1 ? [...new Set(found)].sort((a, b) => a.index - b.index) : found;
  }

  /** The line after this one, unless it is taken. */
  after({ index }: Line): Line | undefined {
    const next = this.lines[index + 1];
    return next?.isTaken ? undefined : next;
  }

  /** The line directly below this one in its paragraph, unless it is taken. */
  below(line: Line): Line | undefined {
    const next = this.after(line);
    return next?.opensParagraph ? undefined : next;
  }

  /** The last line of the run from `first` on, in which `step` leads from each line to the next. */
  lastOfRun(first: Line, step: (line: Line) => Line | false | undefined): Line {
    let last = first;
    for (let next = step(last); next; next = step(last)) last = next;
    return last;
  }

  add(kind: BlockKind, from: number, to: number, details?: Details): void {
    if (to > from) this.blocks.push({ kind, offset: from, length: to - from, ...details });
  }

  /** Makes a block of some lines. The first `markup` characters become a label. */
  take(kind: BlockKind, first: Line, last: Line, markup = 0, details?: Details): void {
    for (let index = first.index; index <= last.index; index++) this.lines[index].isTaken = true;
    this.add("label", first.start, first.start + markup);
    this.add(kind, first.start + markup, last.end, details);
  }

  private addLines(from: number, to: number): void {
    const stretch = this.text.slice(from, to);
    let previousEnd = -1;
    for (let start = skipSpace(stretch, 0); start < stretch.length; ) {
      const lineBreak = stretch.indexOf("\n", start);
      const end = lineBreak < 0 ? stretch.length : lineBreak;
      const isAfterBlank =
        previousEnd < 0 ||
        (start > previousEnd + 1 && stretch.indexOf("\n", previousEnd + 1) >>> 0 < start);
      this.addLine(from + start, from + trimEnd(stretch, start, end), isAfterBlank);
      previousEnd = end;
      start = skipSpace(stretch, end);
    }
  }

  private addLine(start: number, end: number, opensParagraph: boolean): Line {
    const text = this.text.slice(start, end);
    const first = this.text.charCodeAt(start);
    const line = {
      text,
      start,
      end,
      first,
      index: this.lines.length,
      opensParagraph,
      isTaken: false,
    };
    this.lines.push(line);
    return line;
  }
}
