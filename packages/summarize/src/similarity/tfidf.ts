import type { TermRows } from "@crestline/text";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";

/** A sparse matrix with a row for each sentence: `weights` runs beside `terms`. */
export interface SentenceVectors extends TermRows {
  readonly weights: Float64Array;
  readonly termCount: number;
}

/** For each term, the number of sentences that hold it; 0 for stop words. */
export const sentenceFrequencies = derived(async ({ corpus, pace }: Run): Promise<Uint32Array> => {
  const { terms } = corpus.sets;
  const frequencies = new Uint32Array(corpus.stems.length);
  await pace.over(terms.length, 1 << 18, (from, to) => {
    for (let at = from; at < to; at++) frequencies[terms[at]]++;
  });
  return frequencies;
});

/** Unit-length tf-idf vectors, with idf = 1 + ln((1 + n) / (1 + sentences that hold the term)). */
export const tfidfVectors = derived(async (run: Run): Promise<SentenceVectors> => {
  const { size, sets, tokens, stems } = run.corpus;
  const idf = Float64Array.from(
    await sentenceFrequencies(run),
    (count) => 1 + Math.log((1 + size) / (1 + count)),
  );
  const weights = new Float64Array(sets.terms.length);
  const counts = new Uint32Array(stems.length);
  await run.pace.over(size, 4096, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let at = tokens.offsets[row]; at < tokens.offsets[row + 1]; at++)
        counts[tokens.terms[at]]++;
      let squares = 0;
      for (let at = sets.offsets[row]; at < sets.offsets[row + 1]; at++) {
        const term = sets.terms[at];
        weights[at] = counts[term] * idf[term];
        squares += weights[at] ** 2;
        counts[term] = 0;
      }
      const norm = Math.sqrt(squares);
      for (let at = sets.offsets[row]; at < sets.offsets[row + 1]; at++) weights[at] /= norm;
    }
  });
  return { ...sets, weights, termCount: stems.length };
});

/** X Xᵀ x without its diagonal: for each sentence, the others' values weighted by their cosines. */
export async function spread(
  { pace }: Run,
  vectors: SentenceVectors,
  values: Float64Array,
): Promise<Float64Array> {
  const { offsets, terms, weights } = vectors;
  const termTotals = new Float64Array(vectors.termCount);
  const result = new Float64Array(values.length);
  await pace.over(values.length, 16_384, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++)
        termTotals[terms[at]] += weights[at] * values[row];
    }
  });
  await pace.over(values.length, 16_384, (from, to) => {
    for (let row = from; row < to; row++) {
      let sum = 0;
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        sum += weights[at] * (termTotals[terms[at]] - weights[at] * values[row]);
      }
      result[row] = sum;
    }
  });
  return result;
}
