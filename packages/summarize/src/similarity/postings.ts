import { rowOf, rowSize, type TermRows } from "@crestline/text";
import { derived } from "../derived.ts";
import { transposed } from "../numeric/postings.ts";
import type { Run } from "../run.ts";

/** For each term that is no stop word, the sentences that hold it. */
export const postingsOf = derived(
  ({ corpus, pace }: Run): Promise<TermRows> => transposed(corpus.sets, corpus.stems.length, pace),
);

/** Each pick's terms are followed, the rarest first, until they have led to this many sentences. */
const MAX_FOLLOWED = 400;

/**
 * The sentences that share one of a pick's rarer terms, in order. What says the same is among them.
 * `undefined` if it is as quick to read every sentence.
 */
export async function sharingRareTerms(
  run: Run,
  picks: readonly number[],
): Promise<Uint32Array | undefined> {
  const { sets, size } = run.corpus;
  if (picks.length * MAX_FOLLOWED >= size) return undefined;
  const postings = await postingsOf(run);
  const found = new Set<number>();
  for (const pick of picks) {
    const terms = rowOf(sets, pick).toSorted((a, b) => rowSize(postings, a) - rowSize(postings, b));
    for (let i = 0, followed = 0; i < terms.length && followed < MAX_FOLLOWED; i++) {
      for (const sentence of rowOf(postings, terms[i])) found.add(sentence);
      followed += rowSize(postings, terms[i]);
    }
  }
  return Uint32Array.from(found).sort();
}
