import { rowSize, type TermRows } from "@crestline/text";
import { DenseVector, placesByKey, type Vectors } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import type { Labels } from "./peaks.ts";
import type { Profiles } from "./profiles.ts";

/** What is known of each group, by its label. Only originals count. */
export interface Centroids {
  /** The labels that two or more originals have. The others' sums are empty. */
  readonly groups: readonly number[];
  readonly members: TermRows;
  /** The sum of the members' vectors, and its squared length. */
  readonly sums: Vectors;
  readonly squares: Float64Array;
}

export async function centroidsOf(
  { pace }: Run,
  { vectors, isOriginal }: Profiles,
  labels: Labels,
): Promise<Centroids> {
  const members = await placesByKey(
    pace,
    labels.map((label, document) => (isOriginal[document] ? label : -1)),
    labels.length,
  );
  const groups: number[] = [];
  const offsets = new Uint32Array(labels.length + 1);
  const terms = new Uint32Array(vectors.terms.length);
  const weights = new Float32Array(terms.length);
  const squares = new Float64Array(labels.length);
  const sum = new DenseVector(vectors.termCount);
  for (let group = 0, end = 0; group < labels.length; offsets[++group] = end) {
    if (rowSize(members, group) < 2) continue;
    groups.push(group);
    sum.clear();
    for (let at = members.offsets[group]; at < members.offsets[group + 1]; at++) {
      sum.add(vectors, members.terms[at]);
      if (at % 256 === 0 && pace.due) await pace.rest();
    }
    for (const term of sum.terms) {
      terms[end] = term;
      weights[end++] = sum.at(term);
      squares[group] += sum.at(term) ** 2;
    }
  }
  return { groups, members, sums: { ...vectors, offsets, terms, weights }, squares };
}

/** The mean similarity of two members. For unit vectors, |Σ v|² = n + n (n − 1) · that mean. */
export function cohesionOf({ members, squares }: Centroids, group: number): number {
  const size = rowSize(members, group);
  return (squares[group] - size) / (size * (size - 1));
}
