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
  termOf(lexeme: number, stopWord: number): number {
    const known = lexeme < this.termsByLexeme.length ? this.termsByLexeme[lexeme] : 0;
    return known === 0 ? this.add(lexeme, stopWord) : known - 1;
  }

  termOfStem(stem: string, stopWord: number): number {
    return this.termOf(this.#lexicon.intern(stem, stopWord === 1), stopWord);
  }

  /** Adds a term that is known to be new. Nothing will find it by its stem. */
  append(stem: string, stopWord: number): number {
    this.stopWords.push(stopWord);
    this.lastSeen.push(0);
    return this.stems.push(stem) - 1;
  }

  private add(lexeme: number, stopWord: number): number {
    const { stems } = this.#lexicon;
    if (lexeme >= this.termsByLexeme.length) {
      const grown = new Int32Array(Math.max(stems.length + 2048, 2 * this.termsByLexeme.length));
      grown.set(this.termsByLexeme);
      this.termsByLexeme = grown;
    }
    const term = this.append(stems[lexeme], stopWord);
    this.termsByLexeme[lexeme] = term + 1;
    return term;
  }
}
