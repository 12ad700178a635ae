import {
  type Corpus,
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
  readonly text: string;
  /** The text between it and the word before. */
  readonly gap: string;
  readonly term: number;
  readonly isStop: boolean;
  readonly isCapitalized: boolean;
}

/** A sentence's words. Tokens that a hyphen joins are one word, with the last one's term. */
function wordsOf(corpus: Corpus, sentence: number): Word[] {
  const line = sentenceText(corpus, sentence);
  const words: Word[] = [];
  let [at, end] = [corpus.tokens.offsets[sentence], 0];
  for (const [from, to] of tokenSpans(line)) {
    const term = corpus.tokens.terms[at++];
    const gap = line.slice(end, from);
    const text = line.slice(from, to);
    const joined = gap === "-" ? words.pop() : undefined;
    words.push({
      text: joined ? `${joined.text}-${text}` : text,
      gap: joined?.gap ?? gap,
      term,
      isStop: !joined && corpus.stopWords[term] === 1,
      isCapitalized: text[0] !== text[0].toLowerCase(),
    });
    end = to;
  }
  return words;
}

const follows = (word: Word | undefined): word is Word =>
  word !== undefined && word.gap.trim() === "";

/** Whether a word goes on the name that the one before it is part of: "Ida Holm", "Ida K. Holm". */
function continuesName(before: Word | undefined, word: Word | undefined): boolean {
  if (!before?.isCapitalized || !word?.isCapitalized || word.isStop) return false;
  return word.gap.trim() === "."
    ? before.text.length <= 4 && (!before.isStop || before.text.length === 1)
    : follows(word) && !before.isStop;
}

/** The phrase after the determiner at `at`. */
function definiteAfter(
  words: readonly Word[],
  at: number,
  referring: ReferringWords,
): DefinitePhrase | undefined {
  let end = at + 1;
  for (; end <= at + MAX_PHRASE && follows(words[end]) && !words[end].isStop; end++) {
    if (end > at + 1 && referring.verbForm.test(words[end].text)) break;
  }
  const phrase = words.slice(at + 1, end);
  if (phrase.length === 0 || phrase.some(({ isCapitalized }) => isCapitalized)) return undefined;
  return {
    heads: phrase.slice(-2).map(({ term }) => term),
    isSubject: at <= 1,
    isRestricted: follows(words[end]) && referring.restrictors.has(words[end].text),
  };
}

export function mentionsIn(corpus: Corpus, sentence: number): Mentions {
  const { referring, capitalizesNouns } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  const words = wordsOf(corpus, sentence);
  const [shortNames, fullNames]: number[][] = [[], []];
  const definites: DefinitePhrase[] = [];
  for (const [at, word] of words.entries()) {
    if (word.isStop) {
      const phrase =
        referring?.determiners.has(word.text.toLowerCase()) && definiteAfter(words, at, referring);
      if (phrase) definites.push(phrase);
    } else if (word.isCapitalized && !capitalizesNouns) {
      const isAcronym = word.gap.endsWith("(") && words[at + 1]?.gap.startsWith(")") !== false;
      if (isAcronym || continuesName(words[at - 1], word)) fullNames.push(word.term);
      else if (
        !continuesName(word, words[at + 1]) &&
        !referring?.beforePlaces.has(words[at - 1]?.text)
      )
        shortNames.push(word.term);
    }
  }
  const hasSpeaker = words.some(({ text, isStop }) => isStop && referring?.speakers.has(text));
  return { shortNames, fullNames, definites, hasSpeaker };
}
