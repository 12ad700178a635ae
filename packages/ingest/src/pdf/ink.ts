// Text is hidden if it is white or unpainted with nothing behind it. Over a picture, unpainted text is
// what OCR read there.

/** Left, bottom, right and top. */
export type Box = readonly number[];

const ONE = String.raw`1(?:\.0+)?\s+`;
const WHITE = String.raw`${ONE}g|(?:${ONE}){3}(?:rg|scn?)|(?:0(?:\.0+)?\s+){4}k`;
/** Such ink, and then text before the next colour. */
const UNSEEN_TEXT = new RegExp(
  String.raw`(?<![\d.])(?:3\s+Tr|${WHITE})\s(?:(?!\s(?:g|rg|k|scn?|Q)\s)[^]){0,400}?T[jJ]`,
);
/** A page with more shapes is a drawing, and its text is taken to stand on them. */
const MAX_BACKDROPS = 2000;

/**
 * Whether a stream is worth following glyph by glyph, which takes three times as long. One that
 * draws pictures is not: PDF.js would decode them all, and its white text is mostly set on them.
 */
export function mayHideText(content: Buffer): boolean {
  if (!content.includes("BT")) return false;
  const operators = content.toString("latin1");
  return UNSEEN_TEXT.test(operators) && !/\sDo\b/.test(operators);
}

export const isWhite = (colour: string): boolean => /^#(f[a-f]){3}$/.test(colour);

export function standsOn(backdrops: readonly Box[], [left, bottom, right, top]: Box): boolean {
  return (
    backdrops.length > MAX_BACKDROPS ||
    backdrops.some((box) => box[0] <= right && box[2] >= left && box[1] <= top && box[3] >= bottom)
  );
}
