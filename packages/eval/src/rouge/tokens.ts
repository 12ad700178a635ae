import { segmentRun } from "@crestline/text";
import exceptions from "../../../../models/wordnet/exceptions.json";
import { porterStem } from "./porter.ts";

/** WordNet's exception lists: "geese" → "goose". */
const IRREGULAR_FORMS = new Map(exceptions as [string, string][]);
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const NOT_ASCII = /[^\0-\x7f]/;
const ASCII_WORD = /[A-Za-z0-9]+/g;
const UNICODE_WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
/** Soft hyphens and joiners sit inside words without changing them. */
const INVISIBLE = /\u00ad|\u200c|\u200d|\u2060/g;

export const hasUnspaced = (text: string): boolean =>
  NOT_ASCII.test(text) && HAS_UNSPACED.test(text);

/** Splits a run of text in a script without spaces into words; any other run stays whole. */
export function segment(run: string): string[] {
  if (!hasUnspaced(run)) return [run];
  const words: string[] = [];
  segmentRun(run, (from, to) => words.push(run.slice(from, to)));
  return words;
}

/** English borrows the odd accent ("café"); Spanish, with few, has about 2 in 100 letters. */
const FOREIGN_SHARE = 0.01;

/** Whether ROUGE-1.5.5, which sees only ASCII letters, would lose a real part of these texts. */
export function needsUnicode(texts: readonly string[]): boolean {
  const text = texts.join(" ");
  if (!NOT_ASCII.test(text)) return false;
  const foreign = text.match(/(?![a-zA-Z])[\p{L}\p{M}]/gu)?.length ?? 0;
  return foreign > FOREIGN_SHARE * text.replace(/[^a-zA-Z]+/g, "").length;
}

/** Whether a text is mostly in scripts of which ROUGE-1.5.5 would keep nothing. */
export function isMostlyNonLatin(text: string): boolean {
  if (!NOT_ASCII.test(text)) return false;
  const foreign = text.match(/[^\P{L}\p{sc=Latin}]/gu)?.length ?? 0;
  return foreign > 0 && foreign > (text.match(/\p{sc=Latin}/gu)?.length ?? 0);
}

/** The words of a text, not yet in lower case. */
export function wordsOf(text: string, unicode: boolean): string[] {
  if (!unicode || !NOT_ASCII.test(text)) return text.match(ASCII_WORD) ?? [];
  return (text.normalize("NFKC").replace(INVISIBLE, "").match(UNICODE_WORD) ?? []).flatMap(segment);
}

/** Enough for the word types of a large data set, and a bound for a long-lived process. */
const CACHED_STEMS = 500_000;
const stems = new Map<string, string>();

/** What ROUGE compares: lower case, and English words of four letters or more stemmed. */
export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    stem = word.toLowerCase();
    if (stem.length > 3 && !NOT_ASCII.test(stem)) {
      stem = IRREGULAR_FORMS.get(stem) ?? porterStem(stem);
    }
    if (stems.size >= CACHED_STEMS) stems.clear();
    stems.set(word, stem);
  }
  return stem;
}
