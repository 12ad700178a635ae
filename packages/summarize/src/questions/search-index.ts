import { type Corpus, Form, headingOf, positionOf, type TermRows } from "@crestline/text";
import { derived } from "../derived.ts";
import { transposed } from "../numeric/postings.ts";
import type { Run } from "../run.ts";
import { postingsOf } from "../similarity/postings.ts";
import { type Labels, labelsOf } from "./labels.ts";

// A passage ends with the paragraph that brings it to the first length, and anywhere past the second.
const MIN_PASSAGE_WORDS = 80;
const MAX_PASSAGE_WORDS = 250;

/** What a query is looked up in. Terms that only labels have are numbered after the corpus's own. */
export interface SearchIndex extends Labels {
  /** The number of each stem that is no stop word. */
  readonly termOf: ReadonlyMap<string, number>;
  readonly stopWordOf: ReadonlyMap<string, number>;
  readonly stems: readonly string[];
  /** For each of the corpus's terms, the sentences that hold it. */
  readonly sentencesWith: TermRows;
  /** For each term, the labels that hold it. */
  readonly labelsWith: TermRows;
  /** Label `l` is that of the sentences `labelStarts[l] .. labelStarts[l + 1]`. */
  readonly labelStarts: Uint32Array;
  /** Passage `p` is the sentences `passageStarts[p] .. passageStarts[p + 1]`. */
  readonly passageStarts: Uint32Array;
  readonly passageOf: Uint32Array;
}

/** Cuts the documents into stretches of a paragraph or a few, none of which crosses a heading. */
function passagesOf(corpus: Corpus): Uint32Array {
  const passageOf = new Uint32Array(corpus.size);
  for (let sentence = 0, passage = -1, words = 0; sentence < corpus.size; sentence++) {
    const enough =
      corpus.forms[sentence] & Form.OpensParagraph ? MIN_PASSAGE_WORDS : MAX_PASSAGE_WORDS;
    if (
      words >= enough ||
      positionOf(corpus, sentence) === 0 ||
      headingOf(corpus, sentence) !== headingOf(corpus, sentence - 1)
    ) {
      passage++;
      words = 0;
    }
    passageOf[sentence] = passage;
    words += corpus.words[sentence];
  }
  return passageOf;
}

/** Where each run of a rising column starts, and then the column's end. */
function startsOf(column: Uint32Array): Uint32Array {
  const starts = new Uint32Array((column.at(-1) ?? -1) + 2);
  for (let row = 0; row < column.length; row++) starts[column[row] + 1] = row + 1;
  return starts;
}

export const searchIndex = derived(async (run: Run): Promise<SearchIndex> => {
  const { corpus, pace } = run;
  const stems = [...corpus.stems];
  const termOf = new Map<string, number>();
  const stopWordOf = new Map<string, number>();
  await pace.over(stems.length, 8192, (from, to) => {
    for (let term = from; term < to; term++)
      (corpus.stopWords[term] === 0 ? termOf : stopWordOf).set(stems[term], term);
  });
  const { labelOf, labels } = await labelsOf(run, (stem) => {
    const term = termOf.get(stem) ?? stems.push(stem) - 1;
    termOf.set(stem, term);
    return term;
  });
  const passageOf = passagesOf(corpus);
  return {
    termOf,
    stopWordOf,
    stems,
    labelOf,
    labels,
    sentencesWith: await postingsOf(run),
    labelsWith: await transposed(labels, stems.length, pace),
    labelStarts: startsOf(labelOf),
    passageStarts: startsOf(passageOf),
    passageOf,
  };
});
