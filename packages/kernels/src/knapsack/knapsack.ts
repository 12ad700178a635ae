import { CrestlineError, Pace, refuseOption } from "@crestline/foundation";
import { BATCH, invalidArray, Snapshot } from "../arrays.ts";
import { kernelsFor } from "../backend.ts";
import type { KernelOptions } from "../options.ts";
import { settleByBounds } from "./bounds.ts";
import { type Items, Problem, type Solve, tableBits } from "./problem.ts";
import { dropSurplus } from "./surplus.ts";

const MAX_TABLE_BITS = 2 ** 32;
/** A smaller table is filled sooner than it is shrunk. */
const SMALL_TABLE_BITS = 2 ** 18;

/**
 * The ascending indices of the items with the greatest total value whose weights fit `capacity`.
 * Ties go to earlier items. An item whose value is not positive is never chosen.
 */
export async function knapsack(
  values: Float64Array,
  weights: Uint32Array,
  capacity: number,
  options: KernelOptions = {},
): Promise<Uint32Array> {
  const kernels = kernelsFor(options);
  if (!Number.isInteger(capacity) || capacity < 0) {
    refuseOption("capacity", "a whole number of 0 or more", capacity);
  }
  const pace = new Pace(options.signal);
  const snapshot = new Snapshot();
  const items = {
    values: snapshot.copy(Float64Array, values, "values"),
    weights: snapshot.copy(Uint32Array, weights, "weights"),
  };
  await snapshot.finish(pace);
  await checkItems(items, pace);

  const solver =
    (jobOptions: KernelOptions): Solve =>
    (some, room) =>
      kernels.knapsack(some.values, some.weights, room, { options: jobOptions, pace });
  const problem = await Problem.of(items, capacity, pace);
  const isLarge = (): boolean =>
    problem.open.length > 0 && tableBits(problem.open.length, problem.room) > SMALL_TABLE_BITS;
  if (isLarge()) await settleByBounds(problem, solver({ ...options, onProgress: undefined }));
  if (isLarge()) await dropSurplus(problem);
  if (problem.open.length > 0) {
    checkTableSize(problem.open.length, problem.room);
    const taken = await solver(options)(await problem.pick(problem.open), problem.room);
    await problem.settle((_, place) => (taken[place] ? "take" : "leave"));
  }
  return problem.chosen();
}

async function checkItems({ values, weights }: Items, pace: Pace): Promise<void> {
  if (values.length !== weights.length) {
    throw invalidArray(
      `There are ${values.length} values but ${weights.length} weights.`,
      "Give one of each for every item.",
    );
  }
  let total = 0;
  await pace.over(values.length, BATCH, (from, to) => {
    for (let item = from; item < to; item++) {
      if (!Number.isFinite(values[item]))
        throw invalidArray(`values[${item}] is ${values[item]}.`, "Give finite values.");
      total += Math.max(0, values[item]);
    }
  });
  // Sums that overflow would all tie.
  if (total === Infinity) throw invalidArray("The values add up to Infinity.", "Scale them down.");
}

function checkTableSize(items: number, room: number): void {
  if (tableBits(items, room) <= MAX_TABLE_BITS) return;
  throw new CrestlineError(
    "limit-exceeded",
    `An exact choice among ${items} close items for a capacity of ${room} needs over 512 MiB.`,
    "Lower the capacity, or measure the weights in a coarser unit.",
  );
}
