import {
  ENTRY,
  ENTRY_SHIFT,
  IS_CONTENT,
  IS_TERM,
  SLOT,
  SPELLING,
  slotOf,
} from "@crestline/kernels/words";
import { normalizeWord } from "../characters.ts";
import { Column } from "../column.ts";
import type { Language } from "../languages/language.ts";

/** Longer strings are identifiers or noise, and stemming them only costs time. */
const MAX_STEMMED_LENGTH = 40;
/** A long-lived process starts a new lexicon past this many word types, to bound its memory. */
const MAX_SHARED_WORDS = 200_000;

/** The same whatever the case, and whether or not accents are composed. */
function hashOfSpelling(written: string): number {
  const word = written.normalize().toLowerCase();
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash;
}

/** One language's word types by their 64-bit hash. */
export class WordTable {
  slots = new Int32Array(SLOT << 12);
  /** The slots in use, the oldest first. */
  private filled = new Column();

  constructor(
    readonly language: Language,
    private readonly lexicon: Lexicon,
  ) {}

  has(low: number, high: number): boolean {
    return this.slots[slotOf(this.slots, low, high) + ENTRY] !== 0;
  }

  /** Does the work that is needed once for each word type. */
  learn(low: number, high: number, written: string): void {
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
    if (this.filled.length * 2 * SLOT >= this.slots.length) this.grow();
    this.store(low, high, entry, hashOfSpelling(written));
    lexicon.words++;
  }

  private store(low: number, high: number, entry: number, spelling: number): void {
    const { slots } = this;
    const at = slotOf(slots, low, high);
    slots[at] = low;
    slots[at + 1] = high;
    slots[at + ENTRY] = entry;
    slots[at + SPELLING] = spelling;
    this.filled.push(at);
  }

  /** Words move in the order in which they came, so the commonest are found at the first try. */
  private grow(): void {
    const old = this.slots;
    const order = this.filled.view();
    this.slots = new Int32Array(2 * old.length);
    this.filled = new Column(2 * order.length);
    for (const at of order) this.store(old[at], old[at + 1], old[at + ENTRY], old[at + SPELLING]);
  }
}

/**
 * Every word type that this thread has met, so that later calls stem nothing twice. Lexemes are
 * numbered by the thread's history; each corpus renumbers them, so results never depend on it.
 */
export class Lexicon {
  private static current = new Lexicon();

  /** Lexeme 0 stands for a word that is not known. */
  readonly stems: string[] = [""];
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
