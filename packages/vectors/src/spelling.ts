import { seededRandom } from "@crestline/foundation";
import { normalize } from "./arithmetic.ts";
import type { TermVector } from "./table.ts";
import { cached, type TermVectors } from "./term-vectors.ts";

const DIMENSIONS = 128;
/** A character of Chinese or Japanese means as much as several letters do. */
const IDEOGRAPH = /\p{Script=Han}/u;

/** The sum of a fixed random direction for each piece. Such directions are nearly orthogonal. */
export function randomVector(pieces: readonly string[], dimensions: number): TermVector {
  const vector = new Float32Array(dimensions);
  for (const piece of pieces) {
    let hash = 0;
    for (let i = 0; i < piece.length; i++) hash = Math.imul(hash ^ piece.charCodeAt(i), 0x01000193);
    const random = seededRandom(hash);
    for (let i = 0; i < dimensions; i++) vector[i] += random() - 0.5;
  }
  return { vector: normalize(vector), weight: 1 };
}

function piecesOf(stem: string): string[] {
  if (/\d/.test(stem)) return [stem];
  if (IDEOGRAPH.test(stem)) return [...stem];
  return Array.from({ length: Math.max(1, stem.length - 2) }, (_, at) => stem.slice(at, at + 3));
}

/** For a language with no table: terms are close if they share runs of letters, as compounds do. */
export const bySpelling: TermVectors = {
  dimensions: DIMENSIONS,
  ofTerm: cached((stem) => randomVector(piecesOf(stem), DIMENSIONS)),
};
