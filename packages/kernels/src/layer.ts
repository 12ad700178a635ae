/** A layer has a multiple of this many units. */
export const UNITS_AT_ONCE = 4;

/** One layer of a perceptron, which gives max(rows × weights + biases, floor). */
export interface Layer {
  readonly inputs: number;
  /**
   * A line of units for each input, and then one of biases. Each is a 32-bit number, as the inputs
   * are, so products are exact, and a processor that fuses them with the sums gives the same result.
   */
  readonly weights: Float64Array;
  readonly floor: number;
}

export const unitsOf = ({ inputs, weights }: Layer): number => weights.length / (inputs + 1);

/** From a row of weights for each unit, which ends in its bias. What is missing weighs nothing. */
export function layerOf(rows: readonly ArrayLike<number>[], inputs: number, floor: number): Layer {
  const units = UNITS_AT_ONCE * Math.ceil(rows.length / UNITS_AT_ONCE);
  const weights = new Float64Array((inputs + 1) * units);
  for (const [unit, row] of rows.entries()) {
    const bias = row.length - 1;
    for (let input = 0; input < bias; input++)
      weights[input * units + unit] = Math.fround(row[input]);
    weights[inputs * units + unit] = Math.fround(row[bias]);
  }
  return { inputs, weights, floor };
}
