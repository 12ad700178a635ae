import { Utf16Buffer } from "@crestline/foundation";
import { Column } from "../column.ts";
import { Form } from "../corpus.ts";
import { english } from "../languages/en/index.ts";
import type { Language } from "../languages/language.ts";
import { classify, KINDS, QUOTE, SPACE, SYMBOL, UNSEEN, UNSPACED } from "./alphabet.ts";
import { ENTRY_SHIFT, IS_CONTENT, IS_TERM, type WordTable } from "./lexicon.ts";
import { Quotations } from "./quotations.ts";
import { segmentRun } from "./unspaced.ts";
import { Vocabulary } from "./vocabulary.ts";

// A word is known by two 32-bit hashes, so that a known word costs no string and no comparison.
// The low one has a random seed, so that nobody can craft a word that collides with another.
const LOW_SEED = (Math.random() * 2 ** 32) | 0;
const hashLow = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
const hashHigh = (hash: number, code: number): number => (((hash << 7) | (hash >>> 25)) + code) | 0;

const opensFigure = (code: number): boolean =>
  (code >= 0x30 && code <= 0x39) || (KINDS[code] || classify(code)) === SYMBOL;

/** The sentence being read, as UTF-16 units and a closing space: they read faster than a string. */
const sharedScratch = new Utf16Buffer(8193);

/** Turns sentences into rows of terms, and counts what the methods ask of each sentence. */
export class Tokenizer {
  readonly vocabulary = new Vocabulary();
  readonly tokens = new Column(8192);
  readonly sets = new Column(4096);

  // These describe the sentence last read.
  readonly quotations = new Quotations();
  words = 0;
  contentWords = 0;
  fingerprint = 0;

  // Both are shared with other callers, and so must be out of reach.
  #table: WordTable = this.vocabulary.tableFor(english);
  #scratch = sharedScratch;
  private sentence = 0;
  /** For each term, the last sentence that held it. */
  private readonly lastSeen = new Column(4096);

  useLanguage(language: Language): void {
    this.#table = this.vocabulary.tableFor(language);
  }

  /** Appends a sentence's terms to `tokens` and `sets`. It has no space at either end. */
  read(text: string, start: number, end: number, form: number): void {
    const sentence = text.slice(start, end);
    const { length } = sentence;
    this.#scratch =
      length < sharedScratch.units.length ? sharedScratch : new Utf16Buffer(length + 1);
    this.#scratch.write(sentence);
    this.#scratch.units[length] = 0x20;
    this.tokens.reserve(length);
    this.sets.reserve(length);
    this.lastSeen.length = this.vocabulary.stems.length;
    this.lastSeen.reserve(length);
    this.sentence++;
    this.words = this.contentWords = this.fingerprint = 0;

    this.quotations.beginSentence(
      text,
      start,
      (form & Form.OpensParagraph) !== 0,
      this.tokens.length,
    );
    this.scan(length);
    this.quotations.endSentence(this.tokens.length);
  }

  private scan(length: number): void {
    const { units } = this.#scratch;
    // The text between two spaces is one word, unless it holds a script that has no spaces.
    let chunkStart = 0;
    let tokensBeforeChunk = this.tokens.length;
    let isSegmented = false;

    for (let at = 0; at <= length; ) {
      let kind = KINDS[units[at]];
      if (kind > UNSPACED) {
        const start = at;
        let low = LOW_SEED;
        let high = 0;
        do {
          low = hashLow(low, kind);
          high = hashHigh(high, kind);
          kind = KINDS[units[++at]];
        } while (kind > UNSPACED);
        if (kind === UNSEEN) {
          classify(units[at]);
          at = start;
          continue;
        }
        this.emit(low, high, start, at);
      }
      if (kind === SPACE) {
        if (isSegmented) this.words += this.tokens.length - tokensBeforeChunk;
        else if (at > chunkStart) this.words++;
        chunkStart = ++at;
        tokensBeforeChunk = this.tokens.length;
        isSegmented = false;
      } else if (kind === QUOTE) {
        at += this.quotations.read(units, at, this.tokens.length);
      } else if (kind === UNSPACED) {
        at = this.readUnspaced(at);
        isSegmented = true;
      } else if (kind === UNSEEN) {
        classify(units[at]);
      } else {
        // "-5" is not "5", nor "1.5" "1-5", nor "$5" "€5".
        if (kind === SYMBOL || opensFigure(units[at + 1]))
          this.fingerprint = hashLow(this.fingerprint, units[at]);
        at++;
      }
    }
  }

  private readUnspaced(start: number): number {
    const { units } = this.#scratch;
    let end = start;
    while ((KINDS[units[end]] || classify(units[end])) === UNSPACED) end++;
    segmentRun(this.#scratch.read(start, end), (from, to) => {
      let low = LOW_SEED;
      let high = 0;
      for (let at = start + from; at < start + to; at++) {
        low = hashLow(low, units[at]);
        high = hashHigh(high, units[at]);
      }
      this.emit(low, high, start + from, start + to);
    });
    return end;
  }

  private emit(low: number, high: number, from: number, to: number): void {
    const { tokens, sets, sentence } = this;
    let entry = this.#table.find(low, high);
    if (entry < 0) entry = this.#table.learn(low, high, this.#scratch.read(from, to));
    const term = this.vocabulary.termOf(entry >> ENTRY_SHIFT, ~entry & IS_TERM);
    const lastSeen = this.lastSeen.values;

    tokens.values[tokens.length++] = term;
    // Half of all words are stop words, so a branch here would be mispredicted all the time.
    sets.values[sets.length] = term;
    sets.length += ((lastSeen[term] - sentence) >>> 31) & entry & IS_TERM;
    lastSeen[term] = sentence;
    this.contentWords += (entry & IS_CONTENT) >> 1;
    this.fingerprint = hashHigh(hashLow(this.fingerprint, high), 1);
  }
}
