import { Column } from "../column.ts";
import type { Language } from "../languages/language.ts";
import { Lexicon, type WordTable } from "./lexicon.ts";

/** One corpus's terms, numbered by first use. */
export class Vocabulary {
  /** It holds the words of other callers too, so nothing that inspects a corpus may reach it. */
  readonly #lexicon = Lexicon.shared();
  readonly stems: string[] = [];
  readonly stopWords = new Column(2048);
  /** For each term, the last sentence that held it. The tokenizer keeps it. */
  readonly lastSeen = new Column(2048);
  /** For each lexeme, its term plus one; 0 if it has none yet. */
  termsByLexeme = new Int32Array(this.#lexicon.stems.length + 2048);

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

  private add(lexeme: number, stopWord: number): number {
    if (lexeme >= this.termsByLexeme.length) {
      const grown = new Int32Array(2 * lexeme);
      grown.set(this.termsByLexeme);
      this.termsByLexeme = grown;
    }
    this.stopWords.push(stopWord);
    this.lastSeen.push(0);
    this.termsByLexeme[lexeme] = this.stems.push(this.#lexicon.stems[lexeme]);
    return this.stems.length - 1;
  }
}
