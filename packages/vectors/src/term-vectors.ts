import type { TermVector } from "./table.ts";

/** A long-lived process forgets the vectors that it has made past this many, to bound memory. */
const MAX_CACHED_TERMS = 50_000;

export interface TermVectors {
  /** Present if they know one language's meanings. */
  readonly language?: string;
  readonly dimensions: number;
  /** `stem` is as `Corpus.stems` has it. */
  ofTerm(stem: string, isStopWord?: boolean): TermVector;
  /** Whether they have learned the term. */
  has?(stem: string): boolean;
}

/** The vectors end to end. */
export function matrixOf(terms: readonly TermVector[], dimensions: number): Float32Array {
  const values = new Float32Array(terms.length * dimensions);
  for (let row = 0; row < terms.length; row++) values.set(terms[row].vector, row * dimensions);
  return values;
}

export function cached(make: (key: string) => TermVector): (key: string) => TermVector {
  const terms = new Map<string, TermVector>();
  return (key) => {
    let term = terms.get(key);
    if (term === undefined) {
      if (terms.size === MAX_CACHED_TERMS) terms.clear();
      term = make(key);
      terms.set(key, term);
    }
    return term;
  };
}
