import { largest } from "../numeric/ranking.ts";
import { packBest } from "../select/knapsack.ts";
import { steering } from "../select/steering.ts";
import type { Task } from "../select/task.ts";
import { type Densities, densitiesOf, recount } from "../similarity/densities.ts";
import type { Method } from "./method.ts";

export type Factor = "relevance" | "diversity" | "informativeness" | "length";

export interface PeaksParameters {
  readonly alpha: number;
  readonly beta: number;
  readonly gamma: number;
  readonly without?: readonly Factor[];
}

/** The factors that need no neighbour, and their product, which bounds the score. */
interface Bounds {
  readonly bounds: Float64Array;
  factors(sentence: number): Record<string, number>;
}

/** Keeps a factor of zero from erasing the others, as when no two sentences share a word. */
const MIN_FACTOR = 1e-4;
/** The best α from 0 to 1 on validation clusters: see docs/ranking.md. */
const RANK_WEIGHT = 1;

/** `value ↦ factor(value) ^ exponent` for whole values, each worked out once. */
function powersOf(
  factor: (value: number) => number,
  exponent: number,
  most: number,
): (value: number) => number {
  const powers = new Float64Array(most + 1);
  return (value) => {
    powers[value] ||= Math.max(factor(value), MIN_FACTOR) ** exponent;
    return powers[value];
  };
}

async function cheapFactors(
  { corpus, pace }: Task,
  parameters: PeaksParameters,
  { counts }: Densities,
): Promise<Bounds> {
  const { words, contentWords } = corpus;
  const isOn = (name: Factor): number => Number(!parameters.without?.includes(name));
  const [mostNeighbours, mostContent] = [largest(counts) || 1, largest(contentWords) || 1];
  const fewestWords = words.reduce((fewest, count) => Math.min(fewest, count), Infinity);
  const relevance = (count: number): number => count / mostNeighbours;
  const informativeness = (count: number): number => count / mostContent;
  const length = (count: number): number => Math.log(fewestWords + 1) / Math.log(count + 1);

  const relevancePower = powersOf(relevance, parameters.alpha * isOn("relevance"), mostNeighbours);
  const informativenessPower = powersOf(
    informativeness,
    parameters.gamma * isOn("informativeness"),
    mostContent,
  );
  const lengthPower = powersOf(length, isOn("length"), largest(words));
  const bounds = new Float64Array(corpus.size);
  await pace.over(corpus.size, 65_536, (from, to) => {
    for (let i = from; i < to; i++) {
      bounds[i] =
        relevancePower(counts[i]) * informativenessPower(contentWords[i]) * lengthPower(words[i]);
    }
  });
  const factors = (i: number): Record<string, number> => ({
    relevance: relevance(counts[i]),
    informativeness: informativeness(contentWords[i]),
    length: length(words[i]),
  });
  return { bounds, factors };
}

/**
 * Wang, Zhang, Liu and Zou (2017): a 0-1 knapsack over
 * relevance^α · diversity^β · informativeness^γ · length.
 */
export const peaks: Method<PeaksParameters> = {
  packs: true,
  async run(task, parameters) {
    const { similarity } = task.comparison;
    let densities = await densitiesOf(task, task.comparison);
    let { bounds, factors } = await cheapFactors(task, parameters, densities);
    if (densities.isEstimate) {
      densities = await recount(task, similarity, densities, bounds);
      ({ bounds, factors } = await cheapFactors(task, parameters, densities));
    }
    const beta = parameters.without?.includes("diversity") ? 0 : parameters.beta;
    const steer = await steering(task, bounds, RANK_WEIGHT);
    const scores = bounds.map((bound, sentence) => steer(sentence, bound));
    const diversities = new Float64Array(scores.length).fill(1);

    const picks = await packBest(task, scores, async (sentences) => {
      const nearest = await similarity.nearestDenser(task, densities.counts, sentences);
      sentences.forEach((sentence, place) => {
        diversities[sentence] = 1 - nearest.similarity[place];
        const diversity = Math.max(diversities[sentence], MIN_FACTOR) ** beta;
        scores[sentence] = steer(sentence, bounds[sentence] * diversity);
      });
    });
    return {
      picks,
      scores,
      factors: (sentence) => ({ ...factors(sentence), diversity: diversities[sentence] }),
    };
  },
};
