import {
  ENTRY_SHIFT,
  IS_TERM,
  NEW_ENTRIES,
  TOKEN_ENDS,
  type WordKernels,
} from "@crestline/kernels/words";
import { Column } from "../column.ts";
import type { Language } from "../languages/language.ts";
import { Lexicon, type WordTable } from "./lexicon.ts";

/** Room for the new words of a few documents. */
const SPARE_LEXEMES = 2048;

/** One corpus's terms, numbered by first use. */
export class Vocabulary {
  /** It holds the words of other callers too, so nothing that inspects a corpus may reach it. */
  readonly #lexicon = Lexicon.shared();
  readonly stems: string[] = [];
  readonly stopWords = new Column(2048);
  /** How many sentences have been read. */
  sentence = 0;
  /** For each term, the last sentence that held it. */
  private readonly lastSeen = new Column(2048);
  private readonly numbers = new Column(0);

  /** For each lexeme, its term plus one; 0 if it has none yet. */
  private get termsByLexeme(): Uint32Array {
    const { length } = this.#lexicon.stems;
    if (this.numbers.length >= length) return this.numbers.values;
    return this.numbers.cover(length + SPARE_LEXEMES);
  }

  tableFor(language: Language): WordTable {
    return this.#lexicon.tableFor(language);
  }

  /** Gives the tokens of the last scan their terms, unless the table lacks one of them. */
  findTerms(kernels: WordKernels, spans: number, { slots }: WordTable): boolean {
    const { stems } = this;
    const lastSeen = this.lastSeen.cover(stems.length + TOKEN_ENDS[spans - 1]);
    const added = kernels.findTerms(spans, slots, this.termsByLexeme, lastSeen, stems.length);
    for (let i = 0; i < added; i++)
      this.append(this.#lexicon.stems[NEW_ENTRIES[i] >> ENTRY_SHIFT], ~NEW_ENTRIES[i] & IS_TERM);
    return added >= 0;
  }

  /** `stopWord` is 1 or 0. */
  termOfStem(stem: string, stopWord: number): number {
    const lexeme = this.#lexicon.intern(stem, stopWord === 1);
    const terms = this.termsByLexeme;
    terms[lexeme] ||= this.append(this.#lexicon.stems[lexeme], stopWord) + 1;
    return terms[lexeme] - 1;
  }

  /** Adds a term that is known to be new. Nothing will find it by its stem. */
  append(stem: string, stopWord: number): number {
    this.stopWords.push(stopWord);
    return this.stems.push(stem) - 1;
  }
}
