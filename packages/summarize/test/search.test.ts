import { Pace } from "@crestline/foundation";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Cover } from "../src/coverage/cover.ts";
import { search } from "../src/coverage/search.ts";

const CONCEPTS = 10;
const SIZE = 9;
const item = fc.record({
  cost: fc.integer({ min: 2, max: 9 }),
  concepts: fc.subarray([...Array(CONCEPTS).keys()], { minLength: 1, maxLength: 5 }),
});
const instance = fc.record({
  items: fc.array(item, { minLength: SIZE, maxLength: SIZE }),
  weights: fc.array(fc.integer({ min: 1, max: 9 }), { minLength: CONCEPTS, maxLength: CONCEPTS }),
  capacity: fc.integer({ min: 9, max: 20 }),
});

/** Each concept pays once. Item 1 must follow item 0, items 2 and 3 exclude each other, and item 4 is barred. */
function problemOf({ items, weights, capacity }) {
  const offsets = [0];
  for (const { concepts } of items) offsets.push(offsets.at(-1) + concepts.length);
  return {
    size: SIZE,
    capacity,
    costs: Float64Array.from(items, ({ cost }) => cost),
    bases: new Float64Array(SIZE),
    rows: {
      offsets: Uint32Array.from(offsets),
      terms: Uint32Array.from(items.flatMap(({ concepts }) => concepts)),
    },
    earlier: new Uint32Array(offsets.at(-1)),
    next: Uint32Array.from(weights, (_, concept) => concept * SIZE),
    payments: Float64Array.from({ length: CONCEPTS * SIZE }, (_, at) =>
      at % SIZE === 0 ? weights[at / SIZE] : 0,
    ),
    parents: Int32Array.from(items, (_, i) => (i === 1 ? 0 : -1)),
    redundantWith: items.map((_, i) => ({ 2: [3], 3: [2] })[i] ?? []),
    requirements: [],
    barred: Uint8Array.from(items, (_, i) => Number(i === 4)),
  };
}

const isAllowed = ({ items, capacity }, set) =>
  set.reduce((sum, i) => sum + items[i].cost, 0) <= capacity &&
  !set.includes(4) &&
  !(set.includes(2) && set.includes(3)) &&
  (set.includes(0) || !set.includes(1));
const worth = ({ items, weights }, set) =>
  [...new Set(set.flatMap((i) => items[i].concepts))].reduce(
    (sum, concept) => sum + weights[concept],
    0,
  );

test("keeps every constraint, and on average comes within 1% of the optimum", async () => {
  const subsets = Array.from({ length: 1 << SIZE }, (_, bits) =>
    [...Array(SIZE).keys()].filter((i) => bits & (1 << i)),
  );
  const shares = [];
  for (const each of fc.sample(instance, 200)) {
    const { items } = await search(problemOf(each), new Pace());
    expect(isAllowed(each, items)).toBe(true);
    shares.push(
      worth(each, items) /
        Math.max(...subsets.filter((set) => isAllowed(each, set)).map((set) => worth(each, set))),
    );
  }
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThan(0.99);
});

test("a set pays for each requirement that none of its items supplies, in any order", () => {
  const place = fc.nat(SIZE - 1);
  const requirement = fc
    .record({
      owner: fc.integer({ min: -1, max: SIZE - 1 }),
      cost: fc.integer({ min: 1, max: 9 }),
      suppliers: fc.uniqueArray(place, { maxLength: 3 }),
    })
    .filter(({ owner, suppliers }) => !suppliers.includes(owner));
  const sets = fc.array(fc.uniqueArray(place), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(
      instance,
      fc.array(requirement, { maxLength: 6 }),
      sets,
      (each, requirements, sets) => {
        const penalty = (set) =>
          requirements
            .filter(
              ({ owner, suppliers }) =>
                (owner < 0 || set.includes(owner)) && !suppliers.some((item) => set.includes(item)),
            )
            .reduce((sum, { cost }) => sum + cost, 0);
        const cover = new Cover({ ...problemOf(each), requirements });
        for (const set of sets) {
          cover.become(set);
          expect(cover.value).toBeCloseTo(worth(each, set) - penalty(set) + penalty([]));
        }
      },
    ),
  );
});
