import { CrestlineError, type Pace } from "@crestline/foundation";
import { compactTerms } from "../js/vocabulary.ts";
import type { Kernels } from "../kernels.ts";
import { unitsOf } from "../layer.ts";
import { noNeighbours, type Rows, rowCount } from "../rows.ts";
import { type Vectors, vectorCount } from "../vectors.ts";
import type { Outcome } from "./addon.ts";
import { run } from "./run.ts";

const TILE_COLUMNS = 512;

/** Rough nanoseconds to sort `streamed`, and pass it by the tiles that `columns` rows fill. */
function scanCost(streamed: Rows, columns: number, perTermAndTile: number): number {
  const length = streamed.terms.length + streamed.offsets.length;
  return length * (8 + Math.ceil(columns / TILE_COLUMNS) * perTermAndTile);
}

/** Rough nanoseconds to pack `rows` and `columns` more like them, and to multiply every pair. */
function productCost(rows: Vectors, columns: number, perPair = 0): number {
  const pairs = (vectorCount(rows) + 64) * (columns + 64);
  return pairs * (rows.dimensions / 200 + perPair);
}

async function expectDone(
  outcome: Outcome,
  sides: Record<string, Rows>,
  pace: Pace,
): Promise<void> {
  if (outcome === "done") return;
  if (outcome === "out-of-memory") {
    throw new CrestlineError(
      "limit-exceeded",
      "There is not enough memory for this job.",
      "Use fewer threads, or a smaller input.",
    );
  }
  // All else was checked before, so a term is repeated. The JS check says where.
  await compactTerms(sides, pace);
  throw new Error(`The native kernel ended as ${outcome}, on sound input.`);
}

export const nativeKernels: Kernels = {
  async density(rows, against, threshold, { options, pace }) {
    const counts = new Uint32Array(rowCount(rows));
    const cost = against
      ? scanCost(rows, rowCount(against), 1) + scanCost(against, rowCount(rows), 1)
      : scanCost(rows, rowCount(rows), 0.5);
    const { offsets, terms } = rows;
    const outcome = await run(cost, options, (addon, launch) =>
      addon.density(...launch, offsets, terms, against?.offsets, against?.terms, threshold, counts),
    );
    await expectDone(outcome, against ? { rows, against } : { rows }, pace);
    return counts;
  },

  async nearestDenser(rows, counts, only, { options, pace }) {
    const asked = only?.length ?? rowCount(rows);
    const { index, similarity } = noNeighbours(asked);
    const outcome = await run(scanCost(rows, asked, 4) + asked * 500, options, (addon, launch) =>
      addon.nearestDenser(...launch, rows.offsets, rows.terms, counts, only, index, similarity),
    );
    await expectDone(outcome, { rows }, pace);
    return { index, similarity };
  },

  async denseDensity(rows, against, threshold, { options, pace }) {
    const { vectors, dimensions } = rows;
    const counts = new Uint32Array(vectorCount(rows));
    const outcome = await run(
      productCost(rows, vectorCount(against ?? rows)),
      options,
      (addon, launch) =>
        addon.denseDensity(
          ...launch,
          vectors,
          dimensions,
          against?.vectors,
          dimensions,
          threshold,
          counts,
        ),
    );
    await expectDone(outcome, {}, pace);
    return counts;
  },

  async denseNearestDenser(rows, counts, only, { options, pace }) {
    const { vectors, dimensions } = rows;
    const { index, similarity } = noNeighbours((only ?? counts).length);
    const outcome = await run(productCost(rows, index.length, 1), options, (addon, launch) =>
      addon.denseNearestDenser(...launch, vectors, dimensions, counts, only, index, similarity),
    );
    await expectDone(outcome, {}, pace);
    return { index, similarity };
  },

  async nearestNeighbours(rows, against, count, { options, pace }) {
    const { vectors, dimensions } = rows;
    const { index, similarity } = noNeighbours(vectorCount(rows) * count);
    const cost = productCost(rows, vectorCount(against ?? rows)) + index.length * (100 + count);
    const outcome = await run(cost, options, (addon, launch) =>
      addon.nearestNeighbours(
        ...launch,
        vectors,
        dimensions,
        against?.vectors,
        dimensions,
        count,
        index,
        similarity,
      ),
    );
    await expectDone(outcome, {}, pace);
    return { index, similarity };
  },

  async cosines(rows, against, { options, pace }) {
    const { vectors, dimensions } = rows;
    const cosines = new Float64Array(vectorCount(rows) * vectorCount(against));
    const cost = productCost(rows, vectorCount(against)) + cosines.length * 4;
    const outcome = await run(cost, options, (addon, launch) =>
      addon.cosines(...launch, vectors, dimensions, against.vectors, dimensions, cosines),
    );
    await expectDone(outcome, {}, pace);
    return cosines;
  },

  async layer(rows, layer, { options, pace }) {
    const { inputs, weights, floor } = layer;
    const sums = new Float32Array((rows.length / inputs) * unitsOf(layer));
    const outcome = await run((sums.length * inputs) / 4, options, (addon, launch) =>
      addon.layer(...launch, rows, inputs, weights, floor, sums),
    );
    await expectDone(outcome, {}, pace);
    return sums;
  },

  async nthCosine(rows, count, { options, pace }) {
    const bin = new Uint32Array(1);
    const outcome = await run(scanCost(rows, rowCount(rows), 12), options, (addon, launch) =>
      addon.nthCosine(...launch, rows.offsets, rows.terms, count, bin),
    );
    await expectDone(outcome, {}, pace);
    return bin[0];
  },

  async tally({ offsets, terms }, ngrams, values, records, { options, pace }) {
    const { wordsByTerm, lefts, rights } = ngrams;
    const cost = 8 * (offsets[offsets.length - 1] - offsets[0] + lefts.length);
    const outcome = await run(cost, options, (addon, launch) =>
      addon.tally(...launch, offsets, terms, wordsByTerm, lefts, rights, values, records),
    );
    await expectDone(outcome, {}, pace);
  },

  async knapsack(values, weights, capacity, { options, pace }) {
    const taken = new Uint8Array(values.length);
    const outcome = await run((values.length / 4 + 4) * (capacity + 32), options, (addon, launch) =>
      addon.knapsack(...launch, values, weights, capacity, taken),
    );
    await expectDone(outcome, {}, pace);
    return taken;
  },
};
