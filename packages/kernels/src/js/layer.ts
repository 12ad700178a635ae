import type { Job } from "../kernels.ts";
import { type Layer, UNITS_AT_ONCE, unitsOf } from "../layer.ts";

/** Takes one row through a layer, into the same row of `sums`. */
export function weigh(rows: Float32Array, row: number, own: Layer, sums: Float32Array): void {
  const { inputs, weights, floor } = own;
  const units = unitsOf(own);
  // Four sums stay in registers, so that each input is read less often.
  for (let unit = 0; unit < units; unit += UNITS_AT_ONCE) {
    const biases = inputs * units + unit;
    let a = weights[biases];
    let b = weights[biases + 1];
    let c = weights[biases + 2];
    let d = weights[biases + 3];
    for (let at = unit, input = row * inputs; at < biases; at += units) {
      const value = rows[input++];
      a += value * weights[at];
      b += value * weights[at + 1];
      c += value * weights[at + 2];
      d += value * weights[at + 3];
    }
    const place = row * units + unit;
    sums[place] = Math.max(a, floor);
    sums[place + 1] = Math.max(b, floor);
    sums[place + 2] = Math.max(c, floor);
    sums[place + 3] = Math.max(d, floor);
  }
}

export async function layer(rows: Float32Array, own: Layer, { pace }: Job): Promise<Float32Array> {
  const count = rows.length / own.inputs;
  const sums = new Float32Array(count * unitsOf(own));
  await pace.over(count, 4096, (from, to) => {
    for (let row = from; row < to; row++) weigh(rows, row, own, sums);
  });
  return sums;
}
