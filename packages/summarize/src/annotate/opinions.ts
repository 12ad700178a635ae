import { type Corpus, rowOf } from "@crestline/text";
import { builtInVectorsFor } from "@crestline/vectors";
import { glossaryOf, Mark } from "../claims/glossary.ts";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { sentenceFrequencies } from "../similarity/tfidf.ts";

/** 1 for praise, −1 for a complaint, 0 for neither, and halves where a bare negation leaves doubt. */
export type PolarityOf = (sentence: number) => number;

/** Reviews have more words of opinion than this, and news far fewer. */
const MIN_OPINION_SHARE = 0.025;
/** Reports of a disaster have such words too, but in longer sentences. */
const MAX_MEAN_WORDS = 24;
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
  return Math.max(-1, Math.min(1, sum));
}

/** Each sentence's polarity, if the documents are reviews or other opinions. */
export const opinionsOf = derived(async ({ corpus }: Run): Promise<PolarityOf | undefined> => {
  if (corpus.documents.length < MIN_DOCUMENTS) return undefined;
  if (corpus.totalWords > MAX_MEAN_WORDS * corpus.size) return undefined;
  let [opinions, words] = [0, 0];
  for (let i = 0; i < corpus.size; i += Math.ceil(corpus.size / SAMPLE_SENTENCES)) {
    for (const mark of marksIn(corpus, i))
      opinions += Number((mark & OPINION) !== 0 && !(mark & Mark.toll));
    words += corpus.words[i];
  }
  if (opinions <= MIN_OPINION_SHARE * words) return undefined;
  const known = new Int8Array(corpus.size);
  return (sentence) => {
    known[sentence] ||= 3 + 2 * polarityOf(marksIn(corpus, sentence));
    return (known[sentence] - 3) / 2;
  };
});

/** Those of a sentence's terms that are no words of opinion. */
function subjectsOf(
  corpus: Corpus,
  sentence: number,
  terms = rowOf(corpus.sets, sentence),
): Uint32Array {
  const glossary = glossaryOf(corpus.languages[corpus.documentOf[sentence]]);
  return terms.filter((term) => !(glossary.marksOfStem(corpus.stems[term]) & OPINION));
}

/** Among so many sentences, "Love it" is the commonest, and would crowd out all that say why. */
const LARGE_PILE = 600;
/** A term in more than this share of the sentences names the product, and no side of it. */
const MAX_ASPECT_SHARE = 0.1;
const MIN_ASPECT_MENTIONS = 4;
/** The least sum of a sentence's aspect weights. */
const MIN_DETAIL = { ofOpinion: 2.5, ofFact: 3.3 };

/**
 * In a large pile of reviews, how much each term names an aspect of the product, from 0 to 1:
 * "battery" does, and "love", "thing" and the product's name do not.
 */
export const aspectWeightsOf = derived(
  async (run: Run): Promise<((term: number) => number) | undefined> => {
    const { corpus } = run;
    const table =
      corpus.size >= LARGE_PILE && (await opinionsOf(run)) && (await builtInVectorsFor(corpus));
    if (!table) return undefined;
    const [vectors, frequencies] = [table.over(corpus), await sentenceFrequencies(run)];
    const glossary = glossaryOf(table.language);
    return (term) => {
      const isOpinion = glossary.marksOfStem(corpus.stems[term]) & OPINION;
      const isShared =
        frequencies[term] >= MIN_ASPECT_MENTIONS &&
        frequencies[term] <= MAX_ASPECT_SHARE * corpus.size;
      return isShared && !isOpinion && !corpus.stopWords[term]
        ? Math.min(1, vectors.ofTerm(term).weight) ** 2
        : 0;
    };
  },
);

/** Tells whether a sentence gives a verdict and little else, where there are plenty that say more. */
export async function bareOpinionTest(run: Run): Promise<(sentence: number) => boolean> {
  const [weightOf, polarityOf] = [await aspectWeightsOf(run), await opinionsOf(run)];
  if (weightOf === undefined) return () => false;
  return (sentence) =>
    rowOf(run.corpus.sets, sentence).reduce((sum, term) => sum + weightOf(term), 0) <
    (polarityOf?.(sentence) ? MIN_DETAIL.ofOpinion : MIN_DETAIL.ofFact);
}

/** Two opinions on one side are the same from this cosine on, or from the lower if they use one word for it. */
const SAME_COSINE = { inOtherWords: 0.5, inOneWord: 0.42 };
const SAME_SHARE = 0.65;

/** Whether two sentences of one polarity give the same praise, or make the same complaint. */
export function areOneOpinion(corpus: Corpus, a: number, b: number, cosine: number): boolean {
  const [own, others] = [rowOf(corpus.sets, a), rowOf(corpus.sets, b)];
  const shared = own.filter((term) => others.includes(term));
  const subjects = subjectsOf(corpus, a, shared).length;
  // Whatever words they use for it, they have their opinion in common.
  if (subjects > 0 && subjects + 1 >= SAME_SHARE * Math.min(own.length, others.length)) return true;
  if (shared.length === subjects) return cosine >= SAME_COSINE.inOtherWords;
  // "I love this thing" adds nothing to any other "love".
  const isBare = Math.min(subjectsOf(corpus, a).length, subjectsOf(corpus, b).length) <= 1;
  return isBare || cosine >= SAME_COSINE.inOneWord;
}
