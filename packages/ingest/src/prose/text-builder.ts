import type { Block } from "@crestline/foundation";
import type { Landmarks, SourceDocument } from "../source.ts";

/** What may stand between two pieces of text, weakest first. */
const GAPS = { none: "", word: " ", tab: "\t", line: "\n", cell: " | ", block: "\n\n" } as const;
const STRENGTH = { none: 0, word: 1, tab: 2, line: 3, cell: 4, block: 5 } as const;

export type Gap = keyof typeof GAPS;

/** What a block is, wherever it stands. */
export type Role = Omit<Block, "offset" | "length">;

export interface Details {
  title?: string | null;
  date?: string | null;
}

const SOFT_HYPHEN = "\u00ad";
const UNEVEN = /[\t\r\n\f\u00ad]| {2}/;
const SPACES = /[ \t\r\n\f]+/g;
/** One that is typed, or printed. Word's own are in the private range of its symbol fonts. */
export const BULLET = /^[•◦▪■●○‣\uf000-\uf0ff](?![•◦▪■●○‣\uf000-\uf0ff])/;
/** A short paragraph in bold is a heading, below those that the markup declares. */
const BOLD_HEADING = { kind: "heading", level: 10 } as const;
const ITEM = { kind: "item" } as const;
const TITLE_LIKE = /^(?=.*\p{L})[^\n]{2,80}(?<![.!,;。])$/u;

/** Collects extracted text, evenly spaced, with its blocks and where in the file each piece stood. */
export class TextBuilder {
  text = "";
  readonly landmarks: Landmarks;
  readonly blocks: Block[] = [];
  /** Of the paragraphs that are being written. Ordinary ones have none. */
  role?: Role;
  /** Whether the pieces that are being written are bold. */
  bold = false;
  /** Whether all the text so far is bold. */
  isAllBold = true;
  private open?: Block;
  private pending: Gap = "none";
  private hasBullet = false;
  private lastPiece = "";

  constructor(unit: Landmarks["unit"]) {
    this.landmarks = { unit, offsets: [], numbers: [] };
  }

  /** The text that the next piece would touch. */
  get adjoining(): string {
    return this.pending === "none" ? this.lastPiece : "";
  }

  /** Asks for a gap before the next piece. The strongest wins, and two line breaks end a block. */
  separate(gap: Gap): void {
    if (gap === "line" && this.pending === "line") this.pending = "block";
    else if (STRENGTH[gap] > STRENGTH[this.pending]) this.pending = gap;
  }

  /** Makes each paragraph that `write` adds a block of the given role. */
  within(role: Role | undefined, write: () => void): void {
    const outer = this.role;
    this.separate("block");
    this.role = role;
    write();
    this.separate("block");
    this.hasBullet = false;
    this.role = outer;
  }

  /** Adds a piece that stands on line, page, slide or paragraph `number`. */
  add(piece: string, number: number): void {
    if (piece === "") return;
    const words = piece.trim();
    if (words[0] !== piece[0]) this.separate("word");
    if (words === "" || words === SOFT_HYPHEN) return;
    const opensBlock = this.text === "" || this.pending === "block";
    if (opensBlock && !this.hasBullet && BULLET.test(words)) {
      this.hasBullet = true;
      this.add(piece.trimStart().slice(1), number);
      return;
    }
    if (this.text !== "") this.text += GAPS[this.pending];
    if (opensBlock) this.openBlock();
    const { offsets, numbers } = this.landmarks;
    if (numbers.at(-1) !== number) {
      offsets.push(this.text.length);
      numbers.push(number);
    }
    this.lastPiece = UNEVEN.test(words)
      ? words.replace(SPACES, " ").replaceAll(SOFT_HYPHEN, "")
      : words;
    this.text += this.lastPiece;
    this.pending = words.at(-1) === piece.at(-1) ? "none" : "word";
    this.isAllBold &&= this.bold;
    this.extendBlock();
  }

  private openBlock(): void {
    const role = this.role ?? (this.hasBullet ? ITEM : this.bold ? BOLD_HEADING : undefined);
    this.hasBullet = false;
    this.open = role && { ...role, offset: this.text.length, length: 0 };
    if (this.open) this.blocks.push(this.open);
  }

  private extendBlock(): void {
    if (!this.open) return;
    this.open.length = this.text.length - this.open.offset;
    if (this.bold || this.open.level !== BOLD_HEADING.level) return;
    this.blocks.pop();
    this.open = undefined;
  }

  /**
   * Adds text that starts on `line` and whose line ends are mere wraps, or else the given gap.
   * Each of them adds `step` to the number.
   */
  addLines(text: string, line: number, lineEnd: Gap = "word", step = 1): void {
    let from = 0;
    for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", from)) {
      this.add(text.slice(from, end), line);
      line += step;
      this.separate(lineEnd);
      from = end + 1;
    }
    this.add(text.slice(from), line);
  }

  /** Adds the text of `other` to the current paragraph. Its own paragraphs become lines. */
  addInline({ text, landmarks: { offsets, numbers } }: TextBuilder): void {
    for (const [i, offset] of offsets.entries()) {
      for (const [j, part] of text
        .slice(offset, offsets[i + 1])
        .split("\n\n")
        .entries()) {
        if (j > 0) this.separate("line");
        this.add(part, numbers[i]);
      }
    }
  }

  /** Adds the paragraphs and blocks of `other`. */
  addBlocks({ text, landmarks, blocks }: TextBuilder): void {
    if (text === "") return;
    if (this.text !== "") this.text += GAPS.block;
    const start = this.text.length;
    for (const block of blocks) this.blocks.push({ ...block, offset: start + block.offset });
    for (const [i, offset] of landmarks.offsets.entries()) {
      this.landmarks.offsets.push(start + offset);
      this.landmarks.numbers.push(landmarks.numbers[i]);
    }
    this.text += text;
    this.separate("block");
  }

  /** The text of the first block, if that is a heading of the top level and opens the text. */
  get openingHeading(): string | undefined {
    const [first] = this.blocks;
    return first?.level === 1 && first.offset === 0 ? this.text.slice(0, first.length) : undefined;
  }

  /** The text so far as the one document of a file. */
  toDocument(
    { path, format }: { path: string; format: string },
    { title, date }: Details = {},
  ): SourceDocument {
    const { text, landmarks } = this;
    const structure = this.blocks.filter(
      ({ level, offset, length }) =>
        level !== BOLD_HEADING.level ||
        (offset + length < text.length && TITLE_LIKE.test(text.slice(offset, offset + length))),
    );
    const source = { path, format, landmarks };
    return { id: path, text, ...(title && { title }), ...(date && { date }), structure, source };
  }
}
