import {
  CLOSERS,
  codeAt,
  isDigit,
  isLower,
  isUpper,
  matchesAt,
  STOPS,
  SURE_STOPS,
  skipMatch,
  skipSpace,
  wordBefore,
  wordFrom,
} from "../characters.ts";
import {
  AFTER_ATTRIBUTE,
  AFTER_LABEL,
  ATTRIBUTION,
  DAY_OR_ZONE,
  FIRM_ENDS,
  NUMBER_LABELS,
  SUBJECT,
} from "../languages/en/sentences.ts";
import type { Language } from "../languages/language.ts";

/** A stop with what clings to it: more stops, closing quotes and brackets, a footnote mark. */
const ENDING = new RegExp(
  `[${STOPS}]+(?:[${CLOSERS}]|[“«»](?=\\s|$)|[ \u00a0\u202f](?:»|”|''|")(?=\\s*$|\\s\\s|\\s[A-ZÀ-Þ«])|\\[[\\w ,–^?-]{1,24}\\](?![(,]| [a-z])){0,8}`,
  "y",
);

const OPENERS = /["'`“‘„«([¿¡]{1,4}/y;
const CLOSED_QUOTATION = /^\. ?["”]$/;
const CONTINUATION = /[,;:.)\]]/y;
/** "iPhone", "eBay" */
const BRAND = /[a-z][A-Z][a-z]/y;
/** What follows the stop in "closed.Workers went", but not in "System.Console.Write(". */
const GLUED_WORD = /\p{Lu}\p{Ll}{0,20}(?=[ ,’'])/uy;
/** The stop after the year in "2020. 3. 11.", as Korean and Hungarian write a date. */
const YEAR_FIRST_DATE = /(?<=\b(?:19|20)\d\d)\. \d\d?\. ?\d/y;
const ORDINAL_OR_DATE = /^\d{1,3}$|^(?:\d{4}\.)?\d\d?\.\d\d?$/;
const INITIALS = /^(?:\p{L}{1,2}\.)+\p{L}$|^[\p{Lu}a-z]$/u;

/** Where the ending that begins with the stop at `stop` is over. */
export function skipEnding(text: string, stop: number): number {
  // Most stops stand alone before a line break or the next word.
  const next = codeAt(text, stop + 1);
  if (next === 0x0a || (next === 0x20 && isUpper(codeAt(text, stop + 2)))) return stop + 1;
  return skipMatch(ENDING, text, stop);
}

function mayBeAbbreviation(word: string, next: number, language: Language): boolean {
  if (language.hasOrdinalStops && ORDINAL_OR_DATE.test(word)) return true;
  if (word.length > 7) return false;
  const lowerCase = word.toLowerCase();
  return (
    language.abbreviations.has(lowerCase) ||
    ((word.length === 1 || word.includes(".")) && INITIALS.test(word)) ||
    (isDigit(next) && NUMBER_LABELS.has(lowerCase))
  );
}

/** Whether a sentence opens at `next`, though the `word` before it is an abbreviation. */
function opensAfterAbbreviation(
  text: string,
  word: string,
  next: number,
  language: Language,
): boolean {
  const following = wordFrom(text, next);
  if (language.starters.has(following)) return text[next + following.length] !== ".";
  const mayOpen = FIRM_ENDS.has(word)
    ? matchesAt(SUBJECT, text, next)
    : language.phraseEnds.has(word) && isUpper(codeAt(text, next));
  return mayOpen && !matchesAt(DAY_OR_ZONE, text, next) && !matchesAt(AFTER_ATTRIBUTE, text, next);
}

function endsWithoutSpace(text: string, stop: number, end: number, language: Language): boolean {
  if (text.charCodeAt(end) >= 0x3040) return text[stop] !== "." && text[stop] !== "…";
  if (!isUpper(text.charCodeAt(end)) || !matchesAt(GLUED_WORD, text, end)) return false;
  const word = wordBefore(text, stop);
  if (
    !/^\p{L}\p{Ll}+$|^\d{4}$/u.test(word) ||
    language.titles.has(word) ||
    /[/@_\\]/.test(text[stop - word.length - 1] ?? "")
  ) {
    return false;
  }
  const next = wordFrom(text, end);
  return language.starters.has(next) || (isLower(word.charCodeAt(0)) && next.length > 1);
}

/** People who type without capitals still end their sentences; others do not go on in lower case. */
function endsBeforeLowerCase(text: string, start: number, word: string): boolean {
  if (!/^\p{L}\p{Ll}+$/u.test(word)) return false;
  return isLower(text.charCodeAt(start)) || (word.length > 4 && isLower(word.charCodeAt(0)));
}

/** Whether the ending at `[stop, end)` closes the sentence that began at `start`. */
export function endsSentence(
  text: string,
  start: number,
  stop: number,
  end: number,
  language: Language,
): boolean {
  const mark = text[stop];
  if (mark === "．" && /[\d０-９]/.test(text[stop - 1])) return false;
  if (mark !== "." && SURE_STOPS.includes(mark))
    return !/[とっ]/.test(end > stop + 1 ? (text[end] ?? "") : "");
  const next = skipSpace(text, end);
  if (next === text.length) return true;
  if (next === end) return endsWithoutSpace(text, stop, end, language);
  const isPlain = isUpper(text.charCodeAt(next));
  if (!isPlain && matchesAt(CONTINUATION, text, next)) return false;

  const nextWord = isPlain ? next : skipMatch(OPENERS, text, next);
  const nextCode = codeAt(text, nextWord);
  const isBare = end === stop + 1;
  const word = wordBefore(text, stop);
  if (mark === ".") {
    // A number that opens a sentence is its label or an ordinal: "3. Juni".
    if (
      isBare &&
      (language.titles.has(word) ||
        (stop - start <= 2 && isDigit(text.charCodeAt(start)) && /^\d+$/.test(word)))
    )
      return false;
    if (isBare && isDigit(nextCode) && matchesAt(YEAR_FIRST_DATE, text, stop)) return false;
    const isPlainLetter =
      word.length === 1 &&
      (/['’\d].$|\d [smgh]$/.test(text.slice(Math.max(0, stop - 3), stop)) ||
        matchesAt(AFTER_LABEL, text, stop));
    if (
      (isBare || text[stop + 1] === ")") &&
      !isPlainLetter &&
      mayBeAbbreviation(word, nextCode, language)
    ) {
      return opensAfterAbbreviation(text, word, nextWord, language);
    }
  } else if (!isBare && matchesAt(ATTRIBUTION, text, next)) {
    return false;
  }
  if (!isLower(nextCode) || matchesAt(BRAND, text, nextWord)) return true;
  // Speech that its sentence outlasts ends in a comma, and a name such as "Yahoo!" has a capital.
  const isSure =
    mark === "." ? CLOSED_QUOTATION.test(text.slice(stop, end)) : isBare && mark !== "…";
  if (isSure && /^\p{Ll}{2,}$/u.test(word)) return true;
  // A stop that stands apart, as in tokenized text, is no abbreviation's.
  return (
    isBare &&
    mark !== "…" &&
    ((word === "" && text[stop - 1] === " " && text[stop - 2] !== ".") ||
      endsBeforeLowerCase(text, start, word))
  );
}
