// Character tests by UTF-16 code, with ASCII answered first.

/** Marks that do nothing but end a sentence, in Chinese, Japanese, Indic scripts and others. */
export const SURE_STOPS = "。．！？｡।॥۔؟։።။។";
export const STOPS = `.!?…${SURE_STOPS}`;

/** Quotation marks, brackets, marks of emphasis, raised figures, and invisible marks of direction. */
export const CLOSERS = `"'”’)\\]」』）】*¹²³⁰⁴-⁹\u200b\u200e\u200f`;

export const ENDS_IN_STOP = new RegExp(`[${STOPS}][${CLOSERS}“«» ]{0,3}\\s{0,8}$`);

/** 0 past the text's end. The NaN of `charCodeAt` there would make the engine drop its fast code. */
export const codeAt = (text: string, at: number): number =>
  at < text.length ? text.charCodeAt(at) : 0;

/** Dashes and curly quotes, which are most of what is not ASCII in English. */
const isGeneralPunctuation = (code: number): boolean => code >= 0x2010 && code <= 0x2027;

export function isSpace(code: number): boolean {
  if (code < 0x80) return code === 0x20 || (code >= 0x09 && code <= 0x0d);
  return !isGeneralPunctuation(code) && /\s/.test(String.fromCharCode(code));
}

export function isLineBreak(code: number): boolean {
  return (code >= 0x0a && code <= 0x0d) || code === 0x2028 || code === 0x2029;
}

export function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

export function isLower(code: number): boolean {
  if (code < 0x80) return code >= 0x61 && code <= 0x7a;
  // Georgian letters are classed as lower case, but its sentences open with them.
  return !isGeneralPunctuation(code) && /(?![ა-ჿ])\p{Ll}/u.test(String.fromCharCode(code));
}

export function isUpper(code: number): boolean {
  if (code < 0x80) return code >= 0x41 && code <= 0x5a;
  return !isGeneralPunctuation(code) && /\p{Lu}/u.test(String.fromCharCode(code));
}

function isLetter(code: number): boolean {
  if (code < 0x80) return isLower(code | 0x20);
  return !isGeneralPunctuation(code) && /[\p{L}\p{M}]/u.test(String.fromCharCode(code));
}

/** No abbreviation or sentence starter is longer, and the bound keeps look-ups linear. */
const MAX_WORD_LENGTH = 16;

/** The letters that start at `start`. */
export function wordFrom(text: string, start: number): string {
  let end = start;
  while (end - start < MAX_WORD_LENGTH && isLetter(codeAt(text, end))) end++;
  return text.slice(start, end);
}

/** The letters, digits and inner stops that end before `end`, with accents composed: "U.S" in "the U.S.". */
export function wordBefore(text: string, end: number): string {
  let start = end;
  let bits = 0;
  for (; start > 0 && end - start < MAX_WORD_LENGTH; start--) {
    const code = text.charCodeAt(start - 1);
    if (!isLetter(code) && !isDigit(code) && code !== 0x2e) break;
    bits |= code;
  }
  return bits < 0x300 ? text.slice(start, end) : text.slice(start, end).normalize();
}

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}

export function trimEnd(text: string, start: number, end: number): number {
  let at = end;
  while (at > start && isSpace(text.charCodeAt(at - 1))) at--;
  return at;
}

/** Where a sticky pattern's match at `from` ends, or `from` if there is none. */
export function skipMatch(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  return skipMatch(pattern, text, at) > at;
}

/** The form under which a word is stemmed and looked up. */
export function normalizeWord(word: string): string {
  if (/^\w*$/.test(word)) return word.toLowerCase();
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\u00ad|\u200c|\u200d/g, "");
}
