import { Column } from "../column.ts";
import { Form } from "../corpus.ts";
import { english } from "../languages/en/index.ts";
import type { Language } from "../languages/language.ts";
import { type TextWindow, UNITS, WINDOW_LENGTH } from "../window.ts";
import { KINDS, QUOTE, SYMBOL, UNSPACED } from "./alphabet.ts";
import {
  ENTRY,
  ENTRY_SHIFT,
  IS_CONTENT,
  IS_TERM,
  SPELLING,
  slotOf,
  type WordTable,
} from "./lexicon.ts";
import { Quotations } from "./quotations.ts";
import { counts, HIGHS, hashHigh, LOWS, MARKS, scan, tokenReader } from "./scanner.ts";
import type { Vocabulary } from "./vocabulary.ts";

const mix = (fingerprint: number, value: number): number =>
  hashHigh(Math.imul(fingerprint ^ value, 0x01000193), 1);

const opensFigure = (code: number): boolean =>
  (code >= 0x30 && code <= 0x39) || KINDS[code] === SYMBOL;

/** Where a piece of text that fills the window ends: at a space, if it has one. */
function pieceEnd(text: string, from: number): number {
  const space = text.slice(from, from + WINDOW_LENGTH).lastIndexOf(" ");
  return from + (space > 0 ? space : WINDOW_LENGTH);
}

/** Turns sentences into rows of terms, and counts what the methods ask of each sentence. */
export class Tokenizer {
  readonly tokens = new Column(8192);
  readonly sets = new Column(4096);

  // These describe the sentence last read.
  readonly quotations = new Quotations();
  words = 0;
  contentWords = 0;
  fingerprint = 0;

  /** It holds other callers' words too, and so must be out of reach. */
  #table: WordTable;

  constructor(private readonly vocabulary: Vocabulary) {
    this.#table = vocabulary.tableFor(english);
  }

  useLanguage(language: Language): void {
    this.#table = this.vocabulary.tableFor(language);
  }

  /** Appends a sentence's terms to `tokens` and `sets`. It has no space at either end. */
  read(window: TextWindow, start: number, end: number, form: number): void {
    this.vocabulary.sentence++;
    this.words = this.contentWords = this.fingerprint = 0;
    this.quotations.beginSentence(
      window,
      start,
      (form & Form.OpensParagraph) !== 0,
      this.tokens.length,
    );
    // Only a caller's own unit can be longer than the window.
    for (let from = start; from < end; ) {
      const to = end - from <= WINDOW_LENGTH ? end : pieceEnd(window.text, from);
      window.cover(from, to);
      this.readUnits(from - window.start, to - window.start);
      from = to;
    }
    this.quotations.endSentence(this.tokens.length);
  }

  private readUnits(from: number, to: number): void {
    const following = UNITS[to];
    UNITS[to] = 0x20;
    scan(from, to);
    this.#table.prefetch(LOWS, counts.tokens);
    this.words += counts.words;
    this.readMarks();

    const { tokens } = counts;
    this.tokens.reserve(tokens);
    this.sets.reserve(tokens);
    let next = this.appendKnown(0, tokens);
    if (next < tokens) {
      const wordAt = tokenReader(from);
      for (; next < tokens; next = this.appendKnown(next, tokens)) this.learn(next, wordAt);
    }
    UNITS[to] = following;
  }

  /** Follows the quotation marks, and adds the marks that mean something to the fingerprint. */
  private readMarks(): void {
    for (let mark = 0; mark < counts.marks; mark++) {
      const at = MARKS[mark] & 0xffff;
      const token = MARKS[mark] >> 16;
      const kind = KINDS[UNITS[at]];
      if (kind === QUOTE) {
        mark += this.quotations.read(at, this.tokens.length + token) - 1;
      } else if (kind === SYMBOL || (kind !== UNSPACED && opensFigure(UNITS[at + 1]))) {
        // "-5" is not "5", nor "1.5" "1-5", nor "$5" "€5".
        this.fingerprint = mix(this.fingerprint, (token << 16) | UNITS[at]);
      }
    }
  }

  /** Appends the tokens from `first` on, up to one that has no term yet, and returns that. */
  private appendKnown(first: number, tokenCount: number): number {
    const { slots } = this.#table;
    const { termsByLexeme, sentence } = this.vocabulary;
    const tokens = this.tokens.values;
    const sets = this.sets.values;
    const lastSeen = this.vocabulary.lastSeen.values;
    const base = this.tokens.length - first;
    let { contentWords, fingerprint } = this;
    let setEnd = this.sets.length;
    let token = first;
    for (; token < tokenCount; token++) {
      const slot = slotOf(slots, LOWS[token], HIGHS[token]);
      const entry = slots[slot + ENTRY];
      const lexeme = entry >> ENTRY_SHIFT;
      const term = lexeme < termsByLexeme.length ? termsByLexeme[lexeme] - 1 : -1;
      if (term < 0) break;
      tokens[base + token] = term;
      // Half of all words are stop words, so a branch here would be mispredicted all the time.
      sets[setEnd] = term;
      setEnd += ((lastSeen[term] - sentence) >>> 31) & entry & IS_TERM;
      lastSeen[term] = sentence;
      contentWords += (entry & IS_CONTENT) >> 1;
      fingerprint = mix(fingerprint, slots[slot + SPELLING]);
    }
    this.tokens.length = base + token;
    this.sets.length = setEnd;
    this.contentWords = contentWords;
    this.fingerprint = fingerprint;
    return token;
  }

  /** Gives a token its term, and first its entry if this thread has never met the word. */
  private learn(token: number, wordAt: (token: number) => string): void {
    const table = this.#table;
    const entry =
      table.slots[slotOf(table.slots, LOWS[token], HIGHS[token]) + ENTRY] ||
      table.learn(LOWS[token], HIGHS[token], wordAt(token));
    this.vocabulary.termOf(entry >> ENTRY_SHIFT, ~entry & IS_TERM);
  }
}
