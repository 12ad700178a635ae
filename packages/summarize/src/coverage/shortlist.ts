import { type Corpus, Form } from "@crestline/text";
import { quotationEnd } from "../annotate/quotations.ts";
import { rolesOf } from "../annotate/roles.ts";
import type { Focus } from "../focus/focus.ts";
import { Ranking } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import type { Evidence } from "./evidence.ts";
import { objectionsOf } from "./objections.ts";
import { earlinessAt } from "./tally.ts";

/** This many of the best sentences that read badly are weighed too, so that `explain` can show them. */
const MAX_BARRED = 3;
/** The search for candidates gives up after this many sentences for each one wanted. */
const PATIENCE = 20;
/** What position and relevance count for beside density. */
const EARLINESS_WEIGHT = 0.35;
const RELEVANCE_WEIGHT = 0.4;
const TYPICAL_TERMS = 10;

/** What the search takes or leaves whole: a sentence, or the sentences of one quotation. */
export interface Candidate {
  readonly first: number;
  readonly last: number;
  /** Whether it may come only after the sentence before it. */
  readonly leans: boolean;
  /** Whether it is not to be taken at all. */
  readonly isBarred: boolean;
}

export interface Shape {
  /** How many candidates that can stand alone are wanted. */
  readonly size: number;
  readonly maxWords: number;
}

export function sentencesOf({ first, last }: Candidate): number[] {
  return first === last ? [first] : Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** The candidate that one which leans must follow, or −1 if there is none. */
export function parentOf(
  { documentOf }: Corpus,
  candidates: readonly Candidate[],
  item: number,
): number {
  const { first, leans } = candidates[item];
  const follows = leans && item > 0 && candidates[item - 1].last === first - 1;
  return follows && documentOf[first - 1] === documentOf[first] ? item - 1 : -1;
}

/** Whether any summary could take a candidate. */
export function isEligible(
  corpus: Corpus,
  candidates: readonly Candidate[],
  item: number,
): boolean {
  const { isBarred, leans } = candidates[item];
  return !isBarred && (!leans || parentOf(corpus, candidates, item) >= 0);
}

/** A first guess at each sentence's merit: dense, near the top of its document, and to the point. */
export function priorsOf(
  { contentWords }: Corpus,
  evidence: Evidence,
  focus?: Focus,
): Float64Array {
  const { weights, depths, densities, neighbours, prominence } = evidence;
  // A sentence shorter than this is the neighbour of any typical one that shares a single word.
  const enoughWords = 1 / (TYPICAL_TERMS * Math.max(neighbours.threshold, 0.1) ** 2);
  const priors = new Float64Array(weights.length);
  for (let i = 0; i < priors.length; i++) {
    const density = densities[i] * Math.min(1, contentWords[i] / enoughWords) ** 2;
    priors[i] = weights[i] * (density + EARLINESS_WEIGHT * earlinessAt(depths[i]));
    if (prominence) priors[i] *= prominence[i] ** 2;
  }
  if (focus === undefined) return priors;
  return priors.map(
    (prior, i) =>
      (prior + RELEVANCE_WEIGHT * weights[i] * (focus.relevance?.sentences[i] ?? 0)) *
      focus.weights[i],
  );
}

/** The best candidates by prior, in source order. */
export async function shortlist(
  run: Run,
  evidence: Evidence,
  priors: Float64Array,
  { size, maxWords }: Shape,
  focus?: Focus,
): Promise<Candidate[]> {
  const { corpus, pace } = run;
  const objections = await objectionsOf(run, evidence.duplicates, focus);
  const roles = await rolesOf(run);
  const ranking = new Ranking(priors);
  const seen = new Set<number>();
  const candidates: Candidate[] = [];
  for (let free = 0, barred = 0, read = 1; free < size && read <= PATIENCE * size; ) {
    const first = ranking.pop();
    if (first < 0 || priors[first] === 0) break;
    const isRepeat = seen.size === seen.add(evidence.duplicates.firsts[first]).size;
    if (isRepeat || corpus.words[first] > maxWords || corpus.forms[first] & Form.StartsInQuote)
      continue;
    if (read++ % 64 === 0 && pace.due) await pace.rest();
    const last = quotationEnd(corpus, first);
    if (last >= 0 && !objections.toContent(first)) {
      const leans = roles.leans(first);
      candidates.push({ first, last, leans, isBarred: false });
      if (!leans) free++;
    } else if (barred++ < MAX_BARRED) {
      candidates.push({ first, last: first, leans: false, isBarred: true });
    }
  }
  return candidates.sort((a, b) => a.first - b.first);
}
