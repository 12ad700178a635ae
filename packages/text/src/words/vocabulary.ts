import { Column } from "../column.ts";
import type { Language } from "../languages/language.ts";
import { Lexicon, type WordTable } from "./lexicon.ts";

/** One corpus's terms, numbered by first use. */
export class Vocabulary {
  /** It holds the words of other callers too, so nothing that inspects a corpus may reach it. */
  readonly #lexicon = Lexicon.shared();
  readonly stems: string[] = [];
  readonly stopWords = new Column(2048);
  /** For each term, the last sentence that held it, and the current one. A tokenizer keeps them. */
  readonly lastSeen = new Column(2048);
  sentence = 0;
  /** For each lexeme, its term plus one; 0 if it has none yet. */
  termsByLexeme = new Int32Array();

  tableFor(language: Language): WordTable {
    return this.#lexicon.tableFor(language);
  }

  /** `stopWord` is 1 or 0. */
  termOfStem(stem: string, stopWord: number): number {
    const lexeme = this.#lexicon.intern(stem, stopWord === 1);
    this.reserve(1);
    const known = this.termsByLexeme[lexeme];
    return known === 0 ? this.add(lexeme, stopWord) : known - 1;
  }

  /** Makes room for every lexeme so far, and for `count` more terms. No array moves until they are added. */
  reserve(count: number): void {
    const { length } = this.#lexicon.stems;
    this.lastSeen.reserve(count);
    if (length <= this.termsByLexeme.length) return;
    const grown = new Int32Array(Math.max(length + 2048, 2 * this.termsByLexeme.length));
    grown.set(this.termsByLexeme);
    this.termsByLexeme = grown;
  }

  /** Gives a lexeme its term, after `reserve`. */
  add(lexeme: number, stopWord: number): number {
    const term = this.append(this.#lexicon.stems[lexeme], stopWord);
    this.termsByLexeme[lexeme] = term + 1;
    return term;
  }

  /** Adds a term that is known to be new. Nothing will find it by its stem. */
  append(stem: string, stopWord: number): number {
    this.stopWords.push(stopWord);
    this.lastSeen.push(0);
    return this.stems.push(stem) - 1;
  }
}
