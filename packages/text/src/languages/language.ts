import type { ClaimWords } from "./claim-words.ts";
import type { QuestionWords } from "./question-words.ts";

/** The words that tell whether a full stop ends a sentence. */
export interface SentenceRules {
  /** Always followed by more of the same sentence. Matched with their case. */
  readonly titles: ReadonlySet<string>;
  /** May also end a sentence, so the next word decides. In lower case. */
  readonly abbreviations: ReadonlySet<string>;
  /** These close a phrase, so a capital after one opens a sentence. Matched with their case. */
  readonly phraseEnds: ReadonlySet<string>;
  /** Capitalized, these begin a sentence and are seldom part of a name. */
  readonly starters: ReadonlySet<string>;
}

/** What a section with a conventional heading is for. A `caveat` reverses what is under it. */
export type SectionRole =
  | "summary"
  | "conclusion"
  | "introduction"
  | "aside"
  | "caveat"
  | "references"
  | "contents"
  | "generic";

/** For each role, a pattern of its headings in lower case. */
export type SectionNames = Readonly<Record<SectionRole, string>>;

/** Phrases that show what a sentence does in a paper or in a conversation. */
export interface Cues {
  /** The authors say what they did. */
  readonly thesis: RegExp;
  /** "Quill is a ledger." */
  readonly definition: RegExp;
  /** A result or a measurement. */
  readonly finding: RegExp;
  /** What someone must or may not do. */
  readonly rule: RegExp;
  readonly aspiration: RegExp;
  /** The authors say what their text goes into. */
  readonly signpost: RegExp;
  /** A term is defined, or a whole sentence is in brackets. */
  readonly gloss: RegExp;
  /** A sentence that only points to another part of its document. */
  readonly crossReference: RegExp;
  /** A document speaks of itself: "this notice", "these terms". */
  readonly selfReference: RegExp;
  /** What a meeting is about. This and the rest read speech without hesitations, and with straight apostrophes. */
  readonly subject: RegExp;
  readonly decision: RegExp;
  /** How something stands or turned out. */
  readonly outcome: RegExp;
  /** An amount or a share. */
  readonly figure: RegExp;
  /** What is promised, required, proposed or assigned. */
  readonly commitment: RegExp;
  /** A task that somebody takes on, or is given. */
  readonly action: RegExp;
  /** Agreement, or a call for it. What was agreed to is said nearby. */
  readonly assent: RegExp;
  /** How an answer opens that needs its question. */
  readonly yesOrNo: RegExp;
  /** What follows it is only supposed. */
  readonly supposition: RegExp;
  /** Greetings, and talk about the meeting itself. */
  readonly smallTalk: RegExp;
  /** What opens a spoken sentence, and links it to nothing. */
  readonly opener: RegExp;
  /** A main clause: a finite verb, before anything that makes a clause depend on another. */
  readonly mainClause: RegExp;
  /** The speaker breaks off, or was not heard. It is global, as the next three are, to be counted. */
  readonly restart: RegExp;
  readonly hesitation: RegExp;
  readonly pronoun: RegExp;
  /** What points at something that the listeners have seen or heard: "this one", "the proposal". */
  readonly pointing: RegExp;
  /** A sentence goes on from the one before, or adds to it. */
  readonly continuation: RegExp;
  /** Speakers talk of themselves, to one listener, or of what might have been. */
  readonly aside: RegExp;
  /** What was just said is taken back. */
  readonly correction: RegExp;
  /** How a sentence opens that may put right a word or a figure of the one before. */
  readonly doubt: RegExp;
  readonly date: RegExp;
  readonly number: RegExp;
  /** An earlier plan is given up. */
  readonly reversal: RegExp;
  /** The stems that fill speech, whatever its subject. */
  readonly filler: ReadonlySet<string>;
}

/** The words that show which noun phrases take their referent as known. */
export interface ReferringWords {
  /** Pronouns and demonstratives, in classes that behave alike. Each class is words between spaces. */
  readonly pronouns: readonly string[];
  /** Words for the author's side, or for the reader. Matched with their case. */
  readonly speakers: ReadonlySet<string>;
  readonly determiners: ReadonlySet<string>;
  /** The determiners that point at something said before. */
  readonly demonstratives: ReadonlySet<string>;
  /** After a phrase, these go on to say what it refers to: "the mayor of Lyon". */
  readonly restrictors: ReadonlySet<string>;
  /** A name after one of these is a place or a body, and no surname. */
  readonly beforePlaces: ReadonlySet<string>;
  /** A word of this form ends a noun phrase. */
  readonly verbForm: RegExp;
  /** Says what is to happen on a named day. */
  readonly forecast: RegExp;
}

/** Words that show whether a sentence has a finite verb. Each list is words between spaces. */
export interface ClauseWords {
  readonly finiteVerbs: string;
  /** These are finite too, and a caption has them where a report has their past. */
  readonly presentCopulas: string;
  /** Before this word, a past form is a participle. */
  readonly agentMarker: string;
  /** Pronouns that can only be subjects. */
  readonly subjects: string;
  /** After a content word, these open its object, so that word is a verb. */
  readonly objectOpeners: string;
  /** These open a clause whose verb is not the sentence's. */
  readonly relatives: string;
}

interface Script {
  readonly clauses?: ClauseWords;
  readonly questions?: QuestionWords;
  readonly referring?: ReferringWords;
  /** The pronouns and connectives that open a sentence which needs the one before it. */
  readonly leaningOpener?: RegExp;
  /** Every noun has a capital, so a capital marks no name. */
  readonly capitalizesNouns?: boolean;
  /** Ordinal numbers are written with a full stop: "am 3. Oktober". */
  readonly hasOrdinalStops?: boolean;
  /** There are no stops: a space ends a sentence, though it also sets off short phrases. */
  readonly endsSentencesAtSpaces?: boolean;
}

/**
 * What a language's folder declares. Each list is words between spaces, and is added to that of
 * English, which turns up in text of every language.
 */
export interface Definition extends Script, Partial<Record<keyof SentenceRules, string>> {
  /** The name of its Snowball stemmer. */
  readonly stemmer?: string;
  readonly sectionNames?: Partial<SectionNames>;
  readonly claims?: ClaimWords;
}

/** What analysis needs to know of a language. */
export interface Language extends Script, SentenceRules {
  /** ISO 639-1. */
  readonly code: string;
  readonly sectionNames: SectionNames;
  readonly cues?: Cues;
  /** In lower case. */
  readonly stopWords: ReadonlySet<string>;
  readonly claims?: ClaimWords;
  /** Takes and returns lower case. */
  stem(word: string): string;
  /** Whether a word that is neither a stop word nor a number is a noun, a verb or an adjective. */
  isContentWord(word: string): boolean;
}

/** The set of the words in a whitespace-separated list. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
