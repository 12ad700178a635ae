import type { Matrix } from "../vectors/matrix.ts";
import { normalize } from "./normalize.ts";

function weightedSum(
  { values, rows, columns }: Matrix,
  weightOf: (row: number) => number,
): Float32Array {
  const sum = new Float32Array(columns);
  for (let row = 0; row < rows; row++) {
    const weight = weightOf(row);
    for (let column = 0; column < columns; column++)
      sum[column] += weight * values[row * columns + column];
  }
  return sum;
}

/** The modes of sentence-transformers, each up to a factor. */
const POOLERS = {
  cls: ({ values, columns }) => values.slice(0, columns),
  lasttoken: ({ values, columns }) => values.slice(-columns),
  mean: (states) => weightedSum(states, () => 1),
  mean_sqrt_len_tokens: (states) => weightedSum(states, () => 1),
  weightedmean: (states) => weightedSum(states, (row) => row + 1),
  max: ({ values, columns }) => {
    const max = values.slice(0, columns);
    for (let at = columns; at < values.length; at++)
      max[at % columns] = Math.max(max[at % columns], values[at]);
    return max;
  },
} satisfies Record<string, (states: Matrix) => Float32Array>;

export type Pooling = keyof typeof POOLERS;

/** The older form of a pooling's settings has a flag for each mode. */
const FLAGS: Record<string, Pooling> = {
  pooling_mode_cls_token: "cls",
  pooling_mode_lasttoken: "lasttoken",
  pooling_mode_mean_tokens: "mean",
  pooling_mode_mean_sqrt_len_tokens: "mean_sqrt_len_tokens",
  pooling_mode_weightedmean_tokens: "weightedmean",
  pooling_mode_max_tokens: "max",
};

/** The mode that 1_Pooling/config.json names, or else the mean. It throws on any other. */
export function poolingOf(config: Record<string, unknown>): Pooling {
  const flagged = Object.keys(FLAGS).flatMap((flag) => (config[flag] ? [FLAGS[flag]] : []));
  const mode = [config.pooling_mode ?? flagged].flat().join(" and ") || "mean";
  if (Object.hasOwn(POOLERS, mode)) return mode as Pooling;
  throw new Error(`its pooling is ${mode}, and not one of ${Object.keys(POOLERS).join(", ")}`);
}

/** A text's unit vector, from a row for each of its tokens. */
export function pool(states: Matrix, pooling: Pooling): Float32Array {
  const vector = POOLERS[pooling](states);
  normalize(vector);
  return vector;
}
