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

/** The lexicon's entry for each token of the last scan. */
const ENTRIES = new Int32Array(LOWS.length);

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
    this.words += counts.words;
    this.readMarks();
    this.findEntries(from, counts.tokens);
    this.append(counts.tokens);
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

  /** Fills `ENTRIES`. This loop is kept short, so that the rare words wait for memory together. */
  private findEntries(from: number, count: number): void {
    const table = this.#table;
    let { fingerprint } = this;
    let wordAt: ((token: number) => string) | undefined;
    for (let token = 0; token < count; token++) {
      const { slots } = table;
      const slot = slotOf(slots, LOWS[token], HIGHS[token]);
      const entry = slots[slot + ENTRY];
      if (entry === 0) {
        wordAt ??= tokenReader(from);
        table.learn(LOWS[token], HIGHS[token], wordAt(token));
        token--;
        continue;
      }
      ENTRIES[token] = entry;
      fingerprint = mix(fingerprint, slots[slot + SPELLING]);
    }
    this.fingerprint = fingerprint;
  }

  private append(count: number): void {
    const { vocabulary } = this;
    vocabulary.reserve(count);
    const { termsByLexeme, sentence } = vocabulary;
    const lastSeen = vocabulary.lastSeen.values;
    const tokens = this.tokens.reserve(count);
    const sets = this.sets.reserve(count);
    const base = this.tokens.length;
    let { contentWords } = this;
    for (let token = 0; token < count; token++) {
      const entry = ENTRIES[token];
      const lexeme = entry >> ENTRY_SHIFT;
      const term = termsByLexeme[lexeme] - 1;
      tokens[base + token] = term < 0 ? vocabulary.add(lexeme, ~entry & IS_TERM) : term;
      contentWords += (entry & IS_CONTENT) >> 1;
    }
    let setEnd = this.sets.length;
    for (let token = 0; token < count; token++) {
      const term = tokens[base + token];
      // Half of all words are stop words, so a branch here would be mispredicted all the time.
      sets[setEnd] = term;
      setEnd += ((lastSeen[term] - sentence) >>> 31) & ENTRIES[token] & IS_TERM;
      lastSeen[term] = sentence;
    }
    this.tokens.length = base + count;
    this.sets.length = setEnd;
    this.contentWords = contentWords;
  }
}
