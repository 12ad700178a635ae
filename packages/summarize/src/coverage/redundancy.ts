import { pickRows, rowSize, type TermRows } from "@crestline/text";
import { OverlapIndex, sharedTerms } from "../numeric/overlap.ts";
import type { Run } from "../run.ts";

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
/** In a long shortlist, a term of more sentences than this is no sign of one fact, and costs the square. */
const MAX_HOLDERS = 256;

function saysTheSame(shared: number, size: number, otherSize: number, cosine: number): boolean {
  if (shared < MIN_SHARED) return shared === size && shared === otherSize;
  return (
    shared >= CONTAINED_SHARE * Math.min(size, otherSize) ||
    shared * shared >= cosine ** 2 * size * otherSize
  );
}

/** The rows with each common term replaced by `termCount`, which an index ignores. */
function withoutCommonTerms({ offsets, terms }: TermRows, termCount: number): TermRows {
  const holders = new Uint32Array(termCount);
  for (const term of terms) holders[term]++;
  return { offsets, terms: terms.map((term) => (holders[term] > MAX_HOLDERS ? termCount : term)) };
}

/** For each group of sentences, the other groups that state one of its facts. */
export async function findRedundancy(
  { corpus, pace }: Run,
  groups: readonly (readonly number[])[],
  { depths, isShort }: { depths: Uint32Array; isShort: boolean },
): Promise<number[][]> {
  const owners = groups.flatMap((group, owner) => group.map(() => owner));
  const sentences = groups.flat();
  const sets = pickRows(corpus.sets, sentences);
  const isLong = owners.length > MAX_HOLDERS;
  const termCount = corpus.stems.length;
  const index = new OverlapIndex(isLong ? withoutCommonTerms(sets, termCount) : sets, termCount);
  const redundantWith = groups.map((): number[] => []);

  function sameCosine(a: number, b: number): number {
    if (!isShort || corpus.documentOf[a] === corpus.documentOf[b]) return SAME_COSINE;
    return Math.max(depths[a], depths[b]) < LEAD_SENTENCES
      ? REWORDED_COSINE.ofLeads
      : REWORDED_COSINE.anywhere;
  }

  function compare(row: number, other: number, indexed: number): void {
    if (owners[row] === owners[other]) return;
    const shared = isLong && indexed > 1 ? sharedTerms(sets, row, other) : indexed;
    const cosine = sameCosine(sentences[row], sentences[other]);
    if (!saysTheSame(shared, rowSize(sets, row), rowSize(sets, other), cosine)) return;
    redundantWith[owners[row]].push(owners[other]);
    redundantWith[owners[other]].push(owners[row]);
  }

  await pace.over(owners.length, 128, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let i = index.compare(sets, row, row) - 1; i >= 0; i--)
        compare(row, index.matches[i], index.shared[i]);
    }
  });
  return redundantWith;
}
