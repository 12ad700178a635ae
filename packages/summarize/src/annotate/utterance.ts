// Reads one sentence of a conversation: what it names, what it does, and how well it reads alone.
import {
  blockOf,
  type Corpus,
  type Cues,
  countWords,
  languageOf,
  positionOf,
  rowOf,
  sentenceLine,
} from "@crestline/text";

/** What a sentence's worth is multiplied by, for what it does. */
export const FORCE = {
  subject: 10,
  decision: 7,
  outcome: 3.5,
  commitment: 2.8,
  figure: 2,
  supposition: 0.4,
  smallTalk: 0.2,
};
/** A conversation says what it is about within so many sentences. */
const OPENING_SENTENCES = 60;
/** The same for each flaw that a reader would stumble on. Hesitations are counted in ten words. */
const FLAWS = {
  hesitation: 0.82,
  restart: 0.55,
  pronoun: 0.8,
  pointing: 0.4,
  /** A pronoun or a pointer comes before anything that it could stand for. */
  looseSubject: 0.2,
  continuation: 0.3,
  aside: 0.45,
  /** Transcribers put a stop at every pause, so many a sentence is a mere phrase. */
  phrase: 0.15,
};
/** A sentence with fewer terms than this, filler aside, states nothing. */
export const MIN_STATING_TERMS = 2;
const SUBJECT_WORDS = 5;
/** A longer sentence rambles. */
const MAX_WORDS = 36;

export interface Utterance {
  readonly sentence: number;
  readonly speaker: string | undefined;
  readonly cues: Cues | undefined;
  readonly spoken: string;
  /** As it would be written: without hesitations, an opener, or a transcriber's spaces. */
  readonly text: string;
  /** Its terms that are not the filler of speech. */
  readonly terms: Uint32Array;
  readonly isQuestion: boolean;
  /** Above 1 if it settles, reports or asks for something, and below if it is no more than talk. */
  readonly force: number;
}

function fluent(spoken: string, cues: Cues): string {
  return spoken
    .replace(/ ?['’](?=(?:s|re|ll|ve|d|m|t)\b)/g, "'")
    .replace(cues.hesitation, "")
    .replace(/ (?=[,.])/g, "")
    .replace(cues.opener, "");
}

function forceOf(text: string, cues: Cues, position: number): number {
  if (cues.supposition.test(text)) return FORCE.supposition;
  if (position < OPENING_SENTENCES && cues.subject.test(text)) return FORCE.subject;
  // "Let's skip the slides" settles nothing but the course of the meeting.
  const isSmallTalk = cues.smallTalk.test(text);
  if (cues.decision.test(text)) return isSmallTalk ? 1 : FORCE.decision;
  if (isSmallTalk) return FORCE.smallTalk;
  const force = cues.outcome.test(text)
    ? FORCE.outcome
    : cues.commitment.test(text)
      ? FORCE.commitment
      : 1;
  return force * (cues.figure.test(text) ? FORCE.figure : 1);
}

export function utteranceAt(corpus: Corpus, sentence: number): Utterance {
  const { cues } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  const spoken = sentenceLine(corpus, sentence);
  const text = cues ? fluent(spoken, cues) : spoken;
  const isTopical = (stem: string): boolean =>
    !cues?.filler.has(stem) && (stem.length > 1 || stem > "z" || stem <= "9");
  const terms = rowOf(corpus.sets, sentence).filter((term) => isTopical(corpus.stems[term]));
  return {
    sentence,
    speaker: blockOf(corpus, sentence)?.speaker,
    cues,
    spoken,
    text,
    terms,
    isQuestion: /[?？]$/.test(spoken),
    force:
      cues && terms.length >= MIN_STATING_TERMS
        ? forceOf(text, cues, positionOf(corpus, sentence))
        : 1,
  };
}

/** From 0 to 1: how fluent and whole a sentence is, and how little it needs of what was said before. */
export function clarityOf({ cues, spoken, text, force }: Utterance): number {
  if (cues === undefined) return 1;
  const count = (pattern: RegExp, within = text): number => within.match(pattern)?.length ?? 0;
  const isEarly = (pattern: RegExp): boolean => {
    const at = text.search(pattern);
    return at >= 0 && countWords(text.slice(0, at)) < SUBJECT_WORDS;
  };
  const words = countWords(text);
  const fluency =
    FLAWS.hesitation ** (count(cues.hesitation, spoken) / Math.max(1, words / 10)) *
    FLAWS.restart ** count(cues.restart, spoken) *
    Math.min(1, MAX_WORDS / words) ** 2;
  // "This is our design meeting" points at nothing but itself.
  if (force === FORCE.subject) return fluency;
  return (
    fluency *
    FLAWS.pronoun ** count(cues.pronoun) *
    FLAWS.pointing ** count(cues.pointing) *
    FLAWS.aside ** count(cues.aside) *
    (isEarly(cues.pronoun) || isEarly(cues.pointing) ? FLAWS.looseSubject : 1) *
    (cues.continuation.test(text) ? FLAWS.continuation : 1) *
    (cues.mainClause.test(text) ? 1 : FLAWS.phrase)
  );
}
