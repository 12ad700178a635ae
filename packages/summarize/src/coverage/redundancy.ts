import { rowSize } from "@crestline/text";
import { claimReader } from "../claims/claim.ts";
import { areCounterparts, compare } from "../claims/differences.ts";
import { CloseRows } from "../numeric/close-rows.ts";
import type { Run } from "../run.ts";
import type { RepeatFilter } from "../select/variants.ts";

/** Below this many shared terms, two sentences only have a subject in common. */
const MIN_SHARED = 3;
const CONTAINED_SHARE = 0.65;
const SAME_COSINE = 0.45;
/**
 * Other authors reword a fact, and reports of one event all open with it. A short summary has no room
 * for that. A long one has, and would miss the details that only one of the wordings gives.
 */
const REWORDED_COSINE = { anywhere: 0.4, ofLeads: 0.3 };
const LEAD_SENTENCES = 2;
/** Sentences with more terms of their own than this are no counterparts, and are not read. */
const MAX_OWN_TERMS = 3;

function saysTheSame(shared: number, size: number, otherSize: number, cosine: number): boolean {
  if (shared < MIN_SHARED) return shared === size && shared === otherSize;
  return (
    shared >= CONTAINED_SHARE * Math.min(size, otherSize) ||
    shared * shared >= cosine ** 2 * size * otherSize
  );
}

/** For each group of sentences, the other groups that state one of its facts. */
export async function findRedundancy(
  { corpus, pace }: Run,
  groups: readonly (readonly number[])[],
  { depths, isShort }: { depths: Uint32Array; isShort: boolean },
): Promise<number[][]> {
  const owners = groups.flatMap((group, owner) => group.map(() => owner));
  const sentences = groups.flat();
  const close = new CloseRows(corpus.sets, sentences, corpus.stems.length);
  const claimAt = claimReader(corpus);
  const redundantWith = groups.map((): number[] => []);

  function sameCosine(a: number, b: number): number {
    if (!isShort || corpus.documentOf[a] === corpus.documentOf[b]) return SAME_COSINE;
    return Math.max(depths[a], depths[b]) < LEAD_SENTENCES
      ? REWORDED_COSINE.ofLeads
      : REWORDED_COSINE.anywhere;
  }

  function judge(row: number, other: number, shared: number): void {
    const [a, b] = [sentences[row], sentences[other]];
    const [size, otherSize] = [rowSize(corpus.sets, a), rowSize(corpus.sets, b)];
    if (owners[row] === owners[other] || !saysTheSame(shared, size, otherSize, sameCosine(a, b)))
      return;
    const isClose = Math.max(size, otherSize) - shared <= MAX_OWN_TERMS;
    if (isClose && areCounterparts(compare(claimAt(a), claimAt(b)))) return;
    redundantWith[owners[row]].push(owners[other]);
    redundantWith[owners[other]].push(owners[row]);
  }

  await pace.over(owners.length, 128, (from, to) => {
    for (let row = from; row < to; row++)
      close.visit(sentences[row], (other, shared) => judge(row, other, shared), row);
  });
  return redundantWith;
}

/** Tells which of the `taken` groups, and the pinned one that comes last, a sentence repeats. */
export function repeatFilter(
  groups: readonly (readonly number[])[],
  redundantWith: readonly (readonly number[])[],
  taken: readonly number[],
  admits: (sentence: number) => boolean,
): RepeatFilter {
  const items = new Map(
    groups.flatMap((group, item) => (group.length === 1 ? [[group[0], item]] : [])),
  );
  const isTaken = new Set([...taken, groups.length - 1]);
  return {
    repeatedBy(sentence) {
      const others = redundantWith[items.get(sentence) ?? -1] ?? [];
      const repeated = others.flatMap((other) => (isTaken.has(other) ? groups[other] : []));
      return repeated.length > 0 && admits(sentence) ? repeated : [];
    },
    add: (sentence) => isTaken.add(items.get(sentence) ?? -1),
  };
}
