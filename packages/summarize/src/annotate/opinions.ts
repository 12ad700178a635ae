import { type Corpus, Form, rowOf, sentenceText, tokenBounds } from "@crestline/text";
import { builtInVectorsFor } from "@crestline/vectors";
import { glossaryOf, Mark } from "../claims/glossary.ts";
import { type TermMarks, termMarksOf } from "../claims/marks.ts";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { sentenceFrequencies } from "../similarity/tfidf.ts";

/** 1 for praise, −1 for a complaint, 0 for neither, and halves where a bare negation leaves doubt. */
export type PolarityOf = (sentence: number) => number;

/** Reviews have more words of opinion than this, and news far fewer. */
const MIN_OPINION_SHARE = 0.022;
/** Reports of a disaster have such words too, but in longer sentences. */
const MAX_MEAN_WORDS = 24;
const SAMPLE_SENTENCES = 48;
const MIN_DOCUMENTS = 3;
/** A negation turns an opinion among so many words after it. */
const NEGATION_REACH = 4;
/** "It does not fit" is a complaint, though less surely than "It is bad". */
const BARE_NEGATION = -0.5;
/** "It is great, but…" goes on to a complaint, whether or not its words are known for one. */
const CONCEDED = -0.5;
const OPINION = Mark.praise | Mark.complaint;

const MAX_REVIEW_WORDS = 200;

/** Whether opinions are short enough to have one verdict each. An article about a product weighs many. */
export const areReviews = ({ totalWords, documents }: Corpus): boolean =>
  totalWords <= MAX_REVIEW_WORDS * documents.length;

const clamp = (value: number): number => Math.max(-1, Math.min(1, value));

function sentencesIn({ documentStarts }: Corpus, document: number): number[] {
  const [from, to] = [documentStarts[document], documentStarts[document + 1]];
  return Array.from({ length: to - from }, (_, place) => from + place);
}

/** The marks of the token at `at`: by its stem, or as it is written where that leaves doubt. */
function marksAt(corpus: Corpus, byStem: number, sentence: number, at: number): number {
  if (!(byStem & Mark.lookalike)) return byStem;
  const text = sentenceText(corpus, sentence);
  const [from, to] = tokenBounds(text).slice(2 * (at - corpus.tokens.offsets[sentence]));
  const glossary = glossaryOf(corpus.languages[corpus.documentOf[sentence]]);
  return glossary.lookUp(text.slice(from, to)).marks;
}

function polarityOf(corpus: Corpus, marks: TermMarks, sentence: number): number {
  const { offsets, terms } = corpus.tokens;
  const [column, isReview] = [marks.in(sentence), areReviews(corpus)];
  let [sum, negatedAt] = [0, -Infinity];
  for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
    const mark = marksAt(corpus, column.of(terms[at]), sentence, at);
    if (mark & Mark.negation) {
      negatedAt = at;
      sum += BARE_NEGATION;
    } else if (isReview && mark & Mark.contrast) {
      [sum, negatedAt] = [sum > 0 ? CONCEDED : 0, -Infinity];
    } else if (mark & OPINION) {
      const value = mark & Mark.praise ? 1 : -1;
      sum += at - negatedAt <= NEGATION_REACH ? -value - BARE_NEGATION : value;
      negatedAt = -Infinity;
    }
  }
  return clamp(sum);
}

/** 1 if a term is a word of praise, −1 if of complaint, and else 0. */
export function polarityOfTerm({ languages, stems }: Corpus, term: number): number {
  const marks = glossaryOf(languages[0]).marksOfStem(stems[term]);
  if (marks & Mark.lookalike) return 0;
  return marks & Mark.praise ? 1 : marks & Mark.complaint ? -1 : 0;
}

export const isOpinionWord = ({ languages }: Corpus, written: string): boolean =>
  (glossaryOf(languages[0]).lookUp(written).marks & OPINION) !== 0;

function isOpinionated(corpus: Corpus, marks: TermMarks): boolean {
  const { size, tokens, words } = corpus;
  const { offsets, terms } = tokens;
  let [opinions, total] = [0, 0];
  for (let i = 0; i < size; i += Math.ceil(size / SAMPLE_SENTENCES)) {
    const column = marks.in(i);
    for (let at = offsets[i], end = offsets[i + 1]; at < end; at++) {
      const mark = marksAt(corpus, column.of(terms[at]), i, at);
      if (mark & OPINION && !(mark & Mark.toll)) opinions++;
    }
    total += words[i];
  }
  return opinions > MIN_OPINION_SHARE * total;
}

/** Each sentence's polarity, if the documents are reviews or other opinions. */
export const opinionsOf = derived(async (run: Run): Promise<PolarityOf | undefined> => {
  const { corpus } = run;
  if (corpus.documents.length < MIN_DOCUMENTS) return undefined;
  if (corpus.totalWords > MAX_MEAN_WORDS * corpus.size) return undefined;
  const marks = await termMarksOf(run);
  if (!isOpinionated(corpus, marks)) return undefined;
  const known = new Int8Array(corpus.size);
  return (sentence) => {
    known[sentence] ||= 3 + 2 * polarityOf(corpus, marks, sentence);
    return (known[sentence] - 3) / 2;
  };
});

