import { Pace, refuseOption } from "@crestline/foundation";
import { Snapshot } from "./arrays.ts";
import { kernelsFor } from "./backend.ts";
import type { KernelOptions } from "./options.ts";
import { checkOffsets, copyRows, type Rows } from "./rows.ts";
import { copyPair, isDense, type Vectors } from "./vectors.ts";

export interface DensityOptions<Table extends Rows | Vectors = Rows> extends KernelOptions {
  /** The cosine that two rows must exceed to be neighbours, from 0 to 1. */
  threshold: number;
  /** Count each row's neighbours among these rows, and not among its own. */
  against?: Table;
}

/**
 * For each row, the number of other rows whose cosine with it exceeds the threshold. For two sets
 * of terms that is |A∩B| > threshold · √(|A|·|B|).
 */
export function density(rows: Rows, options: DensityOptions): Promise<Uint32Array>;
export function density(rows: Vectors, options: DensityOptions<Vectors>): Promise<Uint32Array>;
export async function density(
  rows: Rows | Vectors,
  options: DensityOptions<Rows | Vectors>,
): Promise<Uint32Array> {
  const kernels = kernelsFor(options);
  const { threshold, against } = options;
  if (typeof threshold !== "number" || !(threshold >= 0 && threshold <= 1)) {
    refuseOption("threshold", "a number from 0 to 1", threshold);
  }
  const pace = new Pace(options.signal);
  if (isDense(rows)) {
    const [own, others] = await copyPair(rows, against as Vectors, pace);
    return kernels.denseDensity(own, others, threshold, { options, pace });
  }
  const snapshot = new Snapshot();
  const own = copyRows(rows, "rows", snapshot);
  const others = against === undefined ? undefined : copyRows(against as Rows, "against", snapshot);
  await snapshot.finish(pace);
  await checkOffsets(own, "rows", pace);
  if (others) await checkOffsets(others, "against", pace);
  return kernels.density(own, others, threshold, { options, pace });
}
