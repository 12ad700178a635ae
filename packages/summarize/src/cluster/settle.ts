import { rowSize, type TermRows } from "@crestline/text";
import { DenseVector, placesByKey } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import { type Centroids, centroidsOf, cohesionOf } from "./centroids.ts";
import { type Graph, NEIGHBOURS } from "./neighbours.ts";
import type { Labels } from "./peaks.ts";
import type { Profiles } from "./profiles.ts";

const MIN_COSINE = 0.08;
/** Any document has a nearest one, so a pair needs more proof than a crowd. */
const PAIR_SURCHARGE = 0.17;
/** A member is at least this share as like the others as they are like each other. */
const SHARE_OF_COHESION = 0.3;
/** A document may go to its own group or to a neighbour's. */
const CHOICES = NEIGHBOURS + 1;

/** For each group, the documents that may go to it, each as `document · CHOICES + choice`. */
async function applicants({ pace }: Run, { others }: Graph, labels: Labels): Promise<TermRows> {
  const choices = new Int32Array(labels.length * CHOICES).fill(-1);
  const lastApplicant = new Int32Array(labels.length).fill(-1);
  await pace.over(labels.length, 2048, (from, to) => {
    for (let document = from; document < to; document++) {
      for (let choice = 0; choice < CHOICES; choice++) {
        const other = choice === NEIGHBOURS ? document : others[document * NEIGHBOURS + choice];
        const group = other < 0 ? -1 : labels[other];
        if (group < 0 || lastApplicant[group] === document) continue;
        lastApplicant[group] = document;
        choices[document * CHOICES + choice] = group;
      }
    }
  });
  return placesByKey(pace, choices, labels.length);
}

/**
 * A document's cosine with the rest of a group, or 0 if it does not belong there. `product` is its
 * dot product with the group's sum, and `own` is 1 if that sum includes it.
 */
function fitOf(centroids: Centroids, group: number, product: number, own: number): number {
  const rest = rowSize(centroids.members, group) - own;
  const cosine = (product - own) / Math.sqrt(centroids.squares[group] - own * (2 * product - 1));
  const belongs =
    cosine >= MIN_COSINE + PAIR_SURCHARGE / rest ** 2 &&
    (product - own) / rest >= SHARE_OF_COHESION * cohesionOf(centroids, group);
  return belongs ? cosine : 0;
}

/** Moves each document to the group that it fits best. One that fits none becomes a stray. */
export async function settle(
  run: Run,
  profiles: Profiles,
  graph: Graph,
  labels: Labels,
): Promise<Labels> {
  const { vectors, isOriginal } = profiles;
  const centroids = await centroidsOf(run, profiles, labels);
  const { offsets, terms: places } = await applicants(run, graph, labels);
  const settled = new Int32Array(labels.length).fill(-1);
  const fits = new Float64Array(labels.length);
  const sum = new DenseVector(vectors.termCount);
  for (const group of centroids.groups) {
    sum.clear();
    sum.add(centroids.sums, group);
    await run.pace.over(offsets[group + 1] - offsets[group], 1024, (from, to) => {
      for (let at = offsets[group] + from; at < offsets[group] + to; at++) {
        const document = Math.floor(places[at] / CHOICES);
        const own = labels[document] === group ? isOriginal[document] : 0;
        const fit = fitOf(centroids, group, sum.dot(vectors, document), own);
        if (fit <= fits[document]) continue;
        fits[document] = fit;
        settled[document] = group;
      }
    });
  }
  return settled;
}
