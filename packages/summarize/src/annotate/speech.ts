// What a sentence of a conversation is worth: decisions first, and never assent or half a sentence.
import {
  type Corpus,
  type Cues,
  Form,
  kindOf,
  languageOf,
  rowOf,
  rowSize,
  sentenceText,
} from "@crestline/text";

/** What a sentence's worth is multiplied by, for what it does. */
const FORCE = { decision: 3.5, outcome: 1.7, commitment: 1.7, supposition: 0.6, smallTalk: 0.2 };
const SCRAP = 0.02;
/** The same for one that is said shortly before someone agrees. */
const AGREED = 1.4;
const AGREEMENT_REACH = 3;
/** The same for each false start, each hesitation in ten words, and each "it" that the listeners understood. */
const RESTART = 0.45;
const HESITATION = 0.65;
const POINTING = 0.75;
/**
 * Transcribers put a stop at every pause, so many a sentence is a mere phrase. The test for one is
 * rough, so it halves a sentence's worth only among this many others, and more among more.
 */
const PHRASE_HALVING = 25;
/** How many terms, filler aside, it takes to settle a matter, to say something, and to be more than courtesy. */
const MIN_TERMS = { toSettle: 2, toState: 3, beyondCourtesy: 5 };
/** A full statement has so many, which make up this share of its words. */
const FULL_TERMS = 8;
const FULL_SHARE = 0.3;
/** A term counts in full if it comes up once in so many sentences, or so often in all. */
const SENTENCES_PER_MENTION = 50;
const MAX_MENTIONS = 12;
const SURVEYED_SENTENCES = 100;
/** What a sentence gets that is typical of the conversation's worth, however many scraps surround it. */
const TYPICAL_PROMINENCE = 2;
const MIN_TYPICAL = 0.1;
/** In an exchange of fewer sentences than this, even a slight statement is worth free room. */
const SHORT_EXCHANGE = 60;

const cuesOf = ({ languages, documentOf }: Corpus, sentence: number): Cues | undefined =>
  languageOf(languages[documentOf[sentence]]).cues;

/** A sentence's terms that are not the filler of speech. */
function topicalTerms(corpus: Corpus, sentence: number): Uint32Array {
  const filler = cuesOf(corpus, sentence)?.filler;
  const isTopical = (stem: string): boolean =>
    !filler?.has(stem) && (stem.length > 1 || stem > "z" || stem <= "9");
  return rowOf(corpus.sets, sentence).filter((term) => isTopical(corpus.stems[term]));
}

function forceOf(corpus: Corpus, sentence: number): number {
  const [cues, text] = [cuesOf(corpus, sentence), sentenceText(corpus, sentence)];
  if (cues === undefined) return 1;
  if (cues.supposition.test(text)) return FORCE.supposition;
  // "Let's skip the slides" settles nothing but the course of the meeting.
  const isSmallTalk = cues.smallTalk.test(text);
  if (cues.decision.test(text)) return isSmallTalk ? 1 : FORCE.decision;
  if (isSmallTalk) return FORCE.smallTalk;
  return (
    (cues.outcome.test(text) ? FORCE.outcome : 1) *
    (cues.commitment.test(text) ? FORCE.commitment : 1)
  );
}

/** Whether a speaker was cut off here, or goes on from where that happened. */
function isHalfSaid(corpus: Corpus, sentence: number): boolean {
  const text = sentenceText(corpus, sentence);
  if (/(?:[,;:—–}-]|…|\.\.\.)$/.test(text)) return true;
  // Some people type without capitals, and then without stops too.
  const opensInLowerCase = (at: number): boolean => /^\p{Ll}+\b/u.test(sentenceText(corpus, at));
  const first = corpus.documentStarts[corpus.documentOf[sentence]];
  return (
    (corpus.forms[sentence] & Form.Terminated) !== 0 &&
    opensInLowerCase(sentence) &&
    !opensInLowerCase(first)
  );
}

/** Whether a sentence of a turn says too much to be filler, however casual its wording is. */
export function hasSubstance(corpus: Corpus, sentence: number): boolean {
  const needed = forceOf(corpus, sentence) > 1 ? MIN_TERMS.toSettle : MIN_TERMS.beyondCourtesy;
  return topicalTerms(corpus, sentence).length >= needed;
}

