import {
  type Corpus,
  isUpper,
  sentenceText,
  skipSpace,
  tokenBounds,
  unitsOf,
} from "@crestline/text";

/** Only so many words of a sentence are read. */
const MAX_WORDS = 128;

/** What lies between a word and the one before it, as bits. */
export const Gap = { Space: 1, Stop: 2, OpensBracket: 4, ClosesBracket: 8 } as const;

function gapOf(line: string, from: number, to: number): number {
  const first = skipSpace(line, from);
  if (first >= to) return Gap.Space;
  return (
    (line[first] === "." && skipSpace(line, first + 1) >= to ? Gap.Stop : 0) |
    (line[to - 1] === "(" ? Gap.OpensBracket : 0) |
    (line[from] === ")" ? Gap.ClosesBracket : 0)
  );
}

/**
 * The words of the sentence last read, in columns. Tokens that a hyphen joins are one word, with the
 * last one's term.
 */
export class Words {
  count = 0;
  readonly terms = new Uint32Array(MAX_WORDS);
  /** Past the last word, 0. */
  readonly gaps = new Uint8Array(MAX_WORDS + 1);
  readonly isCapitalized = new Uint8Array(MAX_WORDS + 1);
  readonly isStop = new Uint8Array(MAX_WORDS + 1);
  private readonly starts = new Uint32Array(MAX_WORDS);
  private readonly ends = new Uint32Array(MAX_WORDS);
  private line = "";

  constructor(private readonly corpus: Corpus) {}

  read(sentence: number): void {
    const { corpus, terms, gaps, isCapitalized, isStop, starts, ends } = this;
    const line = sentenceText(corpus, sentence);
    const { stopWords, tokens } = corpus;
    let [token, count, before] = [tokens.offsets[sentence], 0, 0];
    const units = unitsOf(line);
    const bounds = tokenBounds(line, units);
    for (let at = 0; at < bounds.length && count < MAX_WORDS; at += 2) {
      const start = bounds[at];
      const gap = start === before + 1 ? units[before] : 0;
      const isJoined = gap === 0x2d && count > 0;
      if (!isJoined) {
        starts[count] = start;
        gaps[count++] = gap === 0x20 ? Gap.Space : gapOf(line, before, start);
      }
      const term = tokens.terms[token++];
      terms[count - 1] = term;
      ends[count - 1] = before = bounds[at + 1];
      isStop[count - 1] = isJoined ? 0 : stopWords[term];
      isCapitalized[count - 1] = Number(isUpper(units[start]));
    }
    gaps[count] = isCapitalized[count] = isStop[count] = 0;
    this.count = count;
    this.line = line;
  }

  lengthOf(word: number): number {
    return this.ends[word] - this.starts[word];
  }

  /** As it is written. */
  textOf(word: number): string {
    return this.line.slice(this.starts[word], this.ends[word]);
  }

  /** In lower case, if it is a stop word. */
  stopAt(word: number): string {
    return this.isStop[word] ? this.corpus.stems[this.terms[word]] : "";
  }
}
