import type { Kernels } from "../kernels.ts";
import { type Neighbours, noNeighbours } from "../rows.ts";
import { pickVectors, vectorCount } from "../vectors.ts";
import { isDenser } from "./nearest-denser.ts";
import { visitCosines } from "./products.ts";

export const denseDensity: Kernels["denseDensity"] = async (rows, against, threshold, job) => {
  const counts = new Uint32Array(vectorCount(rows));
  await visitCosines(rows, against, job, (row, first, cosines) => {
    for (let i = 0; i < cosines.length; i++) {
      if (cosines[i] <= threshold) continue;
      counts[row]++;
      if (!against) counts[first + i]++;
    }
  });
  return counts;
};

/** Puts a candidate among a row's `count` sorted slots, behind its equals, if it beats the last. */
function offer(
  { index, similarity }: Neighbours,
  row: number,
  count: number,
  candidate: number,
  cosine: number,
): void {
  let slot = (row + 1) * count - 1;
  if (cosine <= similarity[slot]) return;
  for (; slot > row * count && similarity[slot - 1] < cosine; slot--) {
    index[slot] = index[slot - 1];
    similarity[slot] = similarity[slot - 1];
  }
  index[slot] = candidate;
  similarity[slot] = cosine;
}

export const nearestNeighbours: Kernels["nearestNeighbours"] = async (
  rows,
  against,
  count,
  job,
) => {
  const nearest = noNeighbours(vectorCount(rows) * count);
  await visitCosines(rows, against, job, (row, first, cosines) => {
    for (let i = 0; i < cosines.length; i++) {
      offer(nearest, row, count, first + i, cosines[i]);
      if (!against) offer(nearest, first + i, count, row, cosines[i]);
    }
  });
  return nearest;
};

export const denseNearestDenser: Kernels["denseNearestDenser"] = async (
  rows,
  counts,
  only,
  job,
) => {
  const nearest = noNeighbours((only ?? counts).length);
  const asked = only ? pickVectors(rows, only) : rows;
  await visitCosines(asked, only && rows, job, (slot, first, cosines) => {
    const row = only ? only[slot] : slot;
    for (let i = 0; i < cosines.length; i++) {
      if (isDenser(counts, first + i, row)) offer(nearest, slot, 1, first + i, cosines[i]);
      else if (!only) offer(nearest, first + i, 1, row, cosines[i]);
    }
  });
  return nearest;
};

export const cosines: Kernels["cosines"] = async (rows, against, job) => {
  const columns = vectorCount(against);
  const all = new Float64Array(vectorCount(rows) * columns);
  await visitCosines(rows, against, job, (row, first, run) => all.set(run, row * columns + first));
  return all;
};
