// What a sentence of a conversation is worth: decisions first, and never assent or half a sentence.
import { type Corpus, Form, kindOf, languageOf, rowSize, sentenceText } from "@crestline/text";
import type { CorpusVectors } from "@crestline/vectors";
import { clarityOf, FORCE, MIN_STATING_TERMS, type Utterance, utteranceAt } from "./utterance.ts";

/** What a sentence's worth is multiplied by if it is a scrap, or is said shortly before someone agrees. */
const SCRAP = 0.002;
const AGREED = 1.3;
const AGREEMENT_REACH = 3;
/** How many terms, filler aside, it takes to settle a matter, to say something, and to be more than courtesy. */
const MIN_TERMS = { toSettle: MIN_STATING_TERMS, toState: 3, beyondCourtesy: 5 };
/** A full decision or statement has so many specific ones, which make up this share of its words. */
const FULL_TERMS = { ofDecision: 3.3, ofStatement: 4.5 };
const FULL_SHARE = 0.12;
/** A term counts in full if it comes up once in so many sentences, or so often in all. */
const SENTENCES_PER_MENTION = 50;
const MAX_MENTIONS = 12;
const SURVEYED_SENTENCES = 100;
/**
 * A sentence of this worth has this prominence, which earns it a place. Where fewer sentences are
 * that good, the bar falls toward its floor. Below it prominence falls steeply: a short summary beats an idle one.
 */
const PAR = { worth: 0.6, floor: 0.15, prominence: 2.5, sentences: 4 };
const STEEPNESS = 8;
/** It levels off at this much of its worth's share, so that a query can still raise it. */
const TAIL = 0.3;
/** In an exchange of fewer sentences than this, even a slight statement is worth free room. */
const SHORT_EXCHANGE = 60;

/** Whether a speaker was cut off here, or goes on from where that happened. */
function isHalfSaid(corpus: Corpus, { sentence, spoken }: Utterance): boolean {
  if (/(?:[,;:—–}-]|…|[—.]\.)$/.test(spoken)) return true;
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
  const { terms, force } = utteranceAt(corpus, sentence);
  return terms.length >= (force > 1 ? MIN_TERMS.toSettle : MIN_TERMS.beyondCourtesy);
}

function isScrap(corpus: Corpus, utterance: Utterance): boolean {
  const { isQuestion, terms, force } = utterance;
  if (isQuestion || terms.length < MIN_TERMS.toSettle || isHalfSaid(corpus, utterance)) return true;
  if (terms.length >= MIN_TERMS.beyondCourtesy) return false;
  return force <= 1 && (terms.length < MIN_TERMS.toState || force === FORCE.smallTalk);
}

/** Whether a sentence of a turn is mere assent, a greeting, a question or half a sentence. */
export const isScrapOfSpeech = (corpus: Corpus, sentence: number): boolean =>
  isScrap(corpus, utteranceAt(corpus, sentence));

/** Whether a sentence opens a conversation by saying what it is about. */
export const statesSubject = (corpus: Corpus, sentence: number): boolean =>
  kindOf(corpus, sentence) === "turn" && utteranceAt(corpus, sentence).force === FORCE.subject;

/** About what share of the sentences `[from, to)` are in turns. */
export function shareOfSpeech(corpus: Corpus, from: number, to: number): number {
  const step = Math.ceil((to - from) / SURVEYED_SENTENCES);
  let turns = 0;
  for (let i = from; i < to; i += step) turns += step * Number(kindOf(corpus, i) === "turn");
  return turns / (to - from);
}

export const isMostlySpeech = (corpus: Corpus): boolean =>
  shareOfSpeech(corpus, 0, corpus.size) > 0.5;

/** Tells the terms that only fill speech, if most of a corpus is speech. */
export function fillerTest(corpus: Corpus): ((term: number) => boolean) | undefined {
  if (!isMostlySpeech(corpus)) return undefined;
  const filler = languageOf(corpus.languages[0]).cues?.filler;
  return (term) => corpus.stopWords[term] === 1 || filler?.has(corpus.stems[term]) === true;
}

/**
 * For each sentence, from 0 to 1: how much it says of what the conversation keeps coming back to.
 * A word vector's weight tells a specific word, such as "battery", from a vague one, such as "approach".
 */
function substanceOf(
  corpus: Corpus,
  utterances: readonly Utterance[],
  vectors?: CorpusVectors,
): number[] {
  const mentions = new Map<number, number>();
  for (const { terms } of utterances)
    for (const term of terms) mentions.set(term, (mentions.get(term) ?? 0) + 1);
  const often = 1 + Math.min(MAX_MENTIONS, utterances.length / SENTENCES_PER_MENTION);
  const weightOf = (term: number): number =>
    Math.min(1, (mentions.get(term) as number) / often) ** 0.5 *
    Math.min(1, vectors?.ofTerm(term).weight ?? 1) ** 1.5;
  return utterances.map(({ sentence, terms, force }) => {
    const full = force >= FORCE.decision ? FULL_TERMS.ofDecision : FULL_TERMS.ofStatement;
    const said = terms.reduce((sum, term) => sum + weightOf(term), 0);
    const share = (said + 0.5) / (rowSize(corpus.tokens, sentence) + 1);
    return Math.min(1, said / full) ** 1.6 * Math.min(1, share / FULL_SHARE);
  });
}

/** The prominence of a conversation's sentences. */
export function prominenceOfSpeech(
  corpus: Corpus,
  utterances: readonly Utterance[],
  vectors?: CorpusVectors,
): number[] {
  const assents = utterances.map(({ cues, text }) => cues?.assent.test(text));
  const worths = substanceOf(corpus, utterances, vectors).map((substance, place) => {
    const utterance = utterances[place];
    if (isScrap(corpus, utterance)) return SCRAP * Math.max(substance, SCRAP);
    const isAgreed = assents.slice(place + 1, place + 1 + AGREEMENT_REACH).includes(true);
    return substance * utterance.force * clarityOf(utterance) * (isAgreed ? AGREED : 1);
  });
  const best = worths
    .filter((_, place) => corpus.forms[utterances[place].sentence] & Form.Terminated)
    .sort((a, b) => b - a);
  const strictness = Math.min(1, utterances.length / SHORT_EXCHANGE) ** 2;
  const lowered = Math.max(best[PAR.sentences - 1] / strictness, Math.min(best[0], PAR.floor));
  const par = Math.min(PAR.worth, lowered || PAR.worth);
  return worths.map((worth) => {
    const share = worth / par;
    const relative = Math.max(
      PAR.prominence * share * Math.min(1, share) ** STEEPNESS,
      TAIL * share,
    );
    return relative < 1 ? relative ** strictness : relative;
  });
}
