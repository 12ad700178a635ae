import { Pace } from "@crestline/foundation";
import { BATCH, invalidArray, Snapshot } from "./arrays.ts";
import { kernelsFor } from "./backend.ts";
import type { KernelOptions } from "./options.ts";
import { checkOffsets, copyRows, type Neighbours, type Rows, rowCount } from "./rows.ts";
import { copyVectors, isDense, type Vectors, vectorCount } from "./vectors.ts";

export interface NearestDenserOptions extends KernelOptions {
  /** Answer for these rows only, in this order. Every row is still a candidate. */
  only?: Uint32Array;
}

/**
 * For each row, the denser row with the highest positive cosine. Of two equal counts the earlier
 * row is denser, and of two equal cosines the earlier row wins.
 */
export async function nearestDenser(
  rows: Rows | Vectors,
  counts: Uint32Array,
  options: NearestDenserOptions = {},
): Promise<Neighbours> {
  const kernels = kernelsFor(options);
  const pace = new Pace(options.signal);
  const snapshot = new Snapshot();
  const own = isDense(rows)
    ? copyVectors(rows, "rows", snapshot)
    : copyRows(rows, "rows", snapshot);
  const densities = snapshot.copy(Uint32Array, counts, "counts");
  const only =
    options.only === undefined ? undefined : snapshot.copy(Uint32Array, options.only, "only");
  await snapshot.finish(pace);
  if (!isDense(own)) await checkOffsets(own, "rows", pace);
  const size = isDense(own) ? vectorCount(own) : rowCount(own);
  if (densities.length !== size) {
    throw invalidArray(
      `Expected ${size} counts, one for each row, but received ${densities.length}.`,
      "Pass what density() returned for these rows.",
    );
  }
  if (only) await checkOnly(only, size, pace);
  const job = { options, pace };
  return isDense(own)
    ? kernels.denseNearestDenser(own, densities, only, job)
    : kernels.nearestDenser(own, densities, only, job);
}

function checkOnly(only: Uint32Array, rows: number, pace: Pace): Promise<void> {
  return pace.over(only.length, BATCH, (from, to) => {
    for (let i = from; i < to; i++) {
      if (only[i] < rows) continue;
      throw invalidArray(
        `only[${i}] is ${only[i]}, but there are ${rows} rows.`,
        "List row numbers, counting from 0.",
      );
    }
  });
}
