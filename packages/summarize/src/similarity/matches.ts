/** The most passages listed for one sentence, and the most checked. */
export const MAX_SUPPORT = 50;
const MAX_CHECKED = 4 * MAX_SUPPORT;

/** A sentence that may say the same as a pick. */
export interface Match {
  sentence: number;
  similarity: number;
}

/** Adds a match, and keeps the list short. */
export function addMatch(matches: Match[], match: Match): void {
  if (matches.push(match) === 2 * MAX_CHECKED) keepClosest(matches);
}

export function keepClosest(matches: Match[]): Match[] {
  matches
    .sort((a, b) => b.similarity - a.similarity || a.sentence - b.sentence)
    .splice(MAX_CHECKED);
  return matches;
}
