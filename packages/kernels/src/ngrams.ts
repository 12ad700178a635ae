import { flatten } from "@crestline/foundation";
import type { Rows } from "./rows.ts";

/** Each lists the places of some sequences. */
type Groups = readonly (readonly number[])[];

/** The words and word pairs of some sequences of terms, numbered: words first, then pairs. */
export class Ngrams {
  /** For each group, its n-grams, once for each occurrence. */
  readonly rows: Rows;
  /** Each word's term. */
  readonly terms: Uint32Array;
  /** Each pair's two words. */
  readonly lefts: Uint32Array;
  readonly rights: Uint32Array;
  /** For each term, its word plus one, or 0. One spare entry stands for terms of other corpora. */
  readonly wordsByTerm: Uint32Array;
  /** After `find`, the first entries are the n-grams that it found. */
  found = new Uint32Array();
  /** Open addressing. A slot holds a pair's place in `lefts`, plus one. */
  private readonly slots: Uint32Array;

  constructor(sequences: Rows, groups: Groups, termCount: number) {
    const { offsets, terms } = sequences;
    const wordsByTerm = new Uint32Array(termCount + 1);
    const rows = flatten(groups);
    const length = rows.reduce((sum, row) => sum + offsets[row + 1] - offsets[row], 0);
    const words = new Uint32Array(Math.min(length, termCount));
    let count = 0;
    for (const row of rows) {
      for (let at = offsets[row], end = offsets[row + 1]; at < end; at++) {
        if (wordsByTerm[terms[at]] !== 0) continue;
        words[count] = terms[at];
        wordsByTerm[terms[at]] = ++count;
      }
    }
    this.wordsByTerm = wordsByTerm;
    this.terms = words.subarray(0, count);
    this.slots = new Uint32Array(2 ** (33 - Math.clz32(length)));
    this.lefts = new Uint32Array(length);
    this.rights = new Uint32Array(length);
    this.rows = { offsets: new Uint32Array(groups.length + 1), terms: new Uint32Array(2 * length) };
    const pairs = this.listRows(sequences, groups);
    this.lefts = this.lefts.subarray(0, pairs);
    this.rights = this.rights.subarray(0, pairs);
  }

  get size(): number {
    return this.terms.length + this.lefts.length;
  }

  /** Lists the n-grams that a sequence holds in `found`, and returns how many there are. */
  find({ offsets, terms }: Rows, row: number): number {
    const end = offsets[row + 1];
    const most = 2 * (end - offsets[row]);
    if (this.found.length < most) this.found = new Uint32Array(2 * most);
    const { wordsByTerm, slots, found } = this;
    const firstPair = this.terms.length - 1;
    let count = 0;
    for (let at = offsets[row], left = -1; at < end; at++) {
      const word = wordsByTerm[terms[at]] - 1;
      if (word >= 0) {
        found[count++] = word;
        const pair = left < 0 ? 0 : slots[this.slotOf(left, word)];
        if (pair !== 0) found[count++] = firstPair + pair;
      }
      left = word;
    }
    return count;
  }

  /** How often each n-gram occurs in the sequences `[from, to)`. */
  count(sequences: Rows, from: number, to: number): Uint32Array {
    const counts = new Uint32Array(this.size);
    for (let row = from; row < to; row++)
      for (let i = this.find(sequences, row) - 1; i >= 0; i--) counts[this.found[i]]++;
    return counts;
  }

  /** Fills `rows`, numbering the pairs on the way, and returns how many there are. */
  private listRows({ offsets, terms }: Rows, groups: Groups): number {
    const { wordsByTerm, slots, lefts, rights } = this;
    const listed = this.rows.terms;
    const firstPair = this.terms.length - 1;
    let pairs = 0;
    for (let group = 0, count = 0; group < groups.length; group++) {
      for (const row of groups[group]) {
        for (let at = offsets[row], end = offsets[row + 1], left = -1; at < end; at++) {
          const word = wordsByTerm[terms[at]] - 1;
          listed[count++] = word;
          if (left >= 0) {
            const slot = this.slotOf(left, word);
            if (slots[slot] === 0) {
              lefts[pairs] = left;
              rights[pairs] = word;
              slots[slot] = ++pairs;
            }
            listed[count++] = firstPair + slots[slot];
          }
          left = word;
        }
      }
      this.rows.offsets[group + 1] = count;
    }
    return pairs;
  }

  private slotOf(left: number, right: number): number {
    const { slots, lefts, rights } = this;
    const hash = Math.imul(Math.imul(left, 0x9e3779b1) ^ right, 0x85ebca6b);
    for (let slot = hash ^ (hash >>> 16); ; slot++) {
      slot &= slots.length - 1;
      const pair = slots[slot] - 1;
      if (pair < 0 || (lefts[pair] === left && rights[pair] === right)) return slot;
    }
  }
}
