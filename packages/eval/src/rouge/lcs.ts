import { CrestlineError } from "@crestline/foundation";
import { type Terms, UNKNOWN } from "./grams.ts";

/** The table for two lines of 30,000 words each; at a bit a cell it takes 113 MB. */
const MAX_CELLS = 900_000_000;

let scratch = new Int32Array(1 << 12);

/** Room for a table. Small ones reuse one buffer; a large one is not kept. */
function tableOf(size: number): Int32Array {
  if (size <= scratch.length) return scratch;
  const table = new Int32Array(size);
  if (size < 1 << 20) scratch = table;
  return table;
}

function assertAlignable(words: number, others: number): void {
  if (words * others <= MAX_CELLS) return;
  throw new CrestlineError(
    "limit-exceeded",
    `ROUGE-L cannot align a line of ${Math.max(words, others)} words.`,
    "Put each sentence on a line of its own, set a limit, or leave rougeL out of the metrics.",
  );
}

/**
 * A reference line, ready to be aligned 32 words at a step. With L the usual table of subsequence
 * lengths, bit i of column j says that L[i + 1][j] = L[i][j]. With M the places of the column's
 * word, the next column is (V + (V & M)) | (V & ~M).
 */
class ReferenceLine {
  private readonly height: number;
  /** Where each term's M starts in `places`. The first M is empty, for all other terms. */
  private readonly starts = new Map<number, number>();
  private readonly places: Int32Array;

  constructor(readonly terms: Terms) {
    assertAlignable(terms.length, terms.length);
    this.height = Math.ceil(terms.length / 32);
    for (const term of new Set(terms)) this.starts.set(term, (this.starts.size + 1) * this.height);
    this.places = new Int32Array((this.starts.size + 1) * this.height);
    terms.forEach((term, i) => {
      this.places[(this.starts.get(term) ?? 0) + (i >> 5)] |= 1 << i;
    });
  }

  /** Marks the words on one longest common subsequence; ties break as in the script. */
  mark(line: Terms, marks: Uint8Array): void {
    const { terms, height } = this;
    const columns = this.columnsFor(line);
    for (let i = terms.length - 1, j = line.length - 1; i >= 0 && j >= 0; ) {
      if (terms[i] === line[j]) {
        marks[i--] = 1;
        j--;
      } else if (columns[(j + 1) * height + (i >> 5)] & (1 << i)) i--;
      else j--;
    }
  }

  private columnsFor(line: Terms): Int32Array {
    assertAlignable(this.terms.length, line.length);
    const { height, places } = this;
    const columns = tableOf((line.length + 1) * height).fill(-1, 0, height);
    for (let j = 0, at = 0; j < line.length; j++) {
      const start = line[j] === UNKNOWN ? 0 : (this.starts.get(line[j]) ?? 0);
      for (let k = 0, carry = 0; k < height; k++, at++) {
        const before = columns[at];
        const matched = before & places[start + k];
        const sum = (before + matched + carry) | 0;
        carry = (matched | (before & ~sum)) >>> 31;
        columns[at + height] = sum | (before ^ matched);
      }
    }
    return columns;
  }
}

/** A text for ROUGE-L: the lines to align, and the terms whose counts cap the matches. */
export interface Lines {
  lines: readonly Terms[];
  terms: Terms;
}

function countTerms(terms: Terms, termCount: number): Int32Array {
  const counts = new Int32Array(termCount);
  for (const term of terms) if (term !== UNKNOWN) counts[term]++;
  return counts;
}

/** Summary-level LCS: for each reference line, the union of its subsequences with every line. */
export class UnionLcs {
  /** The number of words in all references together. */
  readonly total: number;
  private readonly references: { lines: ReferenceLine[]; counts: Int32Array }[];

  constructor(
    references: readonly Lines[],
    private readonly termCount: number,
  ) {
    this.total = references
      .flatMap(({ lines }) => lines)
      .reduce((sum, line) => sum + line.length, 0);
    this.references = references.map(({ lines, terms }) => ({
      lines: lines.map((line) => new ReferenceLine(line)),
      counts: countTerms(terms, termCount),
    }));
  }

  /** Σ over references of the matched words, none used more often than either text holds it. */
  hits(summary: Lines): number {
    const inSummary = countTerms(summary.terms, this.termCount);
    let hits = 0;
    for (const { lines, counts } of this.references) {
      const used = new Int32Array(this.termCount);
      for (const sentence of lines) {
        const marks = new Uint8Array(sentence.terms.length);
        for (const line of summary.lines) sentence.mark(line, marks);
        sentence.terms.forEach((term, i) => {
          if (marks[i] && used[term]++ < Math.min(counts[term], inSummary[term])) hits++;
        });
      }
    }
    return hits;
  }
}
