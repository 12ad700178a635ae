import type { Pace } from "@crestline/foundation";
import type { Layer } from "./layer.ts";
import type { Ngrams } from "./ngrams.ts";
import type { KernelOptions } from "./options.ts";
import type { Neighbours, Rows } from "./rows.ts";
import type { Vectors } from "./vectors.ts";

/** One call in progress. */
export interface Job {
  options: KernelOptions;
  pace: Pace;
}

/** What each back end implements. The public kernels get private, checked copies, which they may change. */
export interface Kernels {
  density(rows: Rows, against: Rows | undefined, threshold: number, job: Job): Promise<Uint32Array>;
  nearestDenser(
    rows: Rows,
    counts: Uint32Array,
    only: Uint32Array | undefined,
    job: Job,
  ): Promise<Neighbours>;
  denseDensity(
    rows: Vectors,
    against: Vectors | undefined,
    threshold: number,
    job: Job,
  ): Promise<Uint32Array>;
  denseNearestDenser(
    rows: Vectors,
    counts: Uint32Array,
    only: Uint32Array | undefined,
    job: Job,
  ): Promise<Neighbours>;
  nearestNeighbours(
    rows: Vectors,
    against: Vectors | undefined,
    count: number,
    job: Job,
  ): Promise<Neighbours>;
  cosines(rows: Vectors, against: Vectors, job: Job): Promise<Float64Array>;
  layer(rows: Float32Array, layer: Layer, job: Job): Promise<Float32Array>;
  nthCosine(rows: Rows, count: number, job: Job): Promise<number>;
  tally(
    sequences: Rows,
    ngrams: Ngrams,
    values: Float64Array,
    records: Float64Array,
    job: Job,
  ): Promise<void>;
  /** Returns 1 for each item that is taken, and 0 for the others. */
  knapsack(
    values: Float64Array,
    weights: Uint32Array,
    capacity: number,
    job: Job,
  ): Promise<Uint8Array>;
}
