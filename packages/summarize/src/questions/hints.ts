import { derived } from "../derived.ts";
import { bestOf } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import type { Similarity } from "../similarity/similarity.ts";

const MAX_CLOSEST = 32;

/** What speaks for sentences and documents apart from their words. */
export interface Hints {
  /** Each sentence's cosine with the query, if there is an encoder. */
  readonly cosines?: Float64Array;
  /** The sentences that the encoder puts closest. */
  readonly closest: readonly number[];
  /** Each document's own `score`, scaled from 0 to 1. One without is in the middle. */
  readonly documents?: Float64Array;
}

const scaledScores = derived(async ({ corpus }: Run): Promise<Float64Array | undefined> => {
  let [low, high] = [Infinity, -Infinity];
  for (const { score } of corpus.documents)
    if (score !== undefined) [low, high] = [Math.min(low, score), Math.max(high, score)];
  if (high <= low) return undefined;
  return Float64Array.from(corpus.documents, ({ score }) =>
    score === undefined ? 0.5 : (score - low) / (high - low),
  );
});

export async function hintsFor(run: Run, { embedder }: Similarity, query: string): Promise<Hints> {
  const documents = await scaledScores(run);
  if (embedder === undefined) return { closest: [], documents };
  const { cosinesWith } = await import("../similarity/embeddings.ts");
  const cosines = await cosinesWith(run, embedder, query);
  return { cosines, closest: await bestOf(cosines, MAX_CLOSEST, run.pace), documents };
}
