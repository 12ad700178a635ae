import {
  type Corpus,
  isUpper,
  languageOf,
  type ReferringWords,
  sentenceText,
  tokenSpans,
} from "@crestline/text";

/** A noun phrase has at most this many words after its determiner. */
const MAX_PHRASE = 3;

/** A noun phrase that takes its referent as known: "the carrier", "Acme's investment". */
export interface DefinitePhrase {
  /** The terms that may be its head. */
  readonly heads: readonly number[];
  /** Whether it opens the sentence, where a reader most expects to know it. */
  readonly isSubject: boolean;
  /** Whether it points: "this plan". */
  readonly isDemonstrative: boolean;
  /** Whether it goes on to say what it refers to: "the mayor of Lyon". */
  readonly isRestricted: boolean;
}

/** How a sentence refers to people and things, each by its term. */
export interface Mentions {
  /** Names of one word, which may be short for a longer one. */
  readonly shortNames: readonly number[];
  /** The later words of longer names, and acronyms in brackets after what they stand for. */
  readonly fullNames: readonly number[];
  readonly definites: readonly DefinitePhrase[];
  /** Whether it says "we" or "you". */
  readonly hasSpeaker: boolean;
}

interface Word {
  /** Where it lies in its sentence. */
  readonly start: number;
  readonly end: number;
  /** The text between it and the word before. */
  readonly gap: string;
  readonly term: number;
  /** In lower case, if it is a stop word. */
  readonly stop: string | undefined;
  readonly isCapitalized: boolean;
}

/** A sentence's words. Tokens that a hyphen joins are one word, with the last one's term. */
function wordsOf({ tokens, stems, stopWords }: Corpus, sentence: number, line: string): Word[] {
  const words: Word[] = [];
  const spans = tokenSpans(line);
  for (let i = 0; i < spans.length; i++) {
    const term = tokens.terms[tokens.offsets[sentence] + i];
    const start = spans[i][0];
    const before = i === 0 ? 0 : spans[i - 1][1];
    const gap = start === before + 1 ? line[before] : line.slice(before, start);
    const joined = gap === "-" ? words.pop() : undefined;
    words.push({
      start: joined?.start ?? start,
      end: spans[i][1],
      gap: joined?.gap ?? gap,
      term,
      stop: !joined && stopWords[term] === 1 ? stems[term] : undefined,
      isCapitalized: isUpper(line.charCodeAt(start)),
    });
  }
  return words;
}

const textOf = (line: string, word: Word | undefined): string =>
  word ? line.slice(word.start, word.end) : "";

const follows = (word: Word | undefined): word is Word =>
  word !== undefined && (word.gap === " " || word.gap.trim() === "");

/** Whether a word goes on the name that the one before it is part of: "Ida Holm", "Ida K. Holm". */
function continuesName(before: Word | undefined, word: Word | undefined): boolean {
  if (!before?.isCapitalized || !word?.isCapitalized || word.stop) return false;
  const length = before.end - before.start;
  return word.gap !== " " && word.gap.trim() === "."
    ? length <= 4 && (!before.stop || length === 1)
    : follows(word) && !before.stop;
}

/** The phrase after the determiner at `at`. */
function definiteAfter(
  line: string,
  words: readonly Word[],
  at: number,
  referring: ReferringWords,
): DefinitePhrase | undefined {
  let end = at + 1;
  for (; end <= at + MAX_PHRASE && follows(words[end]) && !words[end].stop; end++) {
    if (end > at + 1 && referring.verbForm.test(textOf(line, words[end]))) break;
  }
  const phrase = words.slice(at + 1, end);
  if (phrase.length === 0 || phrase.some(({ isCapitalized }) => isCapitalized)) return undefined;
  // "A levee broke, and the levee…" has what it needs.
  const head = words[end - 1].term;
  if (words.findIndex(({ term }) => term === head) < at) return undefined;
  return {
    heads: phrase.slice(-2).map(({ term }) => term),
    isSubject: at <= 1,
    isDemonstrative: referring.demonstratives.has(words[at].stop ?? ""),
    isRestricted: follows(words[end]) && referring.restrictors.has(textOf(line, words[end])),
  };
}

export function mentionsIn(corpus: Corpus, sentence: number): Mentions {
  const { referring, capitalizesNouns } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  const line = sentenceText(corpus, sentence);
  const words = wordsOf(corpus, sentence, line);
  const shortNames: number[] = [];
  const fullNames: number[] = [];
  const definites: DefinitePhrase[] = [];
  let hasSpeaker = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const before = at > 0 ? words[at - 1] : undefined;
    if (word.stop) {
      const phrase =
        referring?.determiners.has(word.stop) && definiteAfter(line, words, at, referring);
      if (phrase) definites.push(phrase);
      // "US" is no speaker.
      else if (referring?.speakers.has(word.stop))
        hasSpeaker ||= referring.speakers.has(textOf(line, word));
    } else if (word.isCapitalized && !capitalizesNouns) {
      const isAcronym = word.gap.endsWith("(") && words[at + 1]?.gap.startsWith(")") !== false;
      if (isAcronym || continuesName(before, word)) fullNames.push(word.term);
      else if (
        !continuesName(word, words[at + 1]) &&
        !referring?.beforePlaces.has(textOf(line, before))
      )
        shortNames.push(word.term);
    }
  }
  return { shortNames, fullNames, definites, hasSpeaker };
}
