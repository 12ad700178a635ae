import { type Corpus, Form, rowOf, rowSize } from "@crestline/text";
import { claimOf } from "../claims/claim.ts";
import { isNews } from "../claims/differences.ts";
import { sharedTerms } from "../numeric/overlap.ts";
import type { Run } from "../run.ts";
import { isShared, type Repeats } from "./repeats.ts";
import type { Roles } from "./roles.ts";

/** A document that has this share of its words from earlier ones is a reprint. */
const REPRINTED_SHARE = 0.7;
/** A footer may be most of a message that has no more terms than this. */
const MAX_MESSAGE = 120;
const MIN_OPENING_TERMS = 5;

/** A sketch is the least hash of the word pairs that fall into each bin. */
const BINS = 32;
const EMPTY = 0x7fffffff;
/** Two sketches that agree in this share of their bins are of one text, lightly edited. */
const EDITED_AGREEMENT = 0.6;
/** Sketches are compared if they agree in a whole band of bins. */
const BAND = 4;
/** Shorter texts differ in what they say when they differ in a word. */
const MIN_TOKENS = 20;
const MIN_SKETCHED_TOKENS = 10;

/** An edited sentence is looked for this far from its place in the original, and shares this much. */
const MAX_SHIFT = 8;
const MIN_COUNTERPART_SHARE = 0.5;

export const Copy = { No: 0, Reprint: 1, Edited: 2 } as const;

export interface Copies {
  /** A `Copy` for each document. */
  readonly kinds: Uint8Array;
  /** For each edited copy, the document that it edits. */
  readonly originals: Uint32Array;
}

function isReprint(
  { documentStarts, words }: Corpus,
  { firsts }: Repeats,
  document: number,
): boolean {
  const start = documentStarts[document];
  let balance = 0;
  for (let i = start; i < documentStarts[document + 1]; i++)
    balance += words[i] * (Number(firsts[i] < start) - REPRINTED_SHARE);
  return balance > 0;
}

/** Whether a short document opens on a sentence of its own, and what it shares has nothing to do with that. */
function isMessageWithFooter(
  corpus: Corpus,
  repeats: Repeats,
  roles: Roles,
  document: number,
): boolean {
  const { documentStarts, sets, forms } = corpus;
  const [start, end] = [documentStarts[document], documentStarts[document + 1]];
  if (sets.offsets[end] - sets.offsets[start] > MAX_MESSAGE) return false;
  if (isShared(repeats, start) || !(forms[start] & Form.Terminated)) return false;
  const opening = rowOf(sets, start);
  const unrelated = new Set(opening);
  for (let i = start + 1; i < end; i++)
    if (isShared(repeats, i)) for (const term of rowOf(sets, i)) unrelated.delete(term);
  return (
    unrelated.size >= Math.max(MIN_OPENING_TERMS, opening.length - 1) &&
    roles.of(start) !== "boilerplate"
  );
}

/** Sketches the document's own sentences, so that a long shared footer cannot make it a copy. */
function sketch(
  { documentStarts, tokens }: Corpus,
  repeats: Repeats,
  document: number,
  bins: Int32Array,
): boolean {
  const { offsets, terms } = tokens;
  let count = 0;
  for (let i = documentStarts[document]; i < documentStarts[document + 1]; i++) {
    if (isShared(repeats, i)) continue;
    count += offsets[i + 1] - offsets[i];
    for (let at = offsets[i] + 1, end = offsets[i + 1]; at < end; at++) {
      const mixed = Math.imul(
        Math.imul(terms[at - 1] + 1, 0x9e3779b1) ^ (terms[at] + 1),
        0x85ebca6b,
      );
      const hash = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
      const bin = hash >>> 27;
      // The lesser of the two, without a branch that could not be predicted.
      const excess = ((hash & 0x7ffffff) - bins[bin]) | 0;
      bins[bin] += excess & (excess >> 31);
    }
  }
  const length = offsets[documentStarts[document + 1]] - offsets[documentStarts[document]];
  return count >= MIN_SKETCHED_TOKENS && length >= MIN_TOKENS;
}

function agree(sketches: Int32Array, a: number, b: number): boolean {
  let balance = 0;
  for (let bin = 0; bin < BINS; bin++) {
    const [first, second] = [sketches[a * BINS + bin], sketches[b * BINS + bin]];
    if (first !== EMPTY || second !== EMPTY) balance += Number(first === second) - EDITED_AGREEMENT;
  }
  return balance > 0;
}

/** For each document, whether and how it copies an earlier one. */
export async function findCopies(
  { corpus, pace }: Run,
  repeats: Repeats,
  roles: Roles,
): Promise<Copies> {
  const count = corpus.documents.length;
  const kinds = new Uint8Array(count);
  const originals = new Uint32Array(count);
  const sketches = new Int32Array(count * BINS).fill(EMPTY);
  // For each band's hash, the last original that had it, plus one. A clash only costs a comparison.
  const bits = 37 - Math.clz32(count);
  const bands = new Uint32Array(2 ** Math.min(bits, 26));

  function isEdited(document: number): boolean {
    const bins = sketches.subarray(document * BINS, (document + 1) * BINS);
    if (!sketch(corpus, repeats, document, bins)) return false;
    for (let start = 0; start < BINS; start += BAND) {
      let hash = start;
      for (let bin = start; bin < start + BAND; bin++)
        hash = Math.imul(hash ^ bins[bin], 0x9e3779b1) >>> 2;
      const slot = (hash ^ (hash >>> 13)) & (bands.length - 1);
      const other = bands[slot] - 1;
      if (other >= 0 && other !== document && agree(sketches, document, other)) {
        originals[document] = other;
        return true;
      }
      bands[slot] = document + 1;
    }
    return false;
  }

  await pace.over(count, 64, (from, to) => {
    for (let document = from; document < to; document++) {
      if (isEdited(document)) kinds[document] = Copy.Edited;
      else if (
        isReprint(corpus, repeats, document) &&
        !isMessageWithFooter(corpus, repeats, roles, document)
      )
        kinds[document] = Copy.Reprint;
    }
  });
  return { kinds, originals };
}

/** Whether a sentence of an edited copy only rewords one of the original, and changes no fact. */
export function rewords(corpus: Corpus, sentence: number, original: number): boolean {
  const { documentStarts, documentOf, sets } = corpus;
  const [start, end] = [documentStarts[original], documentStarts[original + 1]];
  const own = documentStarts.subarray(documentOf[sentence]);
  const place = start + Math.floor(((sentence - own[0]) * (end - start)) / (own[1] - own[0]));
  let [counterpart, most] = [-1, MIN_COUNTERPART_SHARE * rowSize(sets, sentence)];
  for (let i = Math.max(start, place - MAX_SHIFT); i < Math.min(end, place + MAX_SHIFT); i++) {
    const shared = sharedTerms(sets, sentence, i);
    if (shared > most) [counterpart, most] = [i, shared];
  }
  return counterpart >= 0 && !isNews(claimOf(corpus, sentence), claimOf(corpus, counterpart));
}
