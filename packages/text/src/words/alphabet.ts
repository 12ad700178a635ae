/** What a UTF-16 unit is to the tokenizer. Any greater value is a letter or digit, case-folded. */
export const UNSEEN = 0;
export const SPACE = 1;
const PUNCTUATION = 2;
export const QUOTE = 3;
/** A mark that has a meaning of its own: a currency, an operator, a percent sign, an emoji. */
export const SYMBOL = 4;
/** A letter of a script that puts no spaces between words. */
export const UNSPACED = 5;

/** The kind of each UTF-16 unit, filled in as units are met. */
export const KINDS = new Uint16Array(0x10000);

const UNSPACED_SCRIPT =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function kindOf(code: number): number {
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

/** Fills in a unit's kind, and returns it. */
export function classify(code: number): number {
  KINDS[code] = kindOf(code);
  return KINDS[code];
}
