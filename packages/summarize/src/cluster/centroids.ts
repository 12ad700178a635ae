import type { Pace } from "@crestline/foundation";
import { rowOf } from "@crestline/text";
import { DenseVector, placesByKey, type Vectors } from "../numeric/sparse.ts";
import type { Labels } from "./graph.ts";

/** Calls `visit` with each community's members and the sum of their rows. */
export async function visitCentroids(
  pace: Pace,
  rows: Vectors,
  labels: Labels,
  visit: (label: number, members: Uint32Array, sum: DenseVector) => void,
): Promise<void> {
  const count = 1 + labels.reduce((a, b) => Math.max(a, b), -1);
  const groups = placesByKey(labels, count);
  const sum = new DenseVector(rows.termCount);
  for (let label = 0; label < count; label++) {
    const members = rowOf(groups, label);
    sum.clear();
    for (let i = 0; i < members.length; i++) sum.add(rows, members[i]);
    visit(label, members, sum);
    if ((members.length > 8 || label % 32 === 0) && pace.due) await pace.rest();
  }
}

/** The mean cosine of two of `size` unit vectors, since |Σ v|² = size + size (size − 1) · that mean. */
export const cohesionOf = (sum: DenseVector, size: number): number =>
  (sum.square - size) / (size * (size - 1));
