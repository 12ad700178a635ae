import { type Corpus, type Language, rowSize } from "@crestline/text";
import { dot, normalize, type TermVectors } from "@crestline/vectors";
import type { SearchIndex } from "./search-index.ts";

/** "CEO", "ceo" or "R&D". */
const SHORT_FORM = /(?<![\p{L}\d&])(?:[A-Z][A-Z&]{0,4}[A-Z]|[a-z][a-z&]{1,3}[a-z])(?![\p{L}\d&])/gu;
/** Every three words in a row. */
const LONG_FORM = /\b(?=([a-z]+(?: [a-z]+){2}))/gi;
/** Documents that have a word in more sentences than this need no other for it. */
const MAX_RARE = 2;
/** Each search for a long form reads all the documents. */
const MAX_SEARCHES = 3;
/** Initials also match by chance: to the word vectors, "NBA" is not "Nike Brand apparel". */
const MIN_COSINE = 0.35;

const isCapitals = (word: string): boolean => /^[A-Z]/.test(word);
const wordsOf = (phrase: string): string[] => phrase.toLowerCase().split(/[\s,-]+/);

/** Rewrites a query so that it abbreviates as the documents do. */
export class Abbreviations {
  constructor(
    private readonly corpus: Corpus,
    private readonly index: SearchIndex,
    private readonly language: Language,
    private readonly vectors: TermVectors,
  ) {}

  rewrite(query: string): string {
    const defined = this.language.questions?.definition?.exec(query)?.[1] ?? "";
    const meaning = /^[A-Z]{2,6}$/.test(defined) && this.longFormOf(defined);
    if (meaning) return `${meaning} ${defined}?`;
    for (const [, phrase] of query.matchAll(LONG_FORM)) {
      const short = this.shortFormOf(phrase);
      if (short) return query.replace(phrase, short);
    }
    const hasCase = /\p{Ll}/u.test(query);
    let searches = 0;
    return query.replace(SHORT_FORM, (written) => {
      const short = hasCase ? written : written.toLowerCase();
      const count = this.sentencesWith(short.replaceAll("&", ""));
      const isMissing = isCapitals(short)
        ? count <= MAX_RARE
        : count === 0 && this.isContent(short);
      const long = isMissing && searches++ < MAX_SEARCHES ? this.longFormOf(short) : undefined;
      if (long === undefined) return written;
      return this.mentions(short) ? `${long} ${short}` : long;
    });
  }

  private readonly isContent = (word: string): boolean =>
    !this.language.stopWords.has(word.toLowerCase());

  private sentencesWith(word: string): number {
    const term = this.index.termOf.get(this.language.stem(word.toLowerCase())) ?? Infinity;
    return term < this.corpus.stems.length ? rowSize(this.index.sentencesWith, term) : 0;
  }

  private mentions(short: string): boolean {
    const pattern = new RegExp(`\\b${short.toUpperCase()}s?\\b`);
    return this.corpus.documents.some(({ text }) => pattern.test(text));
  }

  /** Whether the words have these initials, with or without the stop words between them. */
  private spells(words: readonly string[], letters: string): boolean {
    return (
      this.isContent(words[0]) &&
      this.isContent(words[words.length - 1]) &&
      [words, words.filter(this.isContent)].some(
        (own) => own.map(([initial]) => initial).join("") === letters,
      )
    );
  }

  private mayMean(letters: string, words: readonly string[]): boolean {
    const { language, vectors } = this;
    if (!vectors.has?.(letters)) return true;
    const { vector } = vectors.ofTerm(letters);
    const terms = words.filter(this.isContent).map((word) => vectors.ofTerm(language.stem(word)));
    const sum = vector.map((_, i) => terms.reduce((own, term) => own + term.vector[i], 0));
    return dot(vector, normalize(sum)) >= MIN_COSINE;
  }

  /** The documents' own abbreviation of a phrase that they lack. */
  private shortFormOf(phrase: string): string | undefined {
    const words = wordsOf(phrase);
    const letters = words.map(([initial]) => initial).join("");
    const isShortened =
      this.sentencesWith(letters) > 0 &&
      words.some((word) => this.isContent(word) && this.sentencesWith(word) === 0) &&
      this.spells(words, letters) &&
      this.mayMean(letters, words) &&
      this.mentions(letters);
    return isShortened ? letters.toUpperCase() : undefined;
  }

  /** The phrase with these initials that the documents define them by, or else use the most. */
  private longFormOf(short: string): string | undefined {
    const letters = short.replaceAll("&", "").toLowerCase();
    const phrase = [...letters].map((letter) => `${letter}[a-z]+`).join(",?[\\s-](?:[a-z]{2,3} )?");
    const pattern = new RegExp(`\\b(${phrase})( \\(\\W?${short})?`, "gi");
    const votes = new Map<string, number>();
    for (const { text } of this.corpus.documents) {
      for (const [, long, definition] of text.matchAll(pattern)) {
        const words = wordsOf(long);
        if (!this.spells(words, letters)) continue;
        if (definition) return long;
        if (short.includes("&") && !words.includes("and")) continue;
        // A name, as "Human Resources" is, need occur only once. Two letters fit too many other phrases.
        const isName = !/\s[a-z]{4}|\s[a-z]+$/.test(long);
        if (!isName && short.length < 3) continue;
        const plain = words.join(" ");
        votes.set(plain, (votes.get(plain) ?? 0) + (isName ? 2 : 1));
      }
    }
    // "kids" is a plural, and "EPS" is none.
    const key = isCapitals(short) ? short.toLowerCase() : this.language.stem(short);
    return [...votes]
      .sort((a, b) => b[1] - a[1])
      .find(([long, count]) => count > 1 && this.mayMean(key, wordsOf(long)))?.[0];
  }
}
