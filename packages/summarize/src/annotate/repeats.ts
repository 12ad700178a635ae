import { areEqualRows } from "../numeric/overlap.ts";
import type { Run } from "../run.ts";

/** Sentences that occur more than once, word for word. */
export interface Repeats {
  /** For each sentence, the first one with the same words: itself, if none is earlier. */
  readonly firsts: Uint32Array;
  /** For each sentence, its next occurrence in a later document, or 0. */
  readonly nexts: Uint32Array;
  /** 1 for a sentence that its own document has said before. */
  readonly isEcho: Uint8Array;
}

export async function findRepeats({ corpus, pace }: Run): Promise<Repeats> {
  const { size, fingerprints, tokens, documentOf } = corpus;
  const bits = 33 - Math.clz32(size);
  // Open addressing. A slot holds the latest occurrence, plus one.
  const latest = new Uint32Array(1 << bits);
  const repeats = {
    firsts: new Uint32Array(size),
    nexts: new Uint32Array(size),
    isEcho: new Uint8Array(size),
  };
  const isOther = (a: number, b: number): boolean =>
    fingerprints[a] !== fingerprints[b] || !areEqualRows(tokens, a, b);

  await pace.over(size, 16_384, (from, to) => {
    for (let sentence = from; sentence < to; sentence++) {
      let slot = Math.imul(fingerprints[sentence], 0x9e3779b1) >>> (32 - bits);
      while (latest[slot] !== 0 && isOther(latest[slot] - 1, sentence))
        slot = (slot + 1) & (latest.length - 1);
      const earlier = latest[slot] - 1;
      repeats.firsts[sentence] = earlier < 0 ? sentence : repeats.firsts[earlier];
      if (earlier >= 0 && documentOf[earlier] === documentOf[sentence]) {
        repeats.isEcho[sentence] = 1;
        continue;
      }
      if (earlier >= 0) repeats.nexts[earlier] = sentence;
      latest[slot] = sentence + 1;
    }
  });
  return repeats;
}

/** Whether another document has this sentence too. */
export function isShared({ firsts, nexts }: Repeats, sentence: number): boolean {
  return nexts[firsts[sentence]] !== 0;
}
