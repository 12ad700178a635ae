import type { Corpus } from "@crestline/text";
import { bearsOut, claimOf } from "../annotate/claims.ts";
import type { Run } from "../run.ts";
import { MAX_SUPPORT, type Match } from "../similarity/matches.ts";
import type { Similarity } from "../similarity/similarity.ts";

function confirm(corpus: Corpus, pick: number, matches: readonly Match[]): number[] {
  if (matches.length === 0) return [];
  const claim = claimOf(corpus, pick);
  const byDocument = new Map<number, number>();
  for (const { sentence } of matches) {
    const document = corpus.documentOf[sentence];
    if (byDocument.size === MAX_SUPPORT) break;
    if (!byDocument.has(document) && bearsOut(claimOf(corpus, sentence), claim))
      byDocument.set(document, sentence);
  }
  return [...byDocument.values()];
}

/** For each pick, the sentences of other documents that say the same. */
export async function findSupport(
  run: Run,
  similarity: Similarity,
  picks: readonly number[],
): Promise<number[][]> {
  const matches = await similarity.matches(run, picks);
  const support: number[][] = [];
  await run.pace.over(picks.length, 8, (from, to) => {
    for (let place = from; place < to; place++)
      support.push(confirm(run.corpus, picks[place], matches[place]));
  });
  return support;
}
