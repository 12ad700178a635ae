import type { Query } from "./query.ts";
import type { Search } from "./retrieve.ts";

/** A subject is broad if its answer could as well be in this many sentences. */
const MIN_PLACES = 4;

/** A question is broad if its answer could as well be in this many documents, and this share of them. */
const MIN_SPREAD: Record<Query["asks"], { documents: number; share: number }> = {
  one: { documents: 5, share: 0.3 },
  list: { documents: 2, share: 0.08 },
  several: { documents: 1.5, share: 0.05 },
};

/** All of it, but for rounding. */
const WHOLE_QUERY = 0.999;
/** A question has places that answer it if the sentences with all of it together have this chance. */
const MIN_CHANCE_IN_FULL = 0.3;

/** Among how many equal outcomes a choice with these chances is. They add up to 1. */
function perplexity(chances: Iterable<number>): number {
  let entropy = 0;
  for (const chance of chances) entropy -= chance * Math.log(chance || 1);
  return Math.exp(entropy);
}

/** Whether a query names a subject to summarize, and is no question with a place that answers it. */
export function isBroad(
  { corpus, query }: Search,
  answers: readonly { sentence: number; chance: number; share: number }[],
): boolean {
  if (query.isRequest || !query.isQuestion)
    return perplexity(answers.map(({ chance }) => chance)) >= MIN_PLACES;
  if (query.sought !== undefined && query.asks !== "several") return false;
  // Each of twenty contracts may say which law governs it, and any of those is an answer.
  const inFull = answers.reduce(
    (sum, { chance, share }) => sum + (share >= WHOLE_QUERY ? chance : 0),
    0,
  );
  if (query.asks === "one" && query.stems.length > 1 && inFull >= MIN_CHANCE_IN_FULL) return false;
  const byDocument = new Map<number, number>();
  for (const { sentence, chance } of answers) {
    const document = corpus.documentOf[sentence];
    byDocument.set(document, (byDocument.get(document) ?? 0) + chance);
  }
  const { documents, share } = MIN_SPREAD[query.asks];
  return perplexity(byDocument.values()) >= Math.max(documents, share * corpus.documents.length);
}
