import { CrestlineError, Pace, refuseOption } from "@crestline/foundation";
import { kernelsFor } from "./backend.ts";
import { hnswSearch } from "./hnsw.ts";
import type { KernelOptions } from "./options.ts";
import type { Neighbours } from "./rows.ts";
import { copyPair, type Vectors, vectorCount } from "./vectors.ts";

/** So many cosines take 2 GiB. */
const MAX_RESULTS = 2 ** 28;

export interface NearestNeighboursOptions extends KernelOptions {
  /** How many slots each row gets. */
  count: number;
  /** Look for each row's neighbours among these rows, and not among its own. */
  against?: Vectors;
  /** Search an HNSW graph, which may miss a few neighbours. It wins from about 500,000 rows. */
  approximate?: boolean;
}

function checkSize(results: number): void {
  if (results <= MAX_RESULTS) return;
  throw new CrestlineError(
    "limit-exceeded",
    `The result would hold ${results} cosines, and the limit is ${MAX_RESULTS}.`,
    "Ask about fewer rows at a time.",
  );
}

/**
 * For each row, `count` slots with the other rows of the highest positive cosine, best first. Of
 * two equal cosines the earlier row comes first.
 */
export async function nearestNeighbours(
  rows: Vectors,
  options: NearestNeighboursOptions,
): Promise<Neighbours> {
  const kernels = kernelsFor(options);
  const { count } = options;
  if (!Number.isInteger(count) || count < 1 || count > MAX_RESULTS) {
    refuseOption("count", `a whole number from 1 to ${MAX_RESULTS}`, count);
  }
  const pace = new Pace(options.signal);
  const [own, others] = await copyPair(rows, options.against, pace);
  checkSize(vectorCount(own) * count);
  const search = options.approximate ? hnswSearch : kernels.nearestNeighbours;
  return search(own, others, count, { options, pace });
}

/** The cosines of the first row with each row of `against`, then of the second, and so on. */
export async function cosines(
  rows: Vectors,
  against: Vectors,
  options: KernelOptions = {},
): Promise<Float64Array> {
  const kernels = kernelsFor(options);
  const pace = new Pace(options.signal);
  const [own, others = own] = await copyPair(rows, against, pace);
  checkSize(vectorCount(own) * vectorCount(others));
  return kernels.cosines(own, others, { options, pace });
}
