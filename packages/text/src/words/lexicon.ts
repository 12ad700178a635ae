import { normalizeWord } from "../characters.ts";
import type { Language } from "../languages/language.ts";

/** A word's entry is `lexeme << ENTRY_SHIFT`, plus these bits. */
export const ENTRY_SHIFT = 2;
export const IS_TERM = 1;
export const IS_CONTENT = 2;

/** Longer strings are identifiers or noise, and stemming them only costs time. */
const MAX_STEMMED_LENGTH = 40;
/** A long-lived process starts a new lexicon past this many word types, to bound its memory. */
const MAX_SHARED_WORDS = 200_000;

const SLOT = 4;

/** One language's word types by their 64-bit hash. A slot is `[low, high, entry, in use]`. */
export class WordTable {
  private slots = new Int32Array(SLOT << 12);
  private count = 0;

  constructor(
    readonly language: Language,
    private readonly lexicon: Lexicon,
  ) {}

  /** The entry of a known word, or −1. */
  find(low: number, high: number): number {
    const at = this.slotOf(low, high);
    return this.slots[at + 3] === 0 ? -1 : this.slots[at + 2];
  }

  /** Does the work that is needed once for each word type, and returns its entry. */
  learn(low: number, high: number, written: string): number {
    const { language, lexicon } = this;
    const word = normalizeWord(written);
    let entry: number;
    if (word === "" || language.stopWords.has(word)) {
      entry = lexicon.intern(word, true) << ENTRY_SHIFT;
    } else if (word.length > MAX_STEMMED_LENGTH || /\d/.test(word)) {
      entry = (lexicon.intern(word, false) << ENTRY_SHIFT) | IS_TERM;
    } else {
      const kind = language.isContentWord(word) ? IS_TERM | IS_CONTENT : IS_TERM;
      entry = (lexicon.intern(language.stem(word), false) << ENTRY_SHIFT) | kind;
    }
    if (++this.count * 2 * SLOT > this.slots.length) this.grow();
    this.store(low, high, entry);
    lexicon.words++;
    return entry;
  }

  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    let at = (low ^ (low >>> 15)) & mask;
    while (slots[at + 3] !== 0 && (slots[at] !== low || slots[at + 1] !== high))
      at = (at + SLOT) & mask;
    return at;
  }

  private store(low: number, high: number, entry: number): void {
    const at = this.slotOf(low, high);
    this.slots[at] = low;
    this.slots[at + 1] = high;
    this.slots[at + 2] = entry;
    this.slots[at + 3] = 1;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 3] !== 0) this.store(old[at], old[at + 1], old[at + 2]);
    }
  }
}

/**
 * Every word type that this thread has met, so that later calls stem nothing twice. Lexemes are
 * numbered by the thread's history; each corpus renumbers them, so results never depend on it.
 */
export class Lexicon {
  private static current = new Lexicon();

  readonly stems: string[] = [];
  words = 0;
  private readonly termLexemes = new Map<string, number>();
  private readonly stopLexemes = new Map<string, number>();
  private readonly tables = new Map<Language, WordTable>();

  static shared(): Lexicon {
    const { words, stems } = Lexicon.current;
    if (Math.max(words, stems.length) > MAX_SHARED_WORDS) Lexicon.current = new Lexicon();
    return Lexicon.current;
  }

  tableFor(language: Language): WordTable {
    const table = this.tables.get(language) ?? new WordTable(language, this);
    this.tables.set(language, table);
    return table;
  }

  intern(stem: string, isStopWord: boolean): number {
    const lexemes = isStopWord ? this.stopLexemes : this.termLexemes;
    let lexeme = lexemes.get(stem);
    if (lexeme === undefined) {
      lexeme = this.stems.push(stem) - 1;
      lexemes.set(stem, lexeme);
    }
    return lexeme;
  }
}
