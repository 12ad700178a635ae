import { requireUnbundled } from "@crestline/foundation";
import fc from "fast-check";
import { expect, test } from "vitest";
import { requireAddon } from "../src/native/addon.ts";
import * as words from "../src/words.ts";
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
  const places = () => Uint32Array.from(sets, (_, i) => i);
  const reals = Float64Array.from(sets, (set) => set.length);
  const vectors = () => [Int8Array.from(sets.flatMap(([a, b]) => [a, b, 1])), 3];
  const slots = [new Int32Array(sets.length), reals];
  return {
    denseDensity: [...vectors(), ...vectors(), 0.1, places()],
    denseNearestDenser: [...vectors(), places(), places(), ...slots],
    nearestNeighbours: [...vectors(), ...vectors(), 1, ...slots],
    cosines: [...vectors(), ...vectors(), new Float64Array(sets.length ** 2)],
    density: [offsets, terms, offsets.slice(), terms.slice(), 0.1, places()],
    nearestDenser: [offsets, terms, places(), places(), ...slots],
    nthCosine: [offsets, terms, 3, new Uint32Array(1)],
    tally: [
      ...[offsets, terms, Uint32Array.of(1, 0, 2), Uint32Array.of(0), Uint32Array.of(1)],
      ...[new Float64Array(11 * sets.length).fill(1), new Float64Array(33)],
    ],
    knapsack: [reals, places(), 50, new Uint8Array(sets.length)],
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

const damage = fc.record({
  argument: fc.nat(9),
  element: fc.option(fc.nat(), { freq: 2 }),
  number: fc.oneof(fc.nat(50), fc.integer()),
  // A capacity is the one number that sizes an allocation, so large ones would only be slow.
  value: strangeValue.filter((v) => !(Number.isInteger(v) && v > 1e5 && v < 2 ** 32)),
});

function applyDamage(all, { argument, element, number, value }) {
  const at = argument % all.length;
  if (element !== null && ArrayBuffer.isView(all[at]) && all[at].length > 0)
    all[at][element % all[at].length] = number;
  else all[at] = value;
}

/** A call for the two spans "a b" and "b.", with a table that knows both words. */
function wordArguments(kernel) {
  words.WINDOW.write("a b b.");
  words.KINDS.set([0x61, 0x62], 0x61);
  words.STARTS.set([0, 4]);
  words.ENDS.set([3, 6]);
  words.SENTENCES.set([1, 2]);
  const scan = [words.WORKSPACE, 2, words.UNITS, words.KINDS, words.FACTOR >>> 0];
  if (kernel === "scanWords") return scan;
  addon.scanWords(...scan);
  const slots = new Int32Array(4 * words.SLOT);
  for (const token of [0, 1]) {
    const hashes = [words.LOWS[token], words.HIGHS[token]];
    slots.set([...hashes, (token + 1) << words.ENTRY_SHIFT], words.slotOf(slots, ...hashes));
  }
  return [words.WORKSPACE, 2, slots, new Uint32Array(3), new Uint32Array(3), 0];
}

const WORD_KERNELS = ["scanWords", "findTerms"];

test("the word kernels number a window's words by first use", () => {
  expect(addon.findTerms(...wordArguments("findTerms"))).toBe(2);
  expect([...words.TERMS.subarray(0, 3)]).toEqual([0, 1, 1]);
});

test.each(WORD_KERNELS)("%s survives damaged calls", (kernel) => {
  const column = fc.constantFrom(words.STARTS, words.ENDS, words.TOKEN_ENDS, words.LOWS);
  const seen = new Set();
  fc.assert(
    fc.property(damage, fc.option(column, { freq: 2 }), (harm, own) => {
      const all = wordArguments(kernel);
      if (own) own[harm.argument % 2] = harm.number;
      else applyDamage(all, harm);
      try {
        seen.add(typeof addon[kernel](...all));
      } catch (error) {
        seen.add(error instanceof Error ? "thrown" : error);
      }
    }),
    { numRuns: 1000 },
  );
  expect(seen).toEqual(new Set(["number", "thrown"]));
});

const kernels = Object.keys(addon).filter(
  (name) => typeof addon[name] === "function" && !WORD_KERNELS.includes(name),
);

test.each(kernels)("%s survives damaged calls", async (kernel) => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(arbitrarySets, damage, fc.boolean(), async (sets, harm, background) => {
      const control = background ? new Uint32Array(2) : undefined;
      const all = [addon.instructionSets[0], 2, control, ...soundArguments(kernel, sets)];
      applyDamage(all, harm);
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
