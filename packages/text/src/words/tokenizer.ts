import {
  CONTENT_COUNTS,
  ENDS,
  ENTRIES,
  FINGERPRINTS,
  HIGHS,
  KINDS,
  LOWS,
  MARK_ENDS,
  MARKS,
  MAX_SPANS,
  mixFingerprint,
  SENTENCES,
  SET_ENDS,
  SET_TERMS,
  STARTS,
  TERMS,
  TOKEN_ENDS,
  UNITS,
  WINDOW_LENGTH,
  WORD_COUNTS,
  type WordKernels,
} from "@crestline/kernels/words";
import type { GrowingRows, GrowingTables } from "../column.ts";
import { Form } from "../corpus.ts";
import type { Language } from "../languages/language.ts";
import { copyUnits, type TextWindow } from "../window.ts";
import { QUOTE, SYMBOL, UNSPACED } from "./alphabet.ts";
import type { WordTable } from "./lexicon.ts";
import { Quotations } from "./quotations.ts";
import { type BoundsOf, scan } from "./scanner.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** For each span, its sentence's row in the tables. */
const ROWS = new Int32Array(MAX_SPANS);

const opensFigure = (code: number): boolean =>
  (code >= 0x30 && code <= 0x39) || KINDS[code] === SYMBOL;

/** Where a piece of text that fills the window ends: at a space, if it has one. */
function pieceEnd(text: string, from: number): number {
  const space = text.slice(from, from + WINDOW_LENGTH).lastIndexOf(" ");
  return from + (space > 0 ? space : WINDOW_LENGTH);
}

/** Adds to the table the words that it was found to lack. */
function learnWords(table: WordTable, spans: number, boundsOf: BoundsOf): void {
  for (let span = 0, first = 0; span < spans; first = TOKEN_ENDS[span++]) {
    let bounds: readonly number[] | undefined;
    for (let token = first; token < TOKEN_ENDS[span]; token++) {
      if (ENTRIES[token] !== 0 || table.has(LOWS[token], HIGHS[token])) continue;
      bounds ??= boundsOf(span);
      const at = 2 * (token - first);
      const word = copyUnits(STARTS[span] + bounds[at], STARTS[span] + bounds[at + 1]);
      table.learn(LOWS[token], HIGHS[token], word);
    }
  }
}

function appendRows(
  { offsets, terms }: GrowingRows,
  source: Int32Array,
  ends: Int32Array,
  spans: number,
): void {
  for (let span = 0; span < spans; span++)
    offsets.values[ROWS[span] + 1] = terms.length + ends[span];
  terms.append(source, 0, ends[spans - 1]);
}

/** Turns one document's sentences into rows of terms, and counts what the methods ask of each. */
export class Tokenizer {
  private readonly quotations: Quotations;

  constructor(
    private readonly tables: GrowingTables,
    private readonly vocabulary: Vocabulary,
    private readonly kernels: WordKernels,
    private readonly window: TextWindow,
    private readonly language: Language,
  ) {
    this.quotations = new Quotations(window);
  }

  /** Completes the rows that have a place and a form, but no terms yet. A windowful goes at a time. */
  read(): void {
    const { columns, tokens, sets } = this.tables;
    const { offsets, lengths, words, contentWords, quotedTokens, fingerprints } = columns;
    const first = words.length;
    for (const column of [words, contentWords, quotedTokens, fingerprints])
      column.cover(offsets.length);
    tokens.offsets.cover(offsets.length + 1);
    sets.offsets.cover(offsets.length + 1);
    let spans = 0;
    for (let row = first; row < offsets.length; row++) {
      const end = offsets.values[row] + lengths.values[row];
      this.vocabulary.sentence++;
      // Only a caller's own unit can be longer than the window.
      for (let from = offsets.values[row]; from < end; from = ENDS[spans++]) {
        const to = end - from <= WINDOW_LENGTH ? end : pieceEnd(this.window.text, from);
        if (spans === MAX_SPANS || (spans > 0 && to - STARTS[0] > WINDOW_LENGTH)) {
          this.readSpans(spans);
          spans = 0;
        }
        STARTS[spans] = from;
        ENDS[spans] = to;
        ROWS[spans] = row;
        SENTENCES[spans] = this.vocabulary.sentence;
      }
    }
    if (spans > 0) this.readSpans(spans);
  }

  /** The spans come with their places in the text. */
  private readSpans(spans: number): void {
    const { tables, vocabulary, kernels, window } = this;
    window.cover(STARTS[0], ENDS[spans - 1]);
    for (let span = 0; span < spans; span++) {
      STARTS[span] -= window.start;
      ENDS[span] -= window.start;
    }
    const boundsOf = scan(kernels, spans);
    const table = vocabulary.tableFor(this.language);
    while (!vocabulary.findTerms(kernels, spans, table)) learnWords(table, spans, boundsOf);
    for (let span = 0; span < spans; span++) this.count(span);
    appendRows(tables.tokens, TERMS, TOKEN_ENDS, spans);
    appendRows(tables.sets, SET_TERMS, SET_ENDS, spans);
  }

  /** Adds a span to its sentence's columns. */
  private count(span: number): void {
    const { quotations, window } = this;
    const { columns, tokens } = this.tables;
    const row = ROWS[span];
    const start = columns.offsets.values[row];
    const firstToken = span > 0 ? TOKEN_ENDS[span - 1] : 0;
    if (window.start + STARTS[span] === start) {
      const opensParagraph = (columns.forms.values[row] & Form.OpensParagraph) !== 0;
      quotations.beginSentence(start, opensParagraph, tokens.terms.length + firstToken);
    }
    const marks = this.readMarks(span, firstToken, columns.fingerprints.values[row]);
    columns.fingerprints.values[row] = mixFingerprint(marks, FINGERPRINTS[span]);
    columns.words.values[row] += WORD_COUNTS[span];
    columns.contentWords.values[row] += CONTENT_COUNTS[span];
    if (window.start + ENDS[span] < start + columns.lengths.values[row]) return;
    quotations.endSentence(tokens.terms.length + TOKEN_ENDS[span]);
    columns.quotedTokens.values[row] = quotations.quotedTokens;
    columns.forms.values[row] |= quotations.form;
  }

  /** Follows the quotation marks, and returns the fingerprint with the marks that mean something. */
  private readMarks(span: number, firstToken: number, before: number): number {
    const following = UNITS[ENDS[span]];
    UNITS[ENDS[span]] = 0x20;
    let fingerprint = before | 0;
    for (let mark = span > 0 ? MARK_ENDS[span - 1] : 0; mark < MARK_ENDS[span]; mark++) {
      const at = MARKS[mark] & 0xffff;
      const token = MARKS[mark] >> 16;
      const kind = KINDS[UNITS[at]];
      if (kind === QUOTE) {
        mark += this.quotations.read(at, this.tables.tokens.terms.length + token) - 1;
      } else if (kind === SYMBOL || (kind !== UNSPACED && opensFigure(UNITS[at + 1]))) {
        // "-5" is not "5", nor "1.5" "1-5", nor "$5" "€5".
        fingerprint = mixFingerprint(fingerprint, ((token - firstToken) << 16) | UNITS[at]);
      }
    }
    UNITS[ENDS[span]] = following;
    return fingerprint;
  }
}
