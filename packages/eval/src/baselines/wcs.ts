import { METHODS } from "@crestline/summarize/adapters";
import { byScore } from "@crestline/summarize/stages";
import { Matrix } from "ml-matrix";
import { lsa } from "./lsa.ts";
import { nmf } from "./nmf.ts";
import type { Scorer } from "./system.ts";

/** How strongly the weights are pulled toward being equal. */
const LAMBDA = 0.3;
const STEPS = 20;

/** The nearest point whose coordinates are 0 or more and sum to 1. */
function ontoSimplex(point: readonly number[]): number[] {
  let shift = -Infinity;
  let sum = 0;
  for (const [i, value] of point.toSorted((a, b) => b - a).entries()) {
    sum += value;
    shift = Math.max(shift, (sum - 1) / (i + 1));
  }
  return point.map((value) => Math.max(0, value - shift));
}

/** Minimizes (1 − λ) Σ wᵢ ‖r − rᵢ‖² + λ ‖w‖² over r and w in turn. The rᵢ are the rows. */
export function consensus(rankings: Matrix): { ranking: number[]; weights: number[] } {
  let weights: number[] = Array(rankings.rows).fill(1 / rankings.rows);
  const mean = (): number[] => Matrix.rowVector(weights).mmul(rankings).getRow(0);
  for (let step = 0; step < STEPS; step++) {
    const distances = rankings.clone().subRowVector(mean()).pow(2).sum("row");
    weights = ontoSimplex(distances.map((distance) => (-(1 - LAMBDA) * distance) / (2 * LAMBDA)));
  }
  return { ranking: mean(), weights };
}

/** Places in place of scores, whose scales differ: the best is highest, and the length about 1. */
function rankVector(scores: Float64Array): number[] {
  const { length } = scores;
  const ranks: number[] = Array(length);
  for (const [place, sentence] of byScore(scores.keys(), scores).entries())
    ranks[sentence] = (1 - place / length) * Math.sqrt(3 / length);
  return ranks;
}

/** Weighted consensus summarization (Wang and Li 2012) of centroid, LexRank, LSA and NMF. */
export const wcs: Scorer = async (steered) => {
  const task = { ...steered, focus: undefined, ranks: undefined };
  const scores = [
    (await METHODS.centroid.run(task, {})).scores,
    (await METHODS.lexrank.run(task, {})).scores,
    await lsa(task),
    await nmf(task),
  ];
  return Float64Array.from(consensus(new Matrix(scores.map(rankVector))).ranking);
};
