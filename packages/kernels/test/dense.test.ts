import { seededRandom } from "@crestline/foundation";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  cosines,
  density,
  nearestDenser,
  nearestNeighbours,
  pickVectors,
  quantize,
} from "../src/index.ts";
import { ways } from "./reference.ts";

const toVectors = (rows, dimensions) => ({ vectors: Int8Array.from(rows.flat()), dimensions });
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0;

function naiveSearch(queries, candidates, count, accepts) {
  const slots = queries.flatMap((query, i) => {
    const found = candidates
      .map((candidate, j) => [j, cosine(query, candidate)])
      .filter(([j, similarity]) => similarity > 0 && accepts(i, j))
      .sort((a, b) => b[1] - a[1]);
    return Array.from({ length: count }, (_, slot) => found[slot] ?? [-1, 0]);
  });
  return {
    index: Int32Array.from(slots, ([index]) => index),
    similarity: Float64Array.from(slots, ([, similarity]) => similarity),
  };
}

/** Two lists of rows. Few distinct values make ties, zero vectors and cosines right at a threshold. */
const tables = fc
  .tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom([0, 1], [-128, 127], [-3, 0, 1, 4, 99]))
  .chain(([dimensions, values]) => {
    const row = fc.array(fc.constantFrom(...values), {
      minLength: dimensions,
      maxLength: dimensions,
    });
    const rows = fc.array(row, { maxLength: 70, size: "max" });
    return fc.record({ dimensions: fc.constant(dimensions), rows, others: rows });
  });

const holds = (arbitrary, check) =>
  fc.assert(fc.asyncProperty(tables, fc.boolean(), arbitrary, check), { numRuns: 40 });

describe.each(ways)("%s equals the naive version", (_, way) => {
  test("density", () =>
    holds(
      fc.constantFrom(0, 1 / 3, 0.5, 0.6, Math.SQRT1_2, 1 - 2 ** -53, 1),
      async ({ dimensions, rows, others }, within, threshold) => {
        const against = within ? undefined : toVectors(others, dimensions);
        const expected = rows.map(
          (a, i) =>
            (within ? rows.toSpliced(i, 1) : others).filter((b) => cosine(a, b) > threshold).length,
        );
        expect([
          ...(await density(toVectors(rows, dimensions), { ...way, threshold, against })),
        ]).toEqual(expected);
      },
    ));

  test("nearestNeighbours", () =>
    holds(fc.integer({ min: 1, max: 6 }), async ({ dimensions, rows, others }, within, count) => {
      const against = within ? undefined : toVectors(others, dimensions);
      expect(
        await nearestNeighbours(toVectors(rows, dimensions), { ...way, count, against }),
      ).toEqual(naiveSearch(rows, within ? rows : others, count, (i, j) => !within || i !== j));
    }));

  test("nearestDenser", () =>
    holds(fc.nat(1000), async ({ dimensions, rows }, all, seed) => {
      const counts = Uint32Array.from(rows, (_, i) => (i * i + i * seed) % 5);
      const asked = rows.map((_, i) => (all ? i : (i * seed) % rows.length));
      const only = all ? undefined : Uint32Array.from(asked);
      const isDenser = (i, j) => (counts[j] - counts[asked[i]] || asked[i] - j) > 0;
      expect(await nearestDenser(toVectors(rows, dimensions), counts, { ...way, only })).toEqual(
        naiveSearch(
          asked.map((i) => rows[i]),
          rows,
          1,
          isDenser,
        ),
      );
    }));

  test("cosines", () =>
    holds(fc.constant(0), async ({ dimensions, rows, others }) => {
      const found = await cosines(toVectors(rows, dimensions), toVectors(others, dimensions), way);
      expect([...found]).toEqual(rows.flatMap((a) => others.map((b) => cosine(a, b))));
    }));

  test("at the greatest dot product", async () => {
    const rows = { vectors: new Int8Array(2 ** 16).fill(-128), dimensions: 2 ** 15 };
    expect([...(await cosines(rows, rows, way))]).toEqual([1, 1, 1, 1]);
  });
});

/** Rows scattered around twenty centres. */
function clustered(count, dimensions) {
  const random = seededRandom(count);
  const centres = Float32Array.from({ length: 20 * dimensions }, () => random() - 0.5);
  const values = { length: count * dimensions };
  return Float32Array.from(values, (_, at) => centres[at % centres.length] + random() - 0.5);
}

test.each([
  [1300, 128],
  [600, 387],
])("native equals js on %i rows of %i, with any number of threads", async (count, dimensions) => {
  const rows = quantize(clustered(count, dimensions), dimensions);
  const only = Uint32Array.from({ length: 100 }, (_, i) => (i * 7919) % count);
  const some = pickVectors(rows, only);
  async function everything(way) {
    const counts = await density(rows, { ...way, threshold: 0.5 });
    return [
      counts,
      await density(some, { ...way, threshold: 0.5, against: rows }),
      await nearestDenser(rows, counts, way),
      await nearestDenser(rows, counts, { ...way, only }),
      await nearestNeighbours(rows, { ...way, count: 15 }),
      await cosines(pickVectors(rows, [5, 1]), rows, way),
    ];
  }
  const expected = await everything({ backend: "js" });
  expect(Math.max(...expected[0])).toBeGreaterThan(10);
  for (const [, way] of [...ways.slice(1), ["", { backend: "native", threads: 1 }]])
    expect(await everything(way)).toEqual(expected);
});

test("quantize fills the range of a byte, and keeps cosines to within 0.005", async () => {
  expect([...quantize([0.5, -0.25, 0, 0, 0, -1e-9], 2).vectors]).toEqual([127, -63, 0, 0, 0, -127]);
  const values = clustered(30, 128);
  const row = (i) => [...values.subarray(128 * i, 128 * (i + 1))];
  const found = await cosines(quantize(row(0), 128), quantize(values, 128));
  for (const [i, similarity] of found.entries())
    expect(similarity).toBeCloseTo(cosine(row(0), row(i)), 2);
});

const pair = toVectors([1, 2, 3, 4], 2);

test.each([
  ["whole rows of 3", () => density({ ...pair, dimensions: 3 }, { threshold: 0 })],
  ["from 1 to 32768", () => density({ vectors: pair.vectors }, { threshold: 0 })],
  ["Int8Array", () => density({ ...pair, vectors: new Float32Array(4) }, { threshold: 0 })],
  ["against has 4", () => cosines(pair, { ...pair, dimensions: 4 })],
  ["{ vectors, dimensions }", () => density(pair, { threshold: 0, against: {} })],
  ["Expected 2 counts", () => nearestDenser(pair, new Uint32Array(4))],
  ["Expected count", () => nearestNeighbours(pair, { count: 0 })],
  ["the limit is", () => nearestNeighbours(pair, { count: 2 ** 28 })],
  ["Row 1 of values holds NaN", async () => quantize([1, 2, NaN, 4], 2)],
])("a refusal says %s", async (text, call) => {
  await expect(call()).rejects.toMatchObject({
    name: "CrestlineError",
    message: expect.stringContaining(text),
  });
});