const RATING = /(?:rating|stars)$/i;
/** Out of five stars. Three are a complaint, since most buyers give five. */
const STARS = { neutral: 3.5, toPlain: 1.5 };
/** A review's sentences add up to this much if its words leave no doubt. */
const PLAIN_SUM = 2;

/** Each review's rating, scaled to five stars. NaN if it has none. */
function starsOf({ documents }: Corpus): number[] {
  const ratings = documents.map(({ metadata = {} }) => {
    const field = Object.keys(metadata).find((name) => RATING.test(name));
    return Number.parseFloat(String(field && metadata[field]));
  });
  const top = [5, 10, 100].find((scale) => !ratings.some((rating) => rating > scale));
  return ratings.map((rating) => (5 * rating) / (top ?? Number.NaN));
}

/** Each review's verdict from −1 to 1: by its rating, or else by its words. */
export const verdictsOf = derived(
  async (run: Run): Promise<((document: number) => number) | undefined> => {
    const polarityOf = await opinionsOf(run);
    if (polarityOf === undefined) return undefined;
    const stars = starsOf(run.corpus);
    return (document) =>
      clamp(
        stars[document] > 0
          ? (stars[document] - STARS.neutral) / STARS.toPlain
          : sentencesIn(run.corpus, document).reduce((sum, i) => sum + polarityOf(i), 0) /
              PLAIN_SUM,
      );
  },
);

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
const LARGE_PILE = { usual: 600, ofReviews: 200 };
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
    const hasDetail = areReviews(corpus) && corpus.size >= 2 * corpus.documents.length;
    const large = hasDetail ? LARGE_PILE.ofReviews : LARGE_PILE.usual;
    const table =
      corpus.size >= large && (await opinionsOf(run)) && (await builtInVectorsFor(corpus));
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

/** Whether there are so many reviews that a summary can be choosy about their sentences. */
export const hasPlentyOfReviews = async (run: Run): Promise<boolean> =>
  areReviews(run.corpus) && (await aspectWeightsOf(run)) !== undefined;

/** A start in lower case, a run of marks, a sentence that goes on after its stop, or shouting. */
const HASTY = /^\p{Ll}+\b|[!?.]{2}|[!?.] ?\p{Ll}{2}|\p{Ll}[!?.]\p{Lu}|(?:\p{Lu}{2,} ){3}/u;

const isHasty = (corpus: Corpus, sentence: number): boolean =>
  !(corpus.forms[sentence] & Form.Terminated) || HASTY.test(sentenceText(corpus, sentence));

/** Tells why a sentence of a review should not speak for the reviews, if it should not. */
export async function reviewObjection(run: Run): Promise<(sentence: number) => string | undefined> {
  const { corpus } = run;
  const [polarityOf, verdictOf] = [await opinionsOf(run), await verdictsOf(run)];
  if (!polarityOf || !verdictOf) return () => undefined;
  const weightOf = await aspectWeightsOf(run);
  const concessionsIn = new Map<number, (sentence: number) => boolean>();

  /** Praise often has no word for it, as in "It works fine". So a plain complaint is told only by what complains. */
  const concessionTest = (document: number): ((sentence: number) => boolean) => {
    const verdict = areReviews(corpus) ? verdictOf(document) : 0;
    if (verdict === -1 && sentencesIn(corpus, document).some((i) => polarityOf(i) < 0))
      return (sentence) => polarityOf(sentence) >= 0;
    // Among a few reviews, the one flaw that a happy buyer names is worth knowing.
    const isPlain = weightOf ? verdict < 0 || verdict === 1 : verdict <= -0.5;
    return (sentence) => isPlain && verdict * polarityOf(sentence) < 0;
  };

  return (sentence) => {
    const document = corpus.documentOf[sentence];
    const concedes = concessionsIn.get(document) ?? concessionTest(document);
    concessionsIn.set(document, concedes);
    if (concedes(sentence)) return "Does not give its own review's verdict.";
    // The rest can be asked only where there are plenty to choose from.
    if (weightOf === undefined) return undefined;
    if (areReviews(corpus) && isHasty(corpus, sentence)) return "Is written in haste.";
    const detail = rowOf(corpus.sets, sentence).reduce((sum, term) => sum + weightOf(term), 0);
    return detail < (polarityOf(sentence) ? MIN_DETAIL.ofOpinion : MIN_DETAIL.ofFact)
      ? "Gives a verdict, and no reason."
      : undefined;
  };
}

/** Two opinions on one side are the same from this cosine on, or from the lower if they use one word for it. */
const SAME_COSINE = { inOtherWords: 0.5, inOneWord: 0.42 };
const SAME_SHARE = 0.65;

/** Whether two sentences have a word of opinion in common. */
export function shareOpinionWord(corpus: Corpus, a: number, b: number): boolean {
  const shared = rowOf(corpus.sets, a).filter((term) => rowOf(corpus.sets, b).includes(term));
  return subjectsOf(corpus, a, shared).length < shared.length;
}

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
