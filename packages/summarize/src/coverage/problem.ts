import { totalCost } from "../select/budget.ts";
import type { Constraints } from "../select/task.ts";
import type { Concepts } from "./concepts.ts";
import type { Problem } from "./cover.ts";
import { chanceOf, PIVOT_WORDS } from "./curves.ts";
import { slightnessCharge } from "./emphasis.ts";
import type { ScoredCandidates } from "./scored-candidates.ts";
import { type Candidate, isEligible, parentOf } from "./shortlist.ts";
import type { Strictness } from "./strictness.ts";

/** Occurrences that a summary is less likely than this to reach pay nothing. */
const MIN_CHANCE = 0.004;
/** Where only sentences are counted, the longest would always win. Each word past this one is charged. */
const LONG_SENTENCE = 30;
const OVERLENGTH_CHARGE = 0.3;
const SENTENCE_CHARGE = 1;
const LOGS = Float64Array.from({ length: 64 }, (_, times) => Math.log(times));

/** For each concept, its occurrences in all rows, and the one row that has them all or else −1. */
function countOwners({ rows, size }: Concepts): { counts: Uint32Array; owners: Int32Array } {
  const counts = new Uint32Array(size);
  const owners = new Int32Array(size);
  const { offsets, terms } = rows;
  for (let row = 0; row < offsets.length - 1; row++) {
    for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
      const concept = terms[at];
      // Either the row or −1, without a branch that could not be predicted.
      const isSole = Number(counts[concept]++ === 0) | Number(owners[concept] === row);
      owners[concept] = row | (isSole - 1);
    }
  }
  return { counts, owners };
}

/** Each row without the concepts that it alone has, and what `Problem.earlier` is for the rest. */
function sharedRows(
  { offsets, terms }: Concepts["rows"],
  owners: Int32Array,
): Pick<Problem, "rows" | "earlier"> {
  const shared = new Uint32Array(terms.length);
  const ends = new Uint32Array(offsets.length);
  const earlier = new Uint32Array(terms.length);
  const seen = new Uint32Array(owners.length);
  for (let row = 1, at = 0, count = 0; row < offsets.length; row++) {
    const first = count;
    for (const end = offsets[row]; at < end; at++) {
      shared[count] = terms[at];
      count += owners[terms[at]] >>> 31;
    }
    for (let i = first; i < count; i++) earlier[i] = seen[shared[i]]++;
    for (let i = first; i < count; i++) seen[shared[i]] = 0;
    ends[row] = count;
  }
  return { rows: { offsets: ends, terms: shared }, earlier };
}

function price(
  { concepts, curves, emphasis }: ScoredCandidates,
  words: number,
): Pick<Problem, "bases" | "rows" | "earlier" | "next" | "payments"> {
  const { counts, owners } = countOwners(concepts);
  const { rows, earlier } = sharedRows(concepts.rows, owners);
  const logLength = Math.log(Math.max(words, 1) / PIVOT_WORDS);
  const bases = emphasis.groups.slice();
  const next = new Uint32Array(counts.length);
  const payments = new Float64Array(rows.offsets[bases.length]);
  for (let concept = 0, end = 0; concept < counts.length; concept++) {
    const [owner, count, factor] = [owners[concept], counts[concept], emphasis.concepts[concept]];
    next[concept] = end;
    for (let times = 1, chance = 1; times <= count && chance >= MIN_CHANCE; times++) {
      chance = chanceOf(
        curves,
        concept,
        logLength,
        times < LOGS.length ? LOGS[times] : Math.log(times),
      );
      if (owner < 0) payments[end + times - 1] = chance * factor;
      else bases[owner] += chance * factor;
    }
    if (owner < 0) end += count;
  }
  return { bases, rows, earlier, next, payments };
}

/** What reading a candidate costs, in concepts. Where few documents show what is minor, it keeps filler out. */
function chargeFor(
  { corpus, budget }: Constraints,
  { first }: Candidate,
  { few }: Strictness,
): number {
  const excess = budget.unit === "sentences" ? Math.max(0, corpus.words[first] - LONG_SENTENCE) : 0;
  // All sentences gain less in a short summary.
  const scale = Math.min(1, budget.words / PIVOT_WORDS);
  return SENTENCE_CHARGE * few * scale + OVERLENGTH_CHARGE * excess;
}

/** The coverage problem for a task's budget, with its pinned sentences taken already. */
export function problemFor(task: Constraints, scored: ScoredCandidates): Problem {
  const { corpus, budget, pinned } = task;
  const { candidates, groups, redundantWith, requirements } = scored;
  const { prominence } = scored.evidence;
  const size = candidates.length;
  const prices = price(scored, budget.words);
  for (const concept of prices.rows.terms.subarray(
    prices.rows.offsets[size],
    prices.rows.offsets[size + 1],
  ))
    prices.next[concept]++;

  const isPinned = new Set(pinned);
  const costs = new Float64Array(size);
  const parents = new Int32Array(size);
  const barred = new Uint8Array(size);
  candidates.forEach((candidate, item) => {
    const { first } = candidate;
    const sentences = groups[item];
    costs[item] = totalCost(budget, sentences);
    prices.bases[item] -= chargeFor(task, candidate, scored.evidence.strictness);
    if (prominence) prices.bases[item] -= slightnessCharge(task, first, prominence[first]);
    parents[item] = parentOf(corpus, candidates, item);
    barred[item] = Number(
      !isEligible(corpus, candidates, item) || sentences.some((sentence) => isPinned.has(sentence)),
    );
  });
  for (const other of redundantWith[size]) barred[other] = 1;
  return {
    size,
    capacity: budget.capacity,
    costs,
    parents,
    redundantWith,
    requirements,
    barred,
    ...prices,
  };
}
