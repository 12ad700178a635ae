import {
  type Corpus,
  Form,
  kindOf,
  languageOf,
  rowOf,
  rowSize,
  sentenceText,
} from "@crestline/text";

const DECISION = 3;
const COMMITMENT = 1.5;
const SCRAP = 0.02;
/** For a question, and for talk about the meeting itself. */
const SMALL_TALK = 0.2;
/** For each hesitation, and each "it" or "that" whose meaning the listeners knew. */
const HESITATION = 0.6;
const POINTING = 0.75;
/**
 * Transcribers put a stop at every pause, so many a sentence is a mere phrase. The test for one is
 * rough, so it halves a sentence's worth only among this many others, and more among more.
 */
const PHRASE_HALVING = 25;
/** Assent and greetings have fewer terms than this, filler aside. */
const MIN_TOPICAL_TERMS = 3;
/** A full statement has so many, which make up this share of its words. */
const FULL_TERMS = 7;
const FULL_SHARE = 0.3;
/** A term counts in full if it comes up once in so many sentences, or so often in all. */
const SENTENCES_PER_MENTION = 50;
const MAX_MENTIONS = 12;
const SURVEYED_SENTENCES = 100;
/** What a sentence gets that is typical of the conversation's worth, however many scraps surround it. */
const TYPICAL_PROMINENCE = 2;
const MIN_TYPICAL = 0.1;

const cuesOf = ({ languages, documentOf }: Corpus, sentence: number) =>
  languageOf(languages[documentOf[sentence]]).cues;

/** A sentence's terms that are not the filler of speech. */
function topicalTerms(corpus: Corpus, sentence: number): Uint32Array {
  const filler = cuesOf(corpus, sentence)?.filler;
  const isTopical = (stem: string): boolean =>
    !filler?.has(stem) && (stem.length > 1 || stem > "z");
  return rowOf(corpus.sets, sentence).filter((term) => isTopical(corpus.stems[term]));
}

/** Whether a speaker was cut off here, or goes on from where that happened. */
function isHalfSaid(corpus: Corpus, sentence: number): boolean {
  const text = sentenceText(corpus, sentence);
  if (/(?:[,;—–-]|…|\.\.\.)$/.test(text)) return true;
  // Some people type without capitals, and then without stops too.
  const opensInLowerCase = (at: number): boolean => /^\p{Ll}+\b/u.test(sentenceText(corpus, at));
  const first = corpus.documentStarts[corpus.documentOf[sentence]];
  return (
    (corpus.forms[sentence] & Form.Terminated) !== 0 &&
    opensInLowerCase(sentence) &&
    !opensInLowerCase(first)
  );
}

/** Whether a sentence of a turn is mere assent, a greeting or half a sentence. */
export function isScrapOfSpeech(corpus: Corpus, sentence: number): boolean {
  const terms = topicalTerms(corpus, sentence).length;
  const decides =
    terms > 0 && cuesOf(corpus, sentence)?.decision.test(sentenceText(corpus, sentence));
  return (terms < MIN_TOPICAL_TERMS && !decides) || isHalfSaid(corpus, sentence);
}

/** Tells the terms that only fill speech, if most of a corpus is speech. */
export function fillerTest(corpus: Corpus): ((term: number) => boolean) | undefined {
  const step = Math.ceil(corpus.size / SURVEYED_SENTENCES);
  let turns = 0;
  for (let i = 0; i < corpus.size; i += step) turns += step * Number(kindOf(corpus, i) === "turn");
  if (2 * turns <= corpus.size) return undefined;
  const filler = cuesOf(corpus, 0)?.filler;
  return (term) => corpus.stopWords[term] === 1 || filler?.has(corpus.stems[term]) === true;
}

/** What a sentence's wording does to its worth: whether it is fluent, whole, and settles something. */
function mannerOf(corpus: Corpus, sentence: number, others: number): number {
  const cues = cuesOf(corpus, sentence);
  const text = sentenceText(corpus, sentence);
  if (text.endsWith("?")) return SMALL_TALK;
  if (cues === undefined) return 1;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const clarity = HESITATION ** count(cues.hesitation) * POINTING ** count(cues.pointing);
  const wholeness = cues.mainClause.test(text.replace(cues.hesitation, "").replace(cues.opener, ""))
    ? 1
    : 1 / (1 + others / PHRASE_HALVING);
  if (cues.decision.test(text)) return DECISION * clarity * wholeness;
  const force = cues.smallTalk.test(text)
    ? SMALL_TALK
    : cues.commitment.test(text)
      ? COMMITMENT
      : 1;
  return force * clarity * wholeness;
}

/**
 * Marks the prominence of a conversation's sentences, by their manner and by how much they say of
 * what it keeps coming back to. Each conversation is its own measure, as some are more halting.
 */
export function markSpeech(
  corpus: Corpus,
  sentences: readonly number[],
  prominence: Float32Array,
): void {
  const termsOf = sentences.map((sentence) => topicalTerms(corpus, sentence));
  const mentions = new Map<number, number>();
  for (const terms of termsOf)
    for (const term of terms) mentions.set(term, (mentions.get(term) ?? 0) + 1);
  const often = 1 + Math.min(MAX_MENTIONS, sentences.length / SENTENCES_PER_MENTION);
  const weightOf = (term: number): number =>
    Math.min(1, (mentions.get(term) as number) / often) ** 0.5;
  let total = 0;
  let squares = 0;
  sentences.forEach((sentence, place) => {
    const said = termsOf[place].reduce((sum, term) => sum + weightOf(term), 0);
    const share = (said + 0.5) / (rowSize(corpus.tokens, sentence) + 1);
    const substance =
      Math.min(1, (said + 1) / (FULL_TERMS + 1)) * Math.min(1.3, share / FULL_SHARE) ** 1.5;
    const manner = isScrapOfSpeech(corpus, sentence)
      ? SCRAP
      : mannerOf(corpus, sentence, sentences.length);
    prominence[sentence] = substance * manner;
    total += prominence[sentence];
    squares += prominence[sentence] ** 2;
  });
  const typical = Math.max(MIN_TYPICAL, squares / (total || 1));
  for (const sentence of sentences) prominence[sentence] *= TYPICAL_PROMINENCE / typical;
}
