import { type Corpus, rowOf } from "@crestline/text";

function trigramsOf({ tokens }: Corpus, sentence: number): string[] {
  const terms = rowOf(tokens, sentence);
  return Array.from(terms.subarray(2), (last, i) => `${terms[i]} ${terms[i + 1]} ${last}`);
}

/** Admits a sentence unless three of its words in a row are in one that is pinned or admitted. */
export function trigramBlocking(
  corpus: Corpus,
  pinned: readonly number[],
): (sentence: number) => boolean {
  const seen = new Set(pinned.flatMap((sentence) => trigramsOf(corpus, sentence)));
  return (sentence) => {
    const trigrams = trigramsOf(corpus, sentence);
    if (trigrams.some((trigram) => seen.has(trigram))) return false;
    for (const trigram of trigrams) seen.add(trigram);
    return true;
  };
}
