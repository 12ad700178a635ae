import { aspectWeightsOf } from "../annotate/opinions.ts";
import { derived } from "../derived.ts";
import { expectedSentences } from "../select/budget.ts";
import type { Task } from "../select/task.ts";
import {
  type CandidateFeatures,
  type CandidateInputs,
  describeCandidates,
} from "./candidate-features.ts";
import type { Requirement } from "./cover.ts";
import { predictCurves } from "./curves.ts";
import { type Emphasis, emphasisOf } from "./emphasis.ts";
import type { CoverageModel } from "./model.ts";
import { findRedundancy } from "./redundancy.ts";
import { requirementsOf } from "./requirements.ts";
import { isEligible, type Shape } from "./shortlist.ts";
import { type Topicality, topicalityOf } from "./topicality.ts";

/** A pile has a summary for each of many topics, where the time counts for more than a little choice. */
const MIN_SHORTLIST = { ofStory: 36, ofTopic: 24 };
/** With no more candidates than this, a summary is short. */
const SHORT_LIST = 72;
const CANDIDATES_PER_PLACE = 3.5;
const QUERY_FACTOR = 3;
/** A very long summary has two candidates for each place, and so many more. */
const MAX_SPARE = 256;
/** Under this many words, the best sentences may all be too long. */
const TIGHT_BUDGET = 40;

/** A shortlist whose concepts the model has weighed. It holds for any budget that it is long enough for. */
export interface ScoredCandidates extends Omit<CandidateFeatures, "records" | "features"> {
  readonly curves: Float32Array;
  readonly emphasis: Emphasis;
  readonly topicality: Topicality;
  readonly requirements: readonly Requirement[];
  /** For each group, the groups that say the same. */
  readonly redundantWith: readonly (readonly number[])[];
}

/** Grows in steps, so that budgets of about one size share a shortlist. A query needs more choice. */
function shortlistShape({ corpus, budget, focus, topic, isDraft }: Task): Shape {
  const places = (focus?.relevance ? QUERY_FACTOR : 1) * expectedSentences(corpus, budget);
  let size = topic || isDraft ? MIN_SHORTLIST.ofTopic : MIN_SHORTLIST.ofStory;
  while (size < Math.min(CANDIDATES_PER_PLACE * places, 2 * places + MAX_SPARE)) size += size >> 1;
  const isTight = budget.unit !== "sentences" && budget.words < TIGHT_BUDGET;
  return { size, maxWords: isTight ? Math.ceil(budget.words) : Infinity };
}

const scoreOnce = derived(
  async (run, inputs: CandidateInputs, model: CoverageModel): Promise<ScoredCandidates> => {
    const tailored = { termPriors: model.termPriors, ...inputs };
    const described = await describeCandidates(run, tailored);
    const { evidence, priors, candidates, groups, concepts, features } = described;
    const topicality = topicalityOf(run.corpus, described);
    const eligible = groups.map((group, item) =>
      item === candidates.length || isEligible(run.corpus, candidates, item) ? group : [],
    );
    return {
      evidence,
      priors,
      candidates,
      groups,
      concepts,
      topicality,
      curves: await predictCurves(run, model, features),
      requirements: await requirementsOf(run, described, topicality, tailored),
      emphasis: emphasisOf(run.corpus, inputs, described, await aspectWeightsOf(run)),
      redundantWith: await findRedundancy(run, eligible, {
        depths: evidence.depths,
        isShort: inputs.size <= SHORT_LIST,
      }),
    };
  },
  2,
);

export function scoreCandidates(task: Task, model: CoverageModel): Promise<ScoredCandidates> {
  const { comparison, focus, ranks } = task;
  const pinned = task.pinned.length > 0 ? task.pinned : undefined;
  return scoreOnce(task, { focus, ranks, pinned, ...shortlistShape(task), ...comparison }, model);
}
