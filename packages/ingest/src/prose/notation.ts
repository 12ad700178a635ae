// Superscripts, subscripts and formulas as plain text that keeps their value.

const PLAIN = "0123456789+-−–=().n ";
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾˙ⁿ ";
const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎.ₙ ";

const NOTE_MARKS = /^[\d\s,–[\]()*†‡§-]+$/;
const BRACKETED_MARKS = /^(\(?\d{1,2}\),?)+$/;
const ENDS_WORD = /(\p{L}{3}|\p{Lo}|[\d%])\)? ?$/u;
const ENDS_CLAUSE = /[.,;:!?”"。]$/;
/** As in $19.⁹⁹, where the raised digits are cents. */
const PRICE_WITH_CENTS = /\p{Sc}\d{1,3}\.\d\d$/u;
/** What reads the same on the line: "1st", "Mme", "™". */
const SUFFIX = /^(\p{L}{2,}|[eoaèºª]|[^\p{L}\p{N}]+)$/u;

function transliterate(text: string, alphabet: string): string | undefined {
  const letters = [...text].map((letter) => alphabet[PLAIN.indexOf(letter)]);
  return letters.includes(undefined as never) ? undefined : letters.join("");
}

/** In brackets, unless it is one number or name. */
export function grouped(term: string): string {
  return /^[\p{L}\p{N}.,]*$|^\([^()]*\)$/u.test(term) ? term : `(${term})`;
}

/**
 * How raised `text` reads right after `before`: 10⁶ must not become 106. The mark of a note is left
 * out where it cannot be anything else: after punctuation, or in brackets after a word.
 */
export function superscript(text: string, before: string): string {
  const [end, raised] = [before.slice(-8), text.trim()];
  const isNoteMark = ENDS_CLAUSE.test(end)
    ? NOTE_MARKS.test(raised) && !PRICE_WITH_CENTS.test(end + raised)
    : BRACKETED_MARKS.test(raised) && ENDS_WORD.test(end);
  if (isNoteMark) {
    return text.endsWith(" ") ? " " : "";
  }
  const isPlain = !/\S$/.test(end) || raised === "" || SUFFIX.test(raised) || raised[0] === "[";
  return (
    transliterate(text, SUPERSCRIPTS) ??
    (isPlain ? text : text.replace(raised, () => `^${grouped(raised)}`))
  );
}

/** CO2 stays as people search for it, but lowered digits must not lengthen a number. */
export function subscript(text: string, before: string): string {
  if (!/\d/.test(before.slice(-1))) return text;
  return transliterate(text, SUBSCRIPTS) ?? text;
}

/** With a space after a whole number, so that 1½ is not 11/2. */
export function fraction(numerator: string, denominator: string, before: string): string {
  return `${/\d/.test(before.slice(-1)) ? " " : ""}${grouped(numerator)}/${grouped(denominator)}`;
}

export function root(radicand: string, degree: string): string {
  return `${degree && ` ${superscript(degree, "")}`}√${grouped(radicand)}`;
}
