import type { TermRows } from "@crestline/text";
import { derived } from "../derived.ts";
import { scaledToBest } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";

/** BM25's k₁ and b: how soon more mentions stop counting, and how much length counts against them. */
const SATURATION = 1.2;
const LENGTH_DAMPING = 0.5;
/** A document counts in full from this share of the best likeness, and fades fast below it. */
const ENOUGH_LIKENESS = 0.5;
const STEEPNESS = 8;
const MIN_WEIGHT = 1e-4;

/** A row of BM25 weights for each document. */
interface DocumentVectors extends TermRows {
  readonly weights: Float32Array;
  readonly norms: Float64Array;
  /** For each term, the number of documents that hold it. */
  readonly frequencies: Uint32Array;
}

export const documentVectors = derived(async ({ corpus, pace }: Run): Promise<DocumentVectors> => {
  const { sets, documentStarts } = corpus;
  const count = corpus.documents.length;
  const offsets = new Uint32Array(count + 1);
  const terms = new Uint32Array(sets.terms.length);
  const weights = new Float32Array(sets.terms.length);
  const frequencies = new Uint32Array(corpus.stems.length);
  const mentions = new Uint32Array(corpus.stems.length);
  await pace.over(count, 256, (from, to) => {
    for (let document = from, end = offsets[from]; document < to; document++) {
      const first = sets.offsets[documentStarts[document]];
      const last = sets.offsets[documentStarts[document + 1]];
      for (let at = first; at < last; at++)
        if (mentions[sets.terms[at]]++ === 0) terms[end++] = sets.terms[at];
      const damping =
        SATURATION *
        (1 - LENGTH_DAMPING + (LENGTH_DAMPING * (last - first) * count) / sets.terms.length);
      for (let at = offsets[document]; at < end; at++) {
        weights[at] = mentions[terms[at]] / (mentions[terms[at]] + damping);
        mentions[terms[at]] = 0;
        frequencies[terms[at]]++;
      }
      offsets[document + 1] = end;
    }
  });
  const idf = Float64Array.from(frequencies, (frequency) => Math.log(1 + count / frequency));
  const norms = new Float64Array(count);
  await pace.over(count, 256, (from, to) => {
    for (let document = from; document < to; document++) {
      let squares = 0;
      for (let at = offsets[document]; at < offsets[document + 1]; at++) {
        weights[at] *= idf[terms[at]];
        squares += weights[at] ** 2;
      }
      norms[document] = Math.sqrt(squares) || 1;
    }
  });
  return { offsets, terms, weights, norms, frequencies };
});

async function dotProducts(
  { pace }: Run,
  { offsets, terms, weights }: DocumentVectors,
  vector: Float64Array,
): Promise<Float64Array> {
  const products = new Float64Array(offsets.length - 1);
  await pace.over(products.length, 1024, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++)
        products[row] += weights[at] * vector[terms[at]];
    }
  });
  return products;
}

/** How like each document is to a mix of the others, in which each has its share. The best is 1. */
async function likenessTo(
  run: Run,
  vectors: DocumentVectors,
  shares: Float64Array,
): Promise<Float64Array> {
  const { offsets, terms, weights, norms } = vectors;
  const mix = new Float64Array(vectors.frequencies.length);
  await run.pace.over(shares.length, 1024, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let at = offsets[row]; at < offsets[row + 1]; at++)
        mix[terms[at]] += (shares[row] / norms[row]) * weights[at];
    }
  });
  const products = await dotProducts(run, vectors, mix);
  // Cosines favour long documents a little, so the norm has an exponent above 1.
  return scaledToBest(
    products.map(
      (product, row) => Math.max(0, product - shares[row] * norms[row]) / norms[row] ** 1.4,
    ),
  );
}

/**
 * From 0 to 1, whether each document is on the subject of a query with these term weights. A document
 * on it may lack the query's own words, so it is enough to be like the best matches.
 */
export async function onSubject(run: Run, query: Float64Array): Promise<Float64Array> {
  const vectors = await documentVectors(run);
  const matches = scaledToBest(await dotProducts(run, vectors, query));
  const likeness = await likenessTo(
    run,
    vectors,
    matches.map((match) => match ** 4),
  );
  return likeness.map((like, row) =>
    Math.max(
      Math.min(1, like / ENOUGH_LIKENESS) ** STEEPNESS,
      matches[row] ** STEEPNESS,
      MIN_WEIGHT,
    ),
  );
}
