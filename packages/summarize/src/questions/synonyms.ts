import { cosines, quantize, type Vectors } from "@crestline/kernels";
import { rowSize } from "@crestline/text";
import { matrixOf, type TermVectors } from "@crestline/vectors";
import { derived } from "../derived.ts";
import { Ranking } from "../numeric/ranking.ts";
import { kernelOptions, type Run } from "../run.ts";
import type { Query } from "./query.ts";
import { searchIndex } from "./search-index.ts";

/** Synonyms are sought among this many of a corpus's commonest terms. */
const MAX_TERMS = 4000;
/** So few are compared with the query in any case, as its candidates hold most of them. */
const FEW_TERMS = 1000;
/** Well under a synonym's cosine, so that rounding to bytes loses none. */
const MIN_COSINE = 0.5;

function quantized(stems: readonly string[], vectors: TermVectors): Vectors {
  const terms = stems.map((stem) => vectors.ofTerm(stem));
  return quantize(matrixOf(terms, vectors.dimensions), vectors.dimensions);
}

const commonTerms = derived(async (run: Run, vectors: TermVectors) => {
  const { sentencesWith, stems } = await searchIndex(run);
  const held: number[] = [];
  for (let term = 0; term < run.corpus.stems.length; term++)
    if (rowSize(sentencesWith, term) > 0) held.push(term);
  if (held.length <= FEW_TERMS) return { terms: held, matrix: undefined };
  const counts = Float64Array.from(held, (term) => rowSize(sentencesWith, term));
  const terms = new Ranking(counts).take(MAX_TERMS).map((place) => held[place]);
  const own = terms.map((term) => stems[term]);
  return { terms, matrix: quantized(own, vectors) };
});

/** The corpus's terms that may be synonyms of a query's. */
export async function possibleSynonyms(
  run: Run,
  { stems }: Query,
  vectors: TermVectors,
): Promise<readonly number[]> {
  const { terms, matrix } = await commonTerms(run, vectors);
  if (matrix === undefined || stems.length === 0) return terms;
  const found = await cosines(quantized(stems, vectors), matrix, kernelOptions(run));
  const near = new Set<number>();
  for (let at = 0; at < found.length; at++)
    if (found[at] >= MIN_COSINE) near.add(terms[at % terms.length]);
  return [...near];
}
