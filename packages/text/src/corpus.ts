import type { Block, BlockKind, Document } from "@crestline/foundation";

/** Facts about a sentence's shape, as bits of `Corpus.forms`. */
export const Form = {
  OpensParagraph: 1,
  /** Ends in a full stop, a question mark or the like. */
  Terminated: 2,
  ListItem: 4,
  /** A piece of a run that was too long to be a sentence. */
  RunOn: 8,
  /** Starts inside a quotation that an earlier sentence opened. */
  StartsInQuote: 16,
  /** Leaves a quotation open. */
  EndsInQuote: 32,
  /** The place and agency that open a wire story. */
  Dateline: 64,
} as const;

/** Row `i` is `terms[offsets[i] .. offsets[i + 1])`. */
export interface TermRows {
  readonly offsets: Uint32Array;
  readonly terms: Uint32Array;
}

/** The columns with one value for each sentence. */
export interface SentenceColumns {
  /** Where the sentence lies in its document's text, in UTF-16 units. */
  readonly offsets: Uint32Array;
  readonly lengths: Uint32Array;
  /** Words as a budget counts them. */
  readonly words: Uint32Array;
  /** Nouns, verbs and adjectives that are not stop words. */
  readonly contentWords: Uint32Array;
  /** Tokens between quotation marks. */
  readonly quotedTokens: Uint32Array;
  /** Equal for sentences of the same words, signs and symbols, whatever their other punctuation. */
  readonly fingerprints: Uint32Array;
  readonly forms: Uint32Array;
  /** The place of its block in its document's `structures`, plus one; 0 in a paragraph. */
  readonly blocks: Uint32Array;
  /** How many sentences back the heading above it is; 0 under none. */
  readonly sections: Uint32Array;
}

/** Analysed text without its documents: plain data, which can pass between threads. */
export interface CorpusTables extends SentenceColumns {
  /** The number of sentences. */
  readonly size: number;
  /** Document `d` holds the sentences `documentStarts[d] .. documentStarts[d + 1]`. */
  readonly documentStarts: Uint32Array;
  /** Each document's ISO 639-1 code. */
  readonly languages: readonly string[];
  /** Each document's blocks: those that it gave, and those recognised in its text. */
  readonly structures: readonly (readonly Block[])[];
  /** Each sentence's terms in reading order, stop words included. */
  readonly tokens: TermRows;
  /** Each sentence's distinct terms, without stop words. */
  readonly sets: TermRows;
  /** Each term's stem, or its lower-case form if it is a stop word. Numbered by first use. */
  readonly stems: readonly string[];
  /** 1 for each term that is a stop word. */
  readonly stopWords: Uint32Array;
}

/** What every method reads. It never changes; adding documents makes a new one. */
export interface Corpus extends CorpusTables {
  readonly documents: readonly Document[];
  /** Each sentence's document. */
  readonly documentOf: Uint32Array;
  readonly totalWords: number;
  /**
   * What later stages have derived from it, each under a key of its own. In a WeakMap all this would
   * outlive the young generation, and the full collections that follow discard compiled code.
   */
  readonly derived: Map<object, unknown>;
}

/** A sentence exactly as its document has it. */
export function sentenceText(corpus: Corpus, sentence: number): string {
  const offset = corpus.offsets[sentence];
  const { text } = corpus.documents[corpus.documentOf[sentence]];
  return text.slice(offset, offset + corpus.lengths[sentence]);
}

/** Chinese and Japanese put no space between words, so a line break there stands for none. */
const UNSPACED_BREAK =
  /(?<=[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60])(?:\r\n?|\n)[ \t]*(?=[\u3001-\u30ff\u3400-\u9fff\uff01-\uff60])/g;

/** Text on one line, with single spaces. */
export function unwrap(text: string): string {
  const joined = /[\r\n]/.test(text) ? text.replace(UNSPACED_BREAK, "") : text;
  return joined.replace(/\s{2,}|[^\S ]/g, " ");
}

/** A sentence as a summary prints it. */
export function sentenceLine(corpus: Corpus, sentence: number): string {
  return unwrap(sentenceText(corpus, sentence));
}

/** How many sentences come before this one in its document. */
export function positionOf(corpus: Corpus, sentence: number): number {
  return sentence - corpus.documentStarts[corpus.documentOf[sentence]];
}

/** The block that a sentence lies in, unless that is an ordinary paragraph. */
export function blockOf(corpus: Corpus, sentence: number): Block | undefined {
  const place = corpus.blocks[sentence];
  return place === 0 ? undefined : corpus.structures[corpus.documentOf[sentence]][place - 1];
}

export function kindOf(corpus: Corpus, sentence: number): BlockKind | "paragraph" {
  return blockOf(corpus, sentence)?.kind ?? "paragraph";
}

/** The sentence that is the heading above this one, or −1. Of a heading, that is its parent. */
export function headingOf({ sections }: Corpus, sentence: number): number {
  return sections[sentence] === 0 ? -1 : sentence - sections[sentence];
}

const MAX_ANSWER_SENTENCES = 12;

/** The question that a sentence answers, or −1. An answer is one paragraph, with any list below it. */
export function questionOf(corpus: Corpus, sentence: number): number {
  if (corpus.structures[corpus.documentOf[sentence]].length === 0) return -1;
  const asks = (at: number): boolean =>
    kindOf(corpus, at) === "question" ||
    (kindOf(corpus, at) === "heading" && sentenceText(corpus, at).endsWith("?"));
  const first = sentence - Math.min(positionOf(corpus, sentence), MAX_ANSWER_SENTENCES);
  for (let at = sentence; at > first; at--) {
    const kind = kindOf(corpus, at);
    if (kind === "question" || kind === "heading") break;
    if (asks(at - 1)) return at - 1;
    if (corpus.forms[at] & Form.OpensParagraph && kind !== "item") break;
  }
  return -1;
}

/** A view of one row. */
export function rowOf({ offsets, terms }: TermRows, row: number): Uint32Array {
  return terms.subarray(offsets[row], offsets[row + 1]);
}

export function rowHas({ offsets, terms }: TermRows, row: number, term: number): boolean {
  for (let at = offsets[row], end = offsets[row + 1]; at < end; at++)
    if (terms[at] === term) return true;
  return false;
}

export function rowSize({ offsets }: TermRows, row: number): number {
  return offsets[row + 1] - offsets[row];
}

/** A copy of the chosen rows, in the order given. */
export function pickRows(rows: TermRows, chosen: ArrayLike<number>): TermRows {
  const offsets = new Uint32Array(chosen.length + 1);
  for (let i = 0; i < chosen.length; i++) offsets[i + 1] = offsets[i] + rowSize(rows, chosen[i]);
  const terms = new Uint32Array(offsets[chosen.length]);
  const source = rows.terms;
  for (let i = 0, to = 0; i < chosen.length; i++) {
    for (let from = rows.offsets[chosen[i]], end = offsets[i + 1]; to < end; )
      terms[to++] = source[from++];
  }
  return { offsets, terms };
}