/** Whether a sentence of a turn is mere assent, a greeting, a question or half a sentence. */
export function isScrapOfSpeech(corpus: Corpus, sentence: number): boolean {
  if (isHalfSaid(corpus, sentence) || /[?？]$/.test(sentenceText(corpus, sentence))) return true;
  const terms = topicalTerms(corpus, sentence).length;
  if (terms < MIN_TERMS.toSettle) return true;
  if (terms >= MIN_TERMS.beyondCourtesy) return false;
  const force = forceOf(corpus, sentence);
  return force <= 1 && (terms < MIN_TERMS.toState || force === FORCE.smallTalk);
}

export function isMostlySpeech(corpus: Corpus): boolean {
  const step = Math.ceil(corpus.size / SURVEYED_SENTENCES);
  let turns = 0;
  for (let i = 0; i < corpus.size; i += step) turns += step * Number(kindOf(corpus, i) === "turn");
  return 2 * turns > corpus.size;
}

/** Tells the terms that only fill speech, if most of a corpus is speech. */
export function fillerTest(corpus: Corpus): ((term: number) => boolean) | undefined {
  if (!isMostlySpeech(corpus)) return undefined;
  const filler = cuesOf(corpus, 0)?.filler;
  return (term) => corpus.stopWords[term] === 1 || filler?.has(corpus.stems[term]) === true;
}

/** From 0 to 1: how fluent and whole a sentence is. */
function clarityOf(corpus: Corpus, sentence: number, others: number): number {
  const [cues, text] = [cuesOf(corpus, sentence), sentenceText(corpus, sentence)];
  if (cues === undefined) return 1;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const isWhole = cues.mainClause.test(text.replace(cues.hesitation, "").replace(cues.opener, ""));
  return (
    RESTART ** count(cues.restart) *
    HESITATION ** (count(cues.hesitation) / Math.max(1, corpus.words[sentence] / 10)) *
    POINTING ** count(cues.pointing) *
    (isWhole ? 1 : 1 / (1 + others / PHRASE_HALVING))
  );
}

/** For each sentence, from 0 to 1: how much it says of what the conversation keeps coming back to. */
function substanceOf(corpus: Corpus, sentences: readonly number[]): number[] {
  const termsOf = sentences.map((sentence) => topicalTerms(corpus, sentence));
  const mentions = new Map<number, number>();
  for (const terms of termsOf)
    for (const term of terms) mentions.set(term, (mentions.get(term) ?? 0) + 1);
  const often = 1 + Math.min(MAX_MENTIONS, sentences.length / SENTENCES_PER_MENTION);
  const weightOf = (term: number): number =>
    Math.min(1, (mentions.get(term) as number) / often) ** 0.5;
  return sentences.map((sentence, place) => {
    const said = termsOf[place].reduce((sum, term) => sum + weightOf(term), 0);
    const share = (said + 0.5) / (rowSize(corpus.tokens, sentence) + 1);
    return Math.min(1, said / FULL_TERMS) ** 1.3 * Math.min(1, share / FULL_SHARE);
  });
}

/** The prominence of a conversation's sentences. Each conversation is its own measure, as some are more halting. */
export function prominenceOfSpeech(corpus: Corpus, sentences: readonly number[]): number[] {
  const assents = sentences.map((i) => cuesOf(corpus, i)?.assent.test(sentenceText(corpus, i)));
  const worths = substanceOf(corpus, sentences).map((substance, place) => {
    const sentence = sentences[place];
    if (isScrapOfSpeech(corpus, sentence)) return SCRAP * Math.max(substance, SCRAP);
    const isAgreed = assents.slice(place + 1, place + 1 + AGREEMENT_REACH).includes(true);
    const manner = forceOf(corpus, sentence) * clarityOf(corpus, sentence, sentences.length);
    return substance * manner * (isAgreed ? AGREED : 1);
  });
  const total = worths.reduce((sum, worth) => sum + worth, 0);
  const typical = Math.max(MIN_TYPICAL, worths.reduce((sum, worth) => sum + worth ** 2, 0) / total);
  const strictness = Math.min(1, sentences.length / SHORT_EXCHANGE) ** 2;
  return worths.map((worth) => {
    const relative = (TYPICAL_PROMINENCE * worth) / typical;
    return relative < 1 ? relative ** strictness : relative;
  });
}
