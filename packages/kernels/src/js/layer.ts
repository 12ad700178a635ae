import type { Job } from "../kernels.ts";
import { type Layer, UNITS_AT_ONCE, unitsOf } from "../layer.ts";

export async function layer(rows: Float32Array, own: Layer, { pace }: Job): Promise<Float32Array> {
  const { inputs, weights, floor } = own;
  const units = unitsOf(own);
  const sums = new Float32Array((rows.length / inputs) * units);
  await pace.over(rows.length / inputs, 4096, (from, to) => {
    for (let row = from; row < to; row++) {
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
  });
  return sums;
}
