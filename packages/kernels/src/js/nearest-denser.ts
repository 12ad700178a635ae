import type { Job } from "../kernels.ts";
import { type Neighbours, noNeighbours, type Rows, rowCount } from "../rows.ts";
import { InvertedIndex, sweep } from "./inverted-index.ts";
import { compactTerms } from "./vocabulary.ts";

export async function nearestDenser(
  rows: Rows,
  counts: Uint32Array,
  only: Uint32Array | undefined,
  job: Job,
): Promise<Neighbours> {
  const vocabulary = await compactTerms({ rows }, job.pace);
  const asked = only?.length ?? rowCount(rows);
  const best = noNeighbours(asked);
  // Without `only`, each row meets the rows before it, and the pair serves the sparser of the two.
  const index = only
    ? await InvertedIndex.of(rows, only, vocabulary, job.pace)
    : await InvertedIndex.reserve(rows, undefined, vocabulary, job.pace);
  await sweep(index, rowCount(rows), only ? 1 : 2, job, (row) => {
    const { found, shared, sizes } = index;
    const size = rows.offsets[row + 1] - rows.offsets[row];
    const overlapping = index.probe(rows, row);
    for (let i = 0; i < overlapping; i++) {
      const entry = found[i];
      const other = only ? only[entry] : entry;
      const cosine = shared[entry] / Math.sqrt(size * sizes[entry]);
      shared[entry] = 0;
      if (isDenser(counts, row, other)) offer(best, entry, row, cosine);
      else if (!only) offer(best, row, other, cosine);
    }
    if (!only) index.add(rows, row);
  });
  return best;
}

export function isDenser(counts: Uint32Array, row: number, other: number): boolean {
  return counts[row] > counts[other] || (counts[row] === counts[other] && row < other);
}

function offer(best: Neighbours, slot: number, candidate: number, cosine: number): void {
  const held = best.similarity[slot];
  if (cosine < held || (cosine === held && candidate > best.index[slot])) return;
  best.similarity[slot] = cosine;
  best.index[slot] = candidate;
}
