import type { Corpus } from "@crestline/text";
import { derived } from "../derived.ts";
import { type Glossary, glossaryOf } from "./glossary.ts";

/** Is set beside the marks, so that a term or a sentence with none is looked up only once. */
const KNOWN = 1 << 30;

/** One glossary's marks for a corpus's terms. */
class Column {
  private readonly marks: Int32Array;

  constructor(
    private readonly stems: readonly string[],
    private readonly glossary: Glossary,
  ) {
    this.marks = new Int32Array(stems.length);
  }

  of(term: number): number {
    this.marks[term] ||= KNOWN | this.glossary.marksOfStem(this.stems[term]);
    return this.marks[term];
  }
}

/** The marks of a corpus's terms, by their stems. They are rougher than a claim's, and need no text. */
export class TermMarks {
  private readonly columns = new Map<string, Column>();
  private readonly bySentence: Int32Array;

  constructor(private readonly corpus: Corpus) {
    this.bySentence = new Int32Array(corpus.size);
  }

  /** As the sentence's language has them. */
  in(sentence: number): Column {
    const { languages, documentOf, stems } = this.corpus;
    const language = languages[documentOf[sentence]];
    let column = this.columns.get(language);
    if (column === undefined) {
      column = new Column(stems, glossaryOf(language));
      this.columns.set(language, column);
    }
    return column;
  }

  /** Those of all its terms but stop words. */
  ofSentence(sentence: number): number {
    if (this.bySentence[sentence] !== 0) return this.bySentence[sentence];
    const { offsets, terms } = this.corpus.sets;
    const column = this.in(sentence);
    let marks = KNOWN;
    for (let at = offsets[sentence], end = offsets[sentence + 1]; at < end; at++)
      marks |= column.of(terms[at]);
    this.bySentence[sentence] = marks;
    return marks;
  }
}

export const termMarksOf = derived(async ({ corpus }) => new TermMarks(corpus));
