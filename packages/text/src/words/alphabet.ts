import { KINDS, SPACE } from "@crestline/kernels/words";

/** The kinds of mark. `KINDS` is filled in as units are met. */
export const UNSEEN = 0;
const PUNCTUATION = 1;
export const QUOTE = 2;
/** A mark that has a meaning of its own: a currency, an operator, a percent sign, an emoji. */
export const SYMBOL = 3;
/** A letter of a script that puts no spaces between words. */
export const UNSPACED = 4;

export const isLetterKind = (kind: number): boolean => kind > SPACE || kind === UNSPACED;

const UNSPACED_SCRIPT =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function classify(code: number): number {
  const character = String.fromCharCode(code);
  if (/[A-Za-z0-9]/.test(character)) return code | 0x20;
  if (/\s/.test(character)) return SPACE;
  if (/["'`‘’“”„«»「」『』]/.test(character)) return QUOTE;
  if (/[\p{S}\p{Cs}%‰#]/u.test(character)) return SYMBOL;
  // Soft hyphens and joiners lie inside words. Variation selectors belong to emoji.
  if (
    code < 0x80 ||
    !/[\p{L}\p{M}\p{N}\u00ad]|\u200c|\u200d/u.test(character) ||
    code >> 4 === 0xfe0
  ) {
    return PUNCTUATION;
  }
  return code >= 0xe00 && UNSPACED_SCRIPT.test(character) ? UNSPACED : code;
}

function learn(code: number): number {
  KINDS[code] = classify(code);
  return KINDS[code];
}

export const kindOfUnit = (code: number): number => KINDS[code] || learn(code);

/** Whether a unit is a letter or a digit of a script with spaces. */
export const isWordUnit = (code: number): boolean => kindOfUnit(code) > SPACE;
