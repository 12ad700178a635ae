import type { Run } from "../run.ts";
import type { Labels } from "./graph.ts";
import type { NeighbourIndex, Neighbours } from "./neighbours.ts";
import type { Points } from "./space.ts";

const VOTERS = 7;
/** A neighbour below this cosine is one by chance. */
const MIN_COSINE = 0.1;
/** Texts become points this many at a time, which bounds memory. */
const CHUNK = 8192;

/** What a text's neighbours say of it. */
export interface Vote {
  /** The label with the most weight. Neighbours that are in no topic vote for −1. */
  readonly label: number;
  /** Its share of the weight. */
  readonly share: number;
  /** The nearest indexed point, and the cosine with it. */
  readonly nearest: number;
  readonly cosine: number;
}

function voteOf({ others, cosines, width }: Neighbours, labels: Labels, point: number): Vote {
  const first = point * width;
  let end = first;
  while (end < first + width && cosines[end] >= MIN_COSINE) end++;
  let [label, most, total] = [-1, 0, 0];
  for (let slot = first; slot < end; slot++) {
    let weight = 0;
    for (let at = slot; at < end; at++)
      if (labels[others[at]] === labels[others[slot]]) weight += cosines[at] * cosines[at];
    if (weight > most) [label, most] = [labels[others[slot]], weight];
    total += cosines[slot] * cosines[slot];
  }
  return { label, share: most / (total || 1), nearest: others[first], cosine: cosines[first] };
}

/** Classifies documents or sentences by their nearest labelled points. */
export async function classify(
  { pace, runtime }: Run,
  { index, labels }: { index: NeighbourIndex; labels: Labels },
  items: Uint32Array,
  pointsOf: (chunk: Uint32Array) => Promise<Points>,
  visit: (item: number, vote: Vote) => void,
): Promise<void> {
  for (let done = 0; done < items.length; done += CHUNK) {
    runtime.onProgress?.({ stage: "topics", done, total: items.length });
    const chunk = items.subarray(done, done + CHUNK);
    const neighbours = await index.search(await pointsOf(chunk), VOTERS);
    await pace.over(chunk.length, 2048, (from, to) => {
      for (let point = from; point < to; point++)
        visit(chunk[point], voteOf(neighbours, labels, point));
    });
  }
}
