import { flatten } from "@crestline/foundation";
import { kindOf } from "@crestline/text";
import { needsOf } from "../annotate/needs.ts";
import { rolesOf } from "../annotate/roles.ts";
import { timelineOf, timeOfSentence } from "../annotate/timeline.ts";
import type { Run } from "../run.ts";
import type { CandidateFeatures, CandidateInputs } from "./candidate-features.ts";
import type { Requirement } from "./cover.ts";
import { eventSearch } from "./events.ts";
import { idlenessOf } from "./idleness.ts";
import { isEligible } from "./shortlist.ts";
import type { Topicality } from "./topicality.ts";

/** In a long summary a need is nearly always met, and looking for its suppliers costs the square. */
const MAX_CANDIDATES = 512;
// Costs are in concepts covered.
/** For a sentence that surely has a loose pronoun or connective. */
const LEANING_COST = { amongMany: 1, inOne: 1.6 };
/** For each of these shares of the best main point that no sentence of the summary reaches. */
const OPENER_COST = 1;
const OPENER_SHARES = [0.85, 0.95];
/** For a sentence without its event. */
const EVENT_COST = 6;
/** A sentence whose needs each cost less than this can open a summary. */
const MINOR_NEED = 1.5;

/** What the candidates require of each other, and the summary's own need of a sentence to open on. */
export async function requirementsOf(
  run: Run,
  described: CandidateFeatures,
  topicality: Topicality,
  { pinned = [], focus, termPriors }: CandidateInputs,
): Promise<Requirement[]> {
  const { candidates, evidence } = described;
  if (candidates.length > MAX_CANDIDATES) return [];
  const { corpus } = run;
  const { documentOf } = corpus;
  const { prominence, relevance } = evidence;
  const [needs, roles] = [await needsOf(run), await rolesOf(run)];
  const idleness = await idlenessOf(run, described, topicality, termPriors !== undefined);
  const scale = evidence.strictness.surcharge;
  const leaningCost = LEANING_COST[corpus.documents.length > 1 ? "amongMany" : "inOne"];
  const items = [...candidates.keys()].filter((item) => isEligible(corpus, candidates, item));
  const timeline = await timelineOf(run);
  const times = candidates.map(({ first }) => timeOfSentence(corpus, timeline, first));
  const mayOpen = candidates.map(
    ({ first, leans, isBarred }) =>
      !leans && !isBarred && needs.of(first).every(({ cost }) => scale * cost < MINOR_NEED),
  );

  const mayPrecede = (item: number, other: number): boolean =>
    documentOf[candidates[item].first] === documentOf[candidates[other].first]
      ? item < other
      : mayOpen[item] || times[item] <= times[other];

  const suppliersOf = needs.searchAmong(items.map((item) => candidates[item].last));
  const suppliersOfEvent = await eventSearch(run, described, items, mayOpen);

  function requirementsOfItem(owner: number): Requirement[] {
    const { first, leans } = candidates[owner];
    // A decision, a thesis or an answer is worth some guesswork.
    const weight = (1 - (relevance?.[first] ?? 0)) / Math.max(1, prominence?.[first] ?? 1) ** 2;
    const own: Requirement[] = [{ owner, cost: weight * idleness[owner], suppliers: [] }];
    if (!leans)
      own.push({
        owner,
        cost: scale * weight * leaningCost * roles.leaningOf(first),
        suppliers: owner > 0 && candidates[owner - 1].last === first - 1 ? [owner - 1] : [],
      });
    for (const need of needs.of(first)) {
      if (pinned.some((sentence) => needs.supplies(sentence, need, first))) continue;
      const suppliers = suppliersOf(need, first)
        .map((place) => items[place])
        .filter((item) => mayPrecede(item, owner));
      own.push({ owner, cost: scale * weight * need.cost, suppliers });
    }
    const suppliers = suppliersOfEvent(owner);
    if (suppliers) {
      const cost = scale * weight * EVENT_COST * (1 - topicality.mainPoint[owner]);
      own.push({ owner, cost, suppliers });
    }
    return own.filter(({ cost }) => cost > 0);
  }

  // A reader who asks, or who knows the story, wants something else than its main point.
  const openers = pinned.length > 0 || focus ? [] : items.filter((item) => mayOpen[item]);
  const best = Math.max(...openers.map((item) => topicality.mainPoint[item]));
  const openings = OPENER_SHARES.map((share) => ({
    owner: -1,
    cost: OPENER_COST,
    suppliers: openers.filter((item) => topicality.mainPoint[item] >= share * best),
  }));
  // However prominent, "The approach is…" cannot be all that is said of a text. Speech has no better.
  const isOneText =
    corpus.documents.length === 1 &&
    candidates.every(({ first }) => kindOf(corpus, first) !== "turn");
  if (isOneText) openings.push({ owner: -1, cost: scale * OPENER_COST, suppliers: openers });
  return flatten([...items.map(requirementsOfItem), openings]);
}
