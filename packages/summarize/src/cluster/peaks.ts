import { Ranking } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import { type Graph, NEIGHBOURS } from "./neighbours.ts";
import type { Profiles } from "./profiles.ts";

/** A neighbour is close enough at this cosine, and at this share of the nearest one's. */
const MIN_SIMILARITY = 0.1;
const SHARE_OF_NEAREST = 0.85;

/** For each document, the number of its group (the index of the peak that began it), or −1. */
export type Labels = Int32Array;

/**
 * Rodriguez and Laio's clustering: each original joins its nearest denser neighbour, and starts a
 * group if it has none close enough. The cuts are strict, so that groups come out small and pure.
 */
export async function followPeaks(
  { pace }: Run,
  { isOriginal }: Profiles,
  { others, similarities }: Graph,
): Promise<Labels> {
  const densities = new Float64Array(isOriginal.length);
  await pace.over(others.length, 1 << 16, (from, to) => {
    for (let slot = from; slot < to; slot++)
      densities[Math.floor(slot / NEIGHBOURS)] += similarities[slot];
  });
  const labels = new Int32Array(isOriginal.length).fill(-1);

  function groupOf(document: number): number {
    const first = document * NEIGHBOURS;
    const cut = Math.max(MIN_SIMILARITY, SHARE_OF_NEAREST * similarities[first]);
    for (let slot = first; slot < first + NEIGHBOURS && similarities[slot] >= cut; slot++) {
      if (labels[others[slot]] >= 0) return labels[others[slot]];
    }
    return document;
  }

  // Densest first, so that the neighbours that have a label are the denser ones.
  const ranking = new Ranking(densities);
  await pace.over(labels.length, 512, (from, to) => {
    for (const document of ranking.take(to - from))
      if (isOriginal[document]) labels[document] = groupOf(document);
  });
  return labels;
}
