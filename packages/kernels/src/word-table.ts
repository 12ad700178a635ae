// A table of word types by their two hashes, with open addressing.

/** A slot holds a word's two hashes, its entry, and a hash of its spelling. An empty one is zeros. */
export const SLOT = 4;
export const ENTRY = 2;
export const SPELLING = 3;

/** A word's entry is `lexeme << ENTRY_SHIFT`, plus these bits. */
export const ENTRY_SHIFT = 2;
export const IS_TERM = 1;
export const IS_CONTENT = 2;

/** Random, so that nobody can craft a word that collides with another. */
export const FACTOR = (Math.random() * 2 ** 32) | 0x10000001;

export const hashLow = (hash: number, code: number): number => Math.imul(hash ^ code, FACTOR);
export const hashHigh = (hash: number, code: number): number =>
  (((hash << 7) | (hash >>> 25)) + code) | 0;
export const mixFingerprint = (fingerprint: number, value: number): number =>
  hashHigh(Math.imul(fingerprint ^ value, 0x01000193), 1);

/** Where a word is among a table's slots, or else the empty one that it would take. */
export function slotOf(slots: Int32Array, low: number, high: number): number {
  const mask = slots.length - SLOT;
  let at = (low ^ (low >>> 15)) & mask;
  while ((slots[at] !== low || slots[at + 1] !== high) && slots[at + ENTRY] !== 0)
    at = (at + SLOT) & mask;
  return at;
}

/** The kernels that turn the spans in the workspace into terms. They take microseconds, so they run at once. */
export interface WordKernels {
  /** Finds the tokens, the marks and the word counts. Returns a bit for each kind of mark that it met. */
  scanWords(spans: number): number;
  /**
   * Finds each token's entry and term, and fills the spans' other columns. New terms are numbered
   * from `termCount` on. Returns how many there are, or −1 if the table lacks a word: then its entry
   * is 0, and no term is given.
   *
   * `termsByLexeme` has each lexeme's term plus one, or 0. `lastSeen` has each term's last sentence,
   * and room for the new ones.
   */
  findTerms(
    spans: number,
    slots: Int32Array,
    termsByLexeme: Uint32Array,
    lastSeen: Uint32Array,
    termCount: number,
  ): number;
}
