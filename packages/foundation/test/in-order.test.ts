import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inOrder } from "../src/workers/in-order.ts";

const item = fc.record({ characters: fc.nat(20), turns: fc.nat(4) });
const window = fc.record({
  items: fc.integer({ min: 1, max: 6 }),
  characters: fc.integer({ min: 1, max: 60 }),
});

test("results keep their order, and the window is never overfilled", () =>
  fc.assert(
    fc.asyncProperty(fc.array(item), window, async (items, window) => {
      const held = [];
      const results = [];
      async function work(item) {
        expect(held.length).toBeLessThan(window.items);
        expect(held.reduce((sum, size) => sum + size, 0)).toBeLessThan(window.characters);
        held.push(item.characters);
        for (let turn = 0; turn < item.turns; turn++) await setImmediate();
        return item;
      }
      for await (const result of inOrder(items, work, window)) {
        results.push(result);
        held.shift();
      }
      expect(results).toEqual(items);
    }),
  ));

test("a result comes while the source is stalled, and before the source's failure", async () => {
  let resume = () => {};
  async function* source() {
    yield { characters: 1 };
    await new Promise((resolve) => (resume = resolve));
    yield { characters: 2 };
    throw new Error("cut short");
  }
  const work = ({ characters }) => setImmediate(characters);
  const results = inOrder(source(), work, { items: 9, characters: 9 });
  expect((await results.next()).value).toBe(1);
  resume();
  expect((await results.next()).value).toBe(2);
  await expect(results.next()).rejects.toThrow("cut short");
});
