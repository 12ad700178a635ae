import { requireUnbundled, seededRandom } from "@crestline/foundation";
import { expect, test } from "vitest";
import { nearestNeighbours, quantize } from "../src/index.ts";

function randomVectors(rows) {
  const random = seededRandom(rows);
  return quantize(
    Float32Array.from({ length: rows * 12 }, () => random() - 0.5),
    12,
  );
}

function hasHnsw() {
  try {
    return Boolean(requireUnbundled("hnswlib-node"));
  } catch {
    return false;
  }
}

test.skipIf(!hasHnsw() && !process.env.CI).each([
  [1000, undefined],
  [200, 2000],
  [3, undefined],
])(
  "HNSW finds for %i rows among %s what exact search finds, and always the same",
  async (asked, held) => {
    const [rows, options] = [
      randomVectors(asked),
      { count: 5, against: held && randomVectors(held) },
    ];
    const exact = await nearestNeighbours(rows, options);
    const found = await nearestNeighbours(rows, { ...options, approximate: true });
    const agrees = (row, slot) =>
      row === exact.index[slot] && Math.abs(found.similarity[slot] - exact.similarity[slot]) < 1e-5;
    expect(found.index.filter(agrees).length).toBeGreaterThan(0.98 * exact.index.length);
    expect(await nearestNeighbours(rows, { ...options, approximate: true })).toEqual(found);
  },
);
