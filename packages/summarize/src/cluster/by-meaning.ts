import { normalize } from "@crestline/neural/encoder/normalize";
import { type Matrix, pickVectors, vectorAt } from "@crestline/neural/vectors/matrix";
import { searchFor } from "@crestline/neural/vectors/search";
import { type Corpus, rowSize, sentenceLine } from "@crestline/text";
import { Duplicate, duplicatesOf } from "../annotate/duplicates.ts";
import type { Vectors } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import type { Embedder } from "../similarity/embeddings.ts";
import { CANDIDATES, linkNeighbours, type NeighbourGraph, proposeByWords } from "./neighbours.ts";
import type { Profiles } from "./profiles.ts";

/** A document is embedded by its title and about this many of its first words. */
const OPENING_WORDS = 80;
/** A pile is centred as if it lay among this many unrelated documents. */
const IMAGINED_OTHERS = 30;

function openingOf(corpus: Corpus, statuses: Uint8Array, document: number): string {
  const lines = [corpus.documents[document].title ?? ""];
  for (
    let i = corpus.documentStarts[document], words = 0;
    i < corpus.documentStarts[document + 1] && words < OPENING_WORDS;
    i++
  ) {
    if (statuses[i] === Duplicate.Boilerplate) continue;
    lines.push(sentenceLine(corpus, i));
    words += corpus.words[i];
  }
  return lines.join(" ").trim();
}

/** The fewer terms a document has, the less they can be relied on to meet another's. */
const shareOfMeaning = (terms: number): number => 0.05 + 0.6 * Math.exp(-terms / 20);

/**
 * What idf does for words: takes away what the whole pile has in common, so that a pile of politics
 * still splits. A small pile keeps most of it, since there it may be the topic.
 */
async function center({ pace }: Run, meanings: Matrix): Promise<void> {
  const { values, rows, columns } = meanings;
  const common = new Float64Array(columns);
  await pace.over(rows, 1024, (from, to) => {
    for (let at = from * columns; at < to * columns; at++)
      common[at % columns] += values[at] / (rows + IMAGINED_OTHERS);
  });
  await pace.over(rows, 1024, (from, to) => {
    for (let at = from * columns; at < to * columns; at++) values[at] -= common[at % columns];
    for (let row = from; row < to; row++) normalize(vectorAt(meanings, row));
  });
}

/** Words tell two plane crashes apart, and meaning finds paraphrases. So each vector holds both. */
async function joined({ pace }: Run, words: Vectors, meanings: Matrix): Promise<Vectors> {
  const { rows, columns } = meanings;
  const offsets = new Uint32Array(rows + 1);
  const terms = new Uint32Array(words.offsets[rows] + rows * columns);
  const weights = new Float32Array(terms.length);
  await pace.over(rows, 256, (from, to) => {
    for (let row = from; row < to; row++) {
      const share = shareOfMeaning(rowSize(words, row));
      let end = offsets[row];
      for (let at = words.offsets[row]; at < words.offsets[row + 1]; at++) {
        terms[end] = words.terms[at];
        weights[end++] = Math.sqrt(1 - share) * words.weights[at];
      }
      // A document without a word has no meaning either.
      const meaning = vectorAt(meanings, row).subarray(0, end > offsets[row] ? columns : 0);
      for (let column = 0; column < meaning.length; column++) {
        terms[end] = words.termCount + column;
        weights[end++] = Math.sqrt(share) * meaning[column];
      }
      offsets[row + 1] = end;
    }
  });
  return { offsets, terms, weights, termCount: words.termCount + columns };
}

export async function linkByMeaning(
  run: Run,
  byWords: Profiles,
  embed: Embedder,
  exact: boolean,
): Promise<NeighbourGraph> {
  const { corpus, runtime, pace } = run;
  const originals = Uint32Array.from(byWords.isOriginal.keys()).filter(
    (document) => byWords.isOriginal[document],
  );
  const search = searchFor(originals.length, exact);
  const { statuses } = await duplicatesOf(run);
  const meanings = await embed(run, corpus.documents.length, (document) =>
    openingOf(corpus, statuses, document),
  );
  await center(run, meanings);
  const nearest = await search(meanings, pickVectors(meanings, originals), {
    count: CANDIDATES,
    pace,
    onProgress: (done) => runtime.onProgress?.({ stage: "vector search", done, total: 1 }),
  });
  await pace.over(nearest.length, 1 << 18, (from, to) => {
    for (let slot = from; slot < to; slot++)
      if (nearest[slot] >= 0) nearest[slot] = originals[nearest[slot]];
  });
  const profiles = { ...byWords, vectors: await joined(run, byWords.vectors, meanings) };
  return {
    profiles,
    graph: await linkNeighbours(run, profiles, [await proposeByWords(run, byWords), nearest]),
  };
}
