import type { Query } from "./query.ts";

// A query is broad if its answer could as well be in this many places. A question needs more.
const MIN_PLACES_FOR_SUBJECT = 4;
const MIN_PLACES_FOR_QUESTION = 14;

/**
 * Whether a query names a subject to summarize, and is no question with a place that answers it.
 * `chances` add up to 1, and their perplexity counts the places.
 */
export function isBroad(
  { isQuestion, isRequest, sought }: Query,
  chances: readonly number[],
): boolean {
  const entropy = chances.reduce((sum, chance) => sum - chance * Math.log(chance || 1), 0);
  const places = Math.exp(entropy);
  if (isRequest || !isQuestion) return places >= MIN_PLACES_FOR_SUBJECT;
  return sought === undefined && places >= MIN_PLACES_FOR_QUESTION;
}
