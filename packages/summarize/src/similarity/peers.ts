import { sampleIndices, seededRandom } from "@crestline/foundation";
import type { Corpus } from "@crestline/text";

export const MAX_PEERS = 4096;

/** The ascending sentences that a graph method compares with: all, or an even sample of many. */
export function peersOf({ size }: Corpus, exact: boolean): Uint32Array {
  return sampleIndices(size, exact ? size : MAX_PEERS, seededRandom(3));
}
