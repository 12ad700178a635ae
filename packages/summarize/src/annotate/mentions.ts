import { type Corpus, languageOf, type ReferringWords } from "@crestline/text";
import { Gap, Words } from "./words.ts";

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
  /** For each word that is part of a name or stands right before one, the name's last word. */
  readonly titles: readonly (readonly [title: number, name: number])[];
  readonly definites: readonly DefinitePhrase[];
  /** Whether it says "we" or "you". */
  readonly hasSpeaker: boolean;
}

/** Whether a word goes on the name that the one before it is part of: "Ida Holm", "Ida K. Holm". */
function continuesName(words: Words, word: number): boolean {
  const { isCapitalized, isStop, gaps } = words;
  if (word === 0 || !isCapitalized[word - 1] || !isCapitalized[word] || isStop[word]) return false;
  const length = words.lengthOf(word - 1);
  return gaps[word] & Gap.Stop
    ? length <= 4 && (!isStop[word - 1] || length === 1)
    : (gaps[word] & Gap.Space) !== 0 && !isStop[word - 1];
}

/** The phrase after the determiner at `at`. */
function definiteAfter(
  words: Words,
  at: number,
  referring: ReferringWords,
): DefinitePhrase | undefined {
  const { terms, gaps, isStop, isCapitalized } = words;
  let end = at + 1;
  for (; end <= at + MAX_PHRASE && gaps[end] & Gap.Space && !isStop[end]; end++) {
    if (end > at + 1 && referring.verbForm.test(words.textOf(end))) break;
    if (isCapitalized[end]) return undefined;
  }
  // "A levee broke, and the levee…" has what it needs.
  if (end === at + 1) return undefined;
  for (let word = 0; word < at; word++) if (terms[word] === terms[end - 1]) return undefined;
  return {
    heads: end === at + 2 ? [terms[end - 1]] : [terms[end - 2], terms[end - 1]],
    isSubject: at <= 1,
    isDemonstrative: referring.demonstratives.has(words.stopAt(at)),
    isRestricted: (gaps[end] & Gap.Space) !== 0 && referring.restrictors.has(words.stopAt(end)),
  };
}

/** "Prime Minister Ida Holm" and "spokeswoman Ida Holm" give Holm titles. `last` ends a longer name. */
function addTitles(words: Words, last: number, titles: [number, number][]): void {
  const { terms, gaps, isStop } = words;
  let first = last;
  while (continuesName(words, first)) titles.push([terms[--first], terms[last]]);
  if (first > 0 && gaps[first] & Gap.Space && !isStop[first - 1])
    titles.push([terms[first - 1], terms[last]]);
}

function mentionsOf(words: Words, language: string): Mentions {
  const { referring, capitalizesNouns } = languageOf(language);
  const { terms, gaps, count } = words;
  const shortNames: number[] = [];
  const fullNames: number[] = [];
  const titles: [number, number][] = [];
  const definites: DefinitePhrase[] = [];
  let hasSpeaker = false;
  for (let at = 0; at < count; at++) {
    if (words.isStop[at]) {
      const stop = words.stopAt(at);
      const phrase = referring?.determiners.has(stop) && definiteAfter(words, at, referring);
      if (phrase) definites.push(phrase);
      // "US" is no speaker.
      else if (referring?.speakers.has(stop))
        hasSpeaker ||= referring.speakers.has(words.textOf(at));
    } else if (words.isCapitalized[at] && !capitalizesNouns) {
      const isAcronym =
        gaps[at] & Gap.OpensBracket && (at + 1 === count || gaps[at + 1] & Gap.ClosesBracket);
      const [goesOn, isLast] = [continuesName(words, at), !continuesName(words, at + 1)];
      if (goesOn && isLast) addTitles(words, at, titles);
      if (isAcronym || goesOn) fullNames.push(terms[at]);
      else if (isLast && !(at > 0 && referring?.beforePlaces.has(words.stopAt(at - 1))))
        shortNames.push(terms[at]);
    }
  }
  return { shortNames, fullNames, titles, definites, hasSpeaker };
}

/** Reads each sentence's mentions once. */
export function mentionReader(corpus: Corpus): (sentence: number) => Mentions {
  const words = new Words(corpus);
  const known = new Map<number, Mentions>();
  return (sentence) => {
    let mentions = known.get(sentence);
    if (mentions === undefined) {
      words.read(sentence);
      mentions = mentionsOf(words, corpus.languages[corpus.documentOf[sentence]]);
      known.set(sentence, mentions);
    }
    return mentions;
  };
}
