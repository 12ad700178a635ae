import { hasPlentyOfReviews } from "../annotate/opinions.ts";
import type { Run } from "../run.ts";
import type { Preferences } from "../select/task.ts";
import { type Comparison, recount } from "../similarity/densities.ts";
import { Concepts } from "./concepts.ts";
import { type Evidence, gatherEvidence, withDensities } from "./evidence.ts";
import { describeConcepts, type Features } from "./features.ts";
import { type Candidate, priorsOf, type Shape, sentencesOf, shortlist } from "./shortlist.ts";
import { tally } from "./tally.ts";
import { type TermPriors, tailor } from "./term-priors.ts";

/** The densest sentences of many reviews give the same praise, so their shortlist is longer. */
const REVIEWS_FACTOR = 2;

/** A shortlist, and what the documents say of its concepts. */
export interface CandidateFeatures {
  readonly evidence: Evidence;
  readonly priors: Float64Array;
  readonly candidates: readonly Candidate[];
  /** The sentences of each candidate, and last the pinned ones. */
  readonly groups: readonly (readonly number[])[];
  /** With a row for each group. */
  readonly concepts: Concepts;
  readonly records: Float64Array;
  readonly features: Features;
}

/** All that a shortlist and its features depend on, beside the corpus. */
export interface CandidateInputs extends Shape, Comparison, Preferences {
  readonly pinned?: readonly number[];
  readonly termPriors?: TermPriors;
}

/** Training and inference both get their features from here. */
export async function describeCandidates(
  run: Run,
  inputs: CandidateInputs,
): Promise<CandidateFeatures> {
  const { corpus } = run;
  const { similarity, omega, exact, focus, ranks, termPriors, pinned = [] } = inputs;
  let evidence = await gatherEvidence(run, { similarity, omega, exact }, focus?.relevance);
  let priors = priorsOf(corpus, evidence, focus);
  if (evidence.neighbours.isEstimate) {
    evidence = withDensities(evidence, await recount(run, similarity, evidence.neighbours, priors));
    priors = priorsOf(corpus, evidence, focus);
  }
  const size = inputs.size * (!focus && (await hasPlentyOfReviews(run)) ? REVIEWS_FACTOR : 1);
  const candidates = await shortlist(run, evidence, priors, { ...inputs, size }, focus);
  const groups = [...candidates.map(sentencesOf), pinned];
  const concepts = new Concepts(corpus.tokens, groups, corpus.stems.length);
  const records = await tally(run, evidence, concepts);
  const features = await describeConcepts(run, evidence, concepts, records);
  const general = { evidence, priors, candidates, groups, concepts, records, features };
  return termPriors
    ? { ...general, features: await tailor(run, general, termPriors, ranks?.logits) }
    : general;
}
