import fc from "fast-check";
import { expect, test } from "vitest";
import { instructionSets } from "../src/index.ts";
import { Perceptron } from "../src/perceptron.ts";

const real = fc.integer({ min: -3000, max: 3000 }).map((n) => Math.fround(n / 997));
const matrix = (rows, columns) =>
  fc.array(fc.array(real, { minLength: columns, maxLength: columns }), {
    minLength: rows,
    maxLength: rows,
  });
const size = (max) => fc.integer({ min: 1, max });
const problems = fc
  .tuple(size(24), size(37), size(5), fc.nat(6))
  .chain(([inputs, units, outputs, count]) =>
    fc.record({
      hidden: matrix(units, inputs + 1),
      output: matrix(outputs, units + 1),
      rows: matrix(count, inputs),
    }),
  );

const weigh = (weights, values) =>
  values.reduce((sum, value, i) => sum + value * weights[i], weights.at(-1));

test("every back end gives a network's outputs, to the same bit", async () => {
  await fc.assert(
    fc.asyncProperty(problems, async ({ hidden, output, rows }) => {
      const network = new Perceptron({ hidden, output });
      const features = Float32Array.from(rows.flat());
      const outputs = await network.predict(features, { backend: "js" });
      rows.forEach((row, place) => {
        const units = hidden.map((weights) => Math.max(0, weigh(weights, row)));
        for (const [i, weights] of output.entries())
          expect(outputs[place * network.stride + i]).toBeCloseTo(weigh(weights, units), 3);
        const from = place * network.stride;
        expect(network.predictOne(row)).toEqual(outputs.slice(from, from + network.stride));
      });
      for (const instructionSet of instructionSets())
        expect(await network.predict(features, { backend: "native", instructionSet })).toEqual(
          outputs,
        );
    }),
    { seed: 1, numRuns: 60 },
  );
});
