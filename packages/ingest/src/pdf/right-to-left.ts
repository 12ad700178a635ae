const LETTERS = "\\u0590-\\u065f\\u066e-\\u06ef\\u06fa-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc";
const NUMBER = "\\p{Nd}+(?:[.,:/٫٬]\\p{Nd}+)*";
const LATIN = "[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}]";

export const RIGHT_TO_LEFT = new RegExp(`[${LETTERS}]`);
const RIGHT_TO_LEFT_SPAN = new RegExp(`[${LETTERS}](?:[^\\p{L}]{0,30}[${LETTERS}])*`, "gu");
const LEFT_TO_RIGHT_SPAN = new RegExp(
  `${LATIN}(?:[^${LETTERS}]{0,30}?${LATIN})*(?:[ -]?${NUMBER})?|${NUMBER}%?`,
  "gu",
);

/** Word draws the space after a foreign word on its other side. */
const LATIN_BEFORE_WORD = new RegExp(`${LATIN}(?=\\p{Lo})`, "gu");

const reversed = (text: string): string => [...text].reverse().join("");

export function isRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  return 2 * letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length >= letters.length;
}

/** Producers disagree on which way a mirrored bracket faces, but its spaces tell. */
function mended(text: string): string {
  return text
    .replace(LATIN_BEFORE_WORD, "$& ")
    .replace(/(?<=^|\s)[)\]](?=[\p{L}\p{N}])/gu, (mark) => (mark === ")" ? "(" : "["))
    .replace(/(?<=[\p{L}\p{M}\p{N}%])[([](?=$|[\s.,،:])/gu, (mark) => (mark === "(" ? ")" : "]"));
}

/** Turns text from the order on the page, left to right, into the order of reading, or back. */
export function reordered(text: string, fromTheRight = isRightToLeft(text)): string {
  const turn = (span: string): string =>
    mended(reversed(span.replace(LEFT_TO_RIGHT_SPAN, reversed)));
  return fromTheRight ? turn(text) : text.replace(RIGHT_TO_LEFT_SPAN, turn);
}
