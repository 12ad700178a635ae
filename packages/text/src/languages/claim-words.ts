/** Classes of words that change what a sentence claims. */
export type Marker =
  | "negation"
  | "possibility"
  | "obligation"
  | "future"
  | "condition"
  /** Words of content after which the rest of the clause need not be true: "stopped", "accused". */
  | "hedge"
  | "preposition"
  | "conjunction"
  /** The auxiliaries of the passive voice, and the preposition of its agent. */
  | "passive"
  | "agent"
  /** Verbs that follow their source, and phrases that come before it. */
  | "reporting"
  | "citing"
  /** What makes the figure after it inexact. */
  | "about"
  | "over"
  | "under"
  /** Words whose figure is a running count, such as a death toll. */
  | "toll"
  /** What such a count is of when it does not say. */
  | "people"
  /** Nouns for the whole count so far, and the prepositions of its figure. */
  | "total"
  | "reaching"
  /** Spans of time, which limit a count. */
  | "period"
  | "month"
  /** Words of opinion. */
  | "praise"
  | "complaint"
  /** Those of them that share their stem with another word, as "useful" does with "use". */
  | "lookalike"
  /** What turns from a concession to the point. */
  | "contrast"
  /** Phrases that look like one of the above, and are not. */
  | "filler";

/**
 * What it takes to compare two claims in a language. Lists are in lower case, with spaces between
 * entries, and "_" between the two words of a phrase.
 */
export interface ClaimWords extends Partial<Record<Marker, string>> {
  /** Matches the words that have a negation inside them. */
  readonly negatedForm?: RegExp;
  /** Matches what turns a word into its opposite. */
  readonly negativePrefix?: RegExp;
  /** The words for 0, 1, 2 and on. "-" skips a value, and "word=value" sets one. */
  readonly numerals?: string;
  /** Words for the symbol of a unit, as "word=symbol". */
  readonly units?: string;
  /** Whether a word is the adjective of a place: "chinese" of "china". */
  demonymOf?(word: string, place: string): boolean;
  readonly thesaurus?: Thesaurus;
}

/** Each line of a list holds words that can stand for each other, with "|" between its sides. */
export interface Thesaurus {
  /** Sides that cannot both be true of one thing. */
  readonly opposites: string;
  /** Sides that are different things of one kind. */
  readonly alternatives: string;
  readonly synonyms: string;
  /** The forms under which an inflected word may be listed, the likeliest first. */
  baseForms(word: string): string[];
}
