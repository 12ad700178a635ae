import { type Corpus, rowOf } from "@crestline/text";
import { glossaryOf, Mark } from "../claims/glossary.ts";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";

/** 1 for praise, −1 for a complaint, and 0 for neither. */
export type PolarityOf = (sentence: number) => number;

/** Reviews have more words of opinion than this, and news far fewer. */
const MIN_OPINION_SHARE = 0.025;
const SAMPLE_SENTENCES = 48;
const MIN_DOCUMENTS = 3;
/** A negation turns an opinion among so many words after it. */
const NEGATION_REACH = 4;
/** "It does not fit" is a complaint, though less surely than "It is bad". */
const BARE_NEGATION = -0.5;
const OPINION = Mark.praise | Mark.complaint;

/** The marks of each of a sentence's tokens. */
function marksIn(corpus: Corpus, sentence: number): number[] {
  const { offsets, terms } = corpus.tokens;
  const glossary = glossaryOf(corpus.languages[corpus.documentOf[sentence]]);
  const marks: number[] = [];
  for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++)
    marks.push(glossary.marksOfStem(corpus.stems[terms[at]]));
  return marks;
}

function polarityOf(marks: readonly number[]): number {
  let [sum, negatedAt] = [0, -Infinity];
  for (const [at, mark] of marks.entries()) {
    if (mark & Mark.negation) {
      negatedAt = at;
      sum += BARE_NEGATION;
    } else if (mark & OPINION) {
      const value = mark & Mark.praise ? 1 : -1;
      sum += at - negatedAt <= NEGATION_REACH ? -value - BARE_NEGATION : value;
      negatedAt = -Infinity;
    }
  }
  return Math.sign(sum);
}

/** Each sentence's polarity, if the documents are reviews or other opinions. */
export const opinionsOf = derived(async ({ corpus }: Run): Promise<PolarityOf | undefined> => {
  if (corpus.documents.length < MIN_DOCUMENTS) return undefined;
  let [opinions, words] = [0, 0];
  for (let i = 0; i < corpus.size; i += Math.ceil(corpus.size / SAMPLE_SENTENCES)) {
    for (const mark of marksIn(corpus, i)) opinions += Number((mark & OPINION) !== 0);
    words += corpus.words[i];
  }
  if (opinions <= MIN_OPINION_SHARE * words) return undefined;
  const known = new Int8Array(corpus.size);
  return (sentence) => {
    known[sentence] ||= 2 + polarityOf(marksIn(corpus, sentence));
    return known[sentence] - 2;
  };
});

/** How many terms two sentences share, words of opinion aside. */
export function sharedSubjects(corpus: Corpus, a: number, b: number): number {
  const glossary = glossaryOf(corpus.languages[corpus.documentOf[a]]);
  const others = rowOf(corpus.sets, b);
  let shared = 0;
  for (const term of rowOf(corpus.sets, a))
    if (others.includes(term) && !(glossary.marksOfStem(corpus.stems[term]) & OPINION)) shared++;
  return shared;
}
