import { needsOf } from "../annotate/needs.ts";
import { rolesOf } from "../annotate/roles.ts";
import type { Run } from "../run.ts";
import { timeOfSentence } from "../select/order.ts";
import type { Requirement } from "./cover.ts";
import { type Evidence, soleShare } from "./evidence.ts";
import type { Candidate } from "./shortlist.ts";

/** In a long summary a need is nearly always met, and looking for its suppliers costs the square. */
const MAX_CANDIDATES = 512;
// Costs are in concepts covered.
/** For a short sentence off the main point, which would be chosen only because it fits. */
const IDLE_COST = 1;
/** For a sentence that surely has a loose pronoun or connective. */
const LEANING_COST = 2;
/** In a single document, unmet needs cost this many times more. */
const SOLE_SURCHARGE = 6;
/** For each of these depths that a summary has no opener from, or from above. */
const OPENER_COST = 1.5;
const OPENER_DEPTHS = [0, 2];
const MIN_OPENER_WORDS = 8;
/** A sentence whose needs each cost less than this can open a summary. */
const MINOR_NEED = 1.5;

/** What the candidates require of each other, and the summary's own need of a sentence to open on. */
export async function requirementsOf(
  run: Run,
  candidates: readonly Candidate[],
  { depths, densities, prominence, relevance }: Evidence,
  pinned: readonly number[] = [],
): Promise<Requirement[]> {
  if (candidates.length > MAX_CANDIDATES) return [];
  const { corpus } = run;
  const { documentOf, words } = corpus;
  const [needs, roles] = [await needsOf(run), await rolesOf(run)];
  const scale = 1 + SOLE_SURCHARGE * soleShare(corpus);
  const items = [...candidates.keys()].filter((item) => !candidates[item].isBarred);
  const meanWords =
    items.reduce((sum, item) => sum + words[candidates[item].first], 0) / items.length;
  const times = candidates.map(({ first }) => timeOfSentence(corpus, first));
  const mayOpen = candidates.map(
    ({ first, leans, isBarred }) =>
      !leans && !isBarred && needs.of(first).every(({ cost }) => scale * cost < MINOR_NEED),
  );
  const mayPrecede = (item: number, other: number): boolean =>
    documentOf[candidates[item].first] === documentOf[candidates[other].first]
      ? item < other
      : mayOpen[item] || times[item] <= times[other];

  const suppliersOf = needs.searchAmong(candidates.map(({ last }) => last));
  const requirements: Requirement[] = [];
  for (const owner of items) {
    const { first, leans } = candidates[owner];
    // A decision, a thesis or an answer is worth some guesswork.
    const weight =
      (scale * (1 - (relevance?.[first] ?? 0))) / Math.max(1, prominence?.[first] ?? 1) ** 2;
    const predecessor = candidates[owner - 1]?.last === first - 1 ? [owner - 1] : [];
    if (words[first] < meanWords / 2)
      requirements.push({
        owner,
        cost: (weight / scale) * IDLE_COST * (1 - densities[first]),
        suppliers: [],
      });
    if (!leans)
      requirements.push({
        owner,
        cost: weight * LEANING_COST * roles.leaningOf(first),
        suppliers: predecessor,
      });
    for (const need of needs.of(first)) {
      if (pinned.some((sentence) => needs.supplies(sentence, need, first))) continue;
      const suppliers = suppliersOf(need, first).filter(
        (item) => !candidates[item].isBarred && mayPrecede(item, owner),
      );
      requirements.push({ owner, cost: weight * need.cost, suppliers });
    }
  }
  for (const depth of pinned.length > 0 || relevance ? [] : OPENER_DEPTHS) {
    const opens = ({ first }: Candidate): boolean =>
      depths[first] <= depth && words[first] >= MIN_OPENER_WORDS;
    requirements.push({
      owner: -1,
      cost: OPENER_COST,
      suppliers: items.filter((item) => mayOpen[item] && opens(candidates[item])),
    });
  }
  return requirements;
}
