import type { Corpus } from "@crestline/text";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";

const keyOf = ({ stems, stopWords }: Corpus, term: number): string =>
  stopWords[term] ? ` ${stems[term]}` : stems[term];

const termsByStem = derived(async ({ corpus, pace }: Run): Promise<Map<string, number>> => {
  const terms = new Map<string, number>();
  await pace.over(corpus.stems.length, 8192, (from, to) => {
    for (let term = from; term < to; term++) terms.set(keyOf(corpus, term), term);
  });
  return terms;
});

/** For each term of another corpus, its number in the run's corpus; that one's term count if it has none. */
export async function translateTerms(run: Run, other: Corpus): Promise<Uint32Array> {
  const terms = await termsByStem(run);
  return Uint32Array.from(
    other.stems,
    (_, term) => terms.get(keyOf(other, term)) ?? run.corpus.stems.length,
  );
}
