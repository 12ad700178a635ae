import { kernelOptions, type Run } from "../run.ts";
import type { Features } from "./features.ts";
import type { CoverageModel } from "./model.ts";

/** A concept's curve is its level, its growth and its decay: see `chanceOf`. */
export const CURVE = 3;

/** The length of summary at which a curve's level holds. */
export const PIVOT_WORDS = 100;

const positive = (x: number): number => (x + Math.sqrt(x * x + 4)) / 2;

/** The curves of the words, and then of the pairs. */
export async function predictCurves(
  run: Run,
  { word, pair }: CoverageModel,
  features: Features,
): Promise<Float32Array> {
  const words = await word.predict(features.word, kernelOptions(run));
  const pairs = await pair.predict(features.pair, kernelOptions(run));
  const curves = new Float32Array((CURVE * (words.length + pairs.length)) / word.stride);
  let end = 0;
  for (const outputs of [words, pairs]) {
    for (let at = 0; at < outputs.length; at += word.stride) {
      curves[end++] = outputs[at];
      curves[end++] = positive(outputs[at + 1]);
      curves[end++] = positive(outputs[at + 2]);
    }
  }
  return curves;
}

/**
 * The chance that a person's summary of B words holds a concept at least k times is
 * σ(level + growth · ln(B / 100) − decay · ln k). So one prediction serves every budget.
 */
export function chanceOf(
  curves: Float32Array,
  concept: number,
  logLength: number,
  logTimes: number,
): number {
  const at = CURVE * concept;
  return 1 / (1 + Math.exp(curves[at + 2] * logTimes - curves[at + 1] * logLength - curves[at]));
}
