import { UNITS } from "@crestline/kernels/words";
import type { Language } from "../languages/language.ts";

export const REACH = 5;
const [OPENING_QUOTE, CLOSING_QUOTE] = [0x201c, 0x201d];
const HASH_MASK = 0xfff;

const hashOn = (hash: number, code: number): number => (31 * hash + (code | 0x20)) & HASH_MASK;
const isLetter = (code: number): boolean => ((code | 0x20) - 0x61) >>> 0 < 26;

/** A shortcut for `endsSentence`: a full stop after an ordinary word, and before a capital. */
export class PlainStops {
  private static readonly known = new WeakMap<Language, PlainStops>();

  static of(language: Language): PlainStops {
    const stops = PlainStops.known.get(language) ?? new PlainStops(language);
    PlainStops.known.set(language, stops);
    return stops;
  }

  /** 1 for the hash of each of the language's abbreviations, read backwards. */
  private readonly abbreviations = new Uint8Array(HASH_MASK + 1);

  private constructor({ titles, abbreviations }: Language) {
    for (const word of [...titles, ...abbreviations]) {
      let hash = 0;
      for (let at = word.length - 1; at >= 0; at--) hash = hashOn(hash, word.charCodeAt(at));
      this.abbreviations[hash] = 1;
    }
  }

  /** The length of the ending at `UNITS[stop]`, or 0 if it is no such stop. `REACH` units must follow. */
  lengthAt(stop: number): number {
    const length = UNITS[stop + 1] === CLOSING_QUOTE ? 2 : 1;
    const gap = UNITS[stop + length];
    if (UNITS[stop] !== 0x2e || (gap !== 0x20 && gap !== 0x0a)) return 0;
    let next = stop + length + 1;
    if (gap === 0x0a && UNITS[next] === 0x0a) next++;
    if (UNITS[next] === OPENING_QUOTE) next++;
    if ((UNITS[next] - 0x41) >>> 0 >= 26) return 0;
    let hash = 0;
    let at = stop - 1;
    for (; at > 0 && isLetter(UNITS[at]); at--) hash = hashOn(hash, UNITS[at]);
    return stop - at > 2 && UNITS[at] === 0x20 && this.abbreviations[hash] === 0 ? length : 0;
  }
}
