import { Best, DenseVector, type Vectors } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import type { Profiles } from "./profiles.ts";

export const NEIGHBOURS = 10;
/** Candidates are found by each document's heaviest terms, and then compared in full. */
const LEADING_TERMS = 20;
const CHAMPIONS = 64;
export const CANDIDATES = 20;

/** For each document, `CANDIDATES` slots with originals that may be its neighbours, or −1. */
export type Candidates = Int32Array;

/** Each document's most similar originals, `NEIGHBOURS` slots each, the closest first. */
export interface Graph {
  /** −1 in a slot that is empty. */
  readonly others: Int32Array;
  readonly similarities: Float32Array;
}

/** The documents as vectors, and which are near which. */
export interface NeighbourGraph {
  readonly profiles: Profiles;
  readonly graph: Graph;
}

/** For each term, the originals in which it ranks highest. The cap keeps the search linear. */
async function championLists(
  { pace }: Run,
  { vectors, isOriginal, frequencies }: Profiles,
): Promise<Vectors> {
  const { offsets, terms, weights, termCount } = vectors;
  const starts = new Uint32Array(termCount + 1);
  for (let term = 0; term < termCount; term++)
    starts[term + 1] = starts[term] + Math.min(frequencies[term], CHAMPIONS);
  const documents = new Uint32Array(starts[termCount]);
  const heft = new Float32Array(documents.length);
  const ends = starts.slice();
  for (let rank = 0; rank < LEADING_TERMS; rank++) {
    await pace.over(isOriginal.length, 16_384, (from, to) => {
      for (let document = from; document < to; document++) {
        const at = offsets[document] + rank;
        if (
          !isOriginal[document] ||
          at >= offsets[document + 1] ||
          ends[terms[at]] === starts[terms[at] + 1]
        )
          continue;
        documents[ends[terms[at]]] = document;
        heft[ends[terms[at]]++] = weights[at];
      }
    });
  }
  return { offsets: starts, terms: documents, weights: heft, termCount: isOriginal.length };
}

/** For each document, the originals that share its heaviest terms most. */
export async function proposeByWords(run: Run, profiles: Profiles): Promise<Candidates> {
  const { offsets, terms, weights } = profiles.vectors;
  const count = profiles.isOriginal.length;
  const lists = await championLists(run, profiles);
  const candidates = new Int32Array(count * CANDIDATES).fill(-1);
  const votes = new DenseVector(count);
  const best = new Best(CANDIDATES);
  await run.pace.over(count, 32, (from, to) => {
    run.runtime.onProgress?.({ stage: "neighbours", done: from, total: count });
    for (let document = from; document < to; document++) {
      votes.clear();
      const end = Math.min(offsets[document + 1], offsets[document] + LEADING_TERMS);
      for (let at = offsets[document]; at < end; at++) {
        // A list may not be full, and its empty slots weigh nothing.
        for (
          let i = lists.offsets[terms[at]];
          i < lists.offsets[terms[at] + 1] && lists.weights[i] > 0;
          i++
        )
          votes.addTo(lists.terms[i], weights[at] * lists.weights[i]);
      }
      best.size = 0;
      const voted = votes.terms;
      for (let i = 0; i < voted.length; i++) best.offer(voted[i], votes.at(voted[i]));
      for (let i = 0; i < best.size; i++) candidates[document * CANDIDATES + i] = best.items[i];
    }
  });
  return candidates;
}

/** Compares each document in full with its candidates, and keeps the closest. */
export async function linkNeighbours(
  { pace }: Run,
  { vectors, isOriginal }: Profiles,
  proposals: readonly Candidates[],
): Promise<Graph> {
  const others = new Int32Array(isOriginal.length * NEIGHBOURS).fill(-1);
  const similarities = new Float32Array(others.length);
  const own = new DenseVector(vectors.termCount);
  const lastAsker = new Int32Array(isOriginal.length).fill(-1);
  const best = new Best(NEIGHBOURS);
  await pace.over(isOriginal.length, 32, (from, to) => {
    for (let document = from; document < to; document++) {
      own.clear();
      own.add(vectors, document);
      best.size = 0;
      lastAsker[document] = document;
      for (const candidates of proposals) {
        for (let slot = document * CANDIDATES; slot < (document + 1) * CANDIDATES; slot++) {
          const other = candidates[slot];
          if (other < 0 || lastAsker[other] === document) continue;
          lastAsker[other] = document;
          best.offer(other, own.dot(vectors, other));
        }
      }
      for (let i = 0; i < best.size; i++) {
        others[document * NEIGHBOURS + i] = best.items[i];
        similarities[document * NEIGHBOURS + i] = best.scores[i];
      }
    }
  });
  return { others, similarities };
}
