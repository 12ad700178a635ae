import type { Input } from "../reading.ts";
import type { Landmarks, SourceDocument } from "../source.ts";

/** What may stand between two pieces of text, weakest first. */
const GAPS = { none: "", word: " ", cell: "\t", line: "\n", block: "\n\n" } as const;
const STRENGTH = { none: 0, word: 1, cell: 2, line: 3, block: 4 } as const;

export type Gap = keyof typeof GAPS;

const SOFT_HYPHEN = "\u00ad";
const UNEVEN_SPACE = /[ \t\r\n\f]{2,}|[\t\r\n\f]/g;

/** Collects extracted text, evenly spaced, and remembers where in the file each piece stood. */
export class TextBuilder {
  text = "";
  readonly landmarks: Landmarks;
  private pending: Gap = "none";

  constructor(unit: Landmarks["unit"]) {
    this.landmarks = { unit, offsets: [], numbers: [] };
  }

  /** Asks for a gap before the next piece. The strongest wins, and two line breaks end a block. */
  separate(gap: Gap): void {
    if (gap === "line" && this.pending === "line") this.pending = "block";
    else if (STRENGTH[gap] > STRENGTH[this.pending]) this.pending = gap;
  }

  /** Adds a piece that stands on line, page or paragraph `number`. */
  add(piece: string, number: number): void {
    if (piece === "") return;
    const words = piece.trim();
    if (words[0] !== piece[0]) this.separate("word");
    if (words === "") return;
    if (this.text !== "") this.text += GAPS[this.pending];
    const { offsets, numbers } = this.landmarks;
    if (numbers.at(-1) !== number) {
      offsets.push(this.text.length);
      numbers.push(number);
    }
    this.text += words.replace(UNEVEN_SPACE, " ").replaceAll(SOFT_HYPHEN, "");
    this.pending = words.at(-1) === piece.at(-1) ? "none" : "word";
  }

  /** Adds text that starts on `line` and whose line ends are mere wraps, or else the given gap. */
  addLines(text: string, line: number, lineEnd: Gap = "word"): void {
    let from = 0;
    for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", from)) {
      this.add(text.slice(from, end), line++);
      this.separate(lineEnd);
      from = end + 1;
    }
    this.add(text.slice(from), line);
  }

  /** The text so far as the one document of a file. */
  toDocument({ path, format }: Input, { title, date }: Details = {}): SourceDocument {
    const { text, landmarks } = this;
    const source = { path, format, landmarks };
    return { id: path, text, ...(title && { title }), ...(date && { date }), source };
  }
}

export interface Details {
  title?: string | null;
  date?: string | null;
}
