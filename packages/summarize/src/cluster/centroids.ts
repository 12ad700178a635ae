import type { Pace } from "@crestline/foundation";
import { quantize } from "@crestline/kernels";
import { rowOf } from "@crestline/text";
import { Best, placesByKey } from "../numeric/sparse.ts";
import type { Labels } from "./graph.ts";
import { PointSum, type Points } from "./points.ts";

const CENTROID_TERMS = 96;

/** A unit vector for each topic: the direction of its members' sum. */
export interface Centroids extends Points {
  /** For each, its members' mean cosine with it. */
  readonly typicalCosines: Float32Array;
}

const countOf = (labels: Labels): number => 1 + labels.reduce((a, b) => Math.max(a, b), -1);

/** Calls `visit` with each community's members and the sum of their points. */
export async function visitCentroids(
  pace: Pace,
  points: Points,
  labels: Labels,
  visit: (label: number, members: Uint32Array, sum: PointSum) => void,
): Promise<void> {
  const count = countOf(labels);
  const groups = placesByKey(labels, count);
  const sum = new PointSum(points);
  for (let label = 0; label < count; label++) {
    const members = rowOf(groups, label);
    sum.clear();
    for (let i = 0; i < members.length; i++) sum.add(points, members[i]);
    visit(label, members, sum);
    if ((members.length > 8 || label % 32 === 0) && pace.due) await pace.rest();
  }
}

/** The mean cosine of two of `size` unit vectors, since |Σ v|² = size + size (size − 1) · that mean. */
export const cohesionOf = (square: number, size: number): number =>
  (square - size) / (size * (size - 1));

/** A community without members has a centroid of zeros. */
export async function centroidsOf(pace: Pace, points: Points, labels: Labels): Promise<Centroids> {
  const count = countOf(labels);
  const { dimensions } = points;
  const offsets = new Uint32Array(count + 1);
  const terms = new Uint32Array(Math.min(count * CENTROID_TERMS, points.words.terms.length));
  const weights = new Float32Array(terms.length);
  const meanings = new Float32Array(count * dimensions);
  const typicalCosines = new Float32Array(count);
  const best = new Best(CENTROID_TERMS);
  await visitCentroids(pace, points, labels, (label, members, sum) => {
    const length = Math.sqrt(sum.square) || 1;
    best.size = 0;
    for (const term of sum.words.terms) best.offer(term, sum.words.at(term) / length);
    terms.set(best.items.subarray(0, best.size), offsets[label]);
    weights.set(best.scores.subarray(0, best.size), offsets[label]);
    offsets[label + 1] = offsets[label] + best.size;
    for (let i = 0; i < dimensions; i++) meanings[label * dimensions + i] = sum.meaning[i] / length;
    typicalCosines[label] = length / members.length;
  });
  return {
    count,
    words: { offsets, terms, weights, termCount: points.words.termCount },
    meanings,
    dimensions,
    quantized: points.quantized && quantize(meanings, dimensions),
    typicalCosines,
  };
}
