import { requireUnbundled } from "@crestline/foundation";
import fc from "fast-check";
import { expect, test } from "vitest";
import { requireAddon } from "../src/native/addon.ts";
import { arbitrarySets, naiveDensity, toRows } from "./reference.ts";

// These tests go around the checks in TypeScript: the addon must stand on its own.
// native/test/Makefile runs them again on a build with sanitizers.
const { SANITIZED_ADDON } = process.env;
const addon = SANITIZED_ADDON ? requireUnbundled(SANITIZED_ADDON) : requireAddon();

function detached() {
  const array = new Uint32Array(100);
  structuredClone(array, { transfer: [array.buffer] });
  return array;
}

const strangeValue = fc.oneof(
  fc.anything({ withTypedArray: true, withBigInt: true, maxDepth: 1 }),
  fc.uint32Array(),
  fc.constant(null).map(detached),
  fc.constantFrom(-1, NaN, 2 ** 32, new DataView(new ArrayBuffer(8))),
);

function soundArguments(kernel, sets) {
  const { offsets, terms } = toRows(sets);
  const words = () => Uint32Array.from(sets, (_, i) => i);
  const reals = Float64Array.from(sets, (set) => set.length);
  const vectors = () => [Int8Array.from(sets.flatMap(([a, b]) => [a, b, 1])), 3];
  const slots = [new Int32Array(sets.length), reals];
  return {
    denseDensity: [...vectors(), ...vectors(), 0.1, words()],
    denseNearestDenser: [...vectors(), words(), words(), ...slots],
    nearestNeighbours: [...vectors(), ...vectors(), 1, ...slots],
    cosines: [...vectors(), ...vectors(), new Float64Array(sets.length ** 2)],
    density: [offsets, terms, offsets.slice(), terms.slice(), 0.1, words()],
    nearestDenser: [offsets, terms, words(), words(), ...slots],
    nthCosine: [offsets, terms, 3, new Uint32Array(1)],
    tally: [
      ...[offsets, terms, Uint32Array.of(1, 0, 2), Uint32Array.of(0), Uint32Array.of(1)],
      ...[new Float64Array(11 * sets.length).fill(1), new Float64Array(33)],
    ],
    knapsack: [reals, words(), 50, new Uint8Array(sets.length)],
    layer: [Float32Array.from(reals), 1, new Float64Array(8), 0, new Float32Array(4 * sets.length)],
  }[kernel];
}

async function outcomeOf(kernel, all) {
  try {
    return await addon[kernel](...all);
  } catch (error) {
    return error instanceof Error ? "thrown" : error;
  }
}

const kernels = Object.keys(addon).filter((name) => typeof addon[name] === "function");

test.each(kernels)("%s survives damaged calls", async (kernel) => {
  const damage = fc.record({
    argument: fc.nat(9),
    element: fc.option(fc.nat(), { freq: 2 }),
    number: fc.oneof(fc.nat(50), fc.integer()),
    // A capacity is the one number that sizes an allocation, so large ones would only be slow.
    value: strangeValue.filter((v) => !(Number.isInteger(v) && v > 1e5 && v < 2 ** 32)),
  });
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(arbitrarySets, damage, fc.boolean(), async (sets, harm, background) => {
      const control = background ? new Uint32Array(2) : undefined;
      const all = [addon.instructionSets[0], 2, control, ...soundArguments(kernel, sets)];
      const at = harm.argument % all.length;
      if (harm.element !== null && ArrayBuffer.isView(all[at]) && all[at].length > 0) {
        all[at][harm.element % all[at].length] = harm.number;
      } else {
        all[at] = harm.value;
      }
      const outcome = await outcomeOf(kernel, all);
      seen.add(outcome);
      expect(["done", "malformed", "cancelled", "thrown"]).toContain(outcome);
    }),
    { numRuns: 10 * (fc.readConfigureGlobal().numRuns ?? 100) },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["done", "malformed", "thrown"]));
});

test("density accepts exactly the sound rows", () => {
  const numbers = fc.array(fc.nat(4), { maxLength: 4 });
  fc.assert(
    fc.property(numbers, numbers, fc.boolean(), (inner, terms, framed) => {
      const offsets = framed ? [0, ...inner, terms.length] : inner;
      const sets = offsets.slice(1).map((end, i) => terms.slice(offsets[i], end));
      const isSound =
        String(toRows(sets).offsets) === String(offsets) &&
        offsets.at(-1) === terms.length &&
        sets.every((set) => new Set(set).size === set.length);
      const counts = new Uint32Array(sets.length);
      const arrays = [Uint32Array.from(offsets), Uint32Array.from(terms), undefined, undefined];
      const outcome = addon.density("portable", 1, undefined, ...arrays, 0.1, counts);
      expect(outcome).toBe(isSound ? "done" : "malformed");
      if (isSound) expect(counts).toEqual(naiveDensity(sets, 0.1));
    }),
    { numRuns: 2000 },
  );
});
