/** Hebrew, Arabic, Syriac, Thaana, N'Ko and their presentation forms. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** The direction of most of a text's words. A browser goes by the first, which may be a foreign name. */
export function directionOf(text: string): "ltr" | "rtl" {
  const words = text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  return 2 * words.filter((word) => RIGHT_TO_LEFT.test(word)).length > words.length ? "rtl" : "ltr";
}
