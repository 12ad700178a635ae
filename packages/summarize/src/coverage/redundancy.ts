import { flatten } from "@crestline/foundation";
import { pickRows, rowSize } from "@crestline/text";
import { builtInVectorsFor, dot, type WordVectors } from "@crestline/vectors";
import { figureReportsOf } from "../annotate/figures.ts";
import {
  areOneOpinion,
  hasPlentyOfReviews,
  opinionsOf,
  shareOpinionWord,
} from "../annotate/opinions.ts";
import { areCounterparts, compare } from "../claims/differences.ts";
import { CloseRows } from "../numeric/close-rows.ts";
import type { Run } from "../run.ts";
import type { RepeatFilter } from "../select/variants.ts";
import { rareOverlapOf } from "../similarity/rare-overlap.ts";

/** Below this many shared terms, two sentences only have a subject in common. */
const MIN_SHARED = 3;
const CONTAINED_SHARE = 0.65;
const SAME_COSINE = 0.45;
/**
 * Other authors reword a fact, and reports of one event all open with it. A short summary has no room
 * for that. A long one has, and would miss the details that only one of the wordings gives.
 */
const REWORDED = { anywhere: 0.26, ofLeads: 0.2, ofVectors: 0.7 };
const LEAD_SENTENCES = 2;
const MAX_CACHED_VECTORS = 8192;
/** Sentences with more terms of their own than this are no counterparts, and are not read. */
const MAX_OWN_TERMS = 3;

function saysTheSame(shared: number, size: number, otherSize: number): boolean {
  if (shared < MIN_SHARED) return shared === size && shared === otherSize;
  return (
    shared >= CONTAINED_SHARE * Math.min(size, otherSize) ||
    shared * shared >= SAME_COSINE ** 2 * size * otherSize
  );
}

/** What decides how readily two sentences count as making one point. */
interface Setting {
  readonly isShort: boolean;
  /** For each sentence, how many of the body come before it in its document. */
  readonly depths?: Uint32Array;
}

/** Tells whether two sentences that share terms make one point. */
async function samePointTest(run: Run, { isShort, depths }: Setting) {
  const { corpus } = run;
  const { sets, documentOf, languages } = corpus;
  const polarityOf = await opinionsOf(run);
  const isChoosy = isShort && (await hasPlentyOfReviews(run));
  const reports = await figureReportsOf(run);
  const table = await builtInVectorsFor(corpus);
  const overlap = isShort && (await rareOverlapOf(run));
  const vectors = new Map<number, Float32Array>();

  function vectorOf(table: WordVectors, sentence: number): Float32Array {
    const vector = vectors.get(sentence) ?? table.over(corpus).ofSentences(sentence);
    if (vectors.size < MAX_CACHED_VECTORS) vectors.set(sentence, vector);
    return vector;
  }

  const areLeads = (a: number, b: number): boolean =>
    depths !== undefined && Math.max(depths[a], depths[b]) < LEAD_SENTENCES;

  /** Two authors' leads, facts, tolls or opinions. */
  function areReworded(a: number, b: number, shared: number): boolean {
    if (overlap && shared >= MIN_SHARED) {
      const least = areLeads(a, b) ? REWORDED.ofLeads : REWORDED.anywhere;
      if (overlap.of(a, b) >= least || reports.giveOneToll(a, b)) return true;
    }
    if (!table || !polarityOf || languages[documentOf[a]] !== table.language) return false;
    if (isChoosy && shareOpinionWord(corpus, a, b)) return true;
    const cosine = dot(vectorOf(table, a), vectorOf(table, b));
    return polarityOf(a) * polarityOf(b) > 0
      ? areOneOpinion(corpus, a, b, cosine)
      : cosine >= REWORDED.ofVectors;
  }

  return (a: number, b: number, shared: number): boolean => {
    const size = rowSize(sets, a);
    if (!polarityOf && shared < Math.min(size, MIN_SHARED)) return false;
    const otherSize = rowSize(sets, b);
    if (polarityOf && polarityOf(a) * polarityOf(b) < 0) return false;
    const isAlike =
      saysTheSame(shared, size, otherSize) ||
      (documentOf[a] !== documentOf[b] && areReworded(a, b, shared));
    if (!isAlike || Math.max(size, otherSize) - shared > MAX_OWN_TERMS) return isAlike;
    return !areCounterparts(compare(reports.claimAt(a), reports.claimAt(b)));
  };
}

/** For each group of sentences, the other groups that make one of its points. */
export async function findRedundancy(
  run: Run,
  groups: readonly (readonly number[])[],
  setting: Setting,
): Promise<number[][]> {
  const { corpus, pace } = run;
  const owners = flatten(groups.map((group, owner) => group.map(() => owner)));
  const sentences = flatten(groups);
  const close = new CloseRows(pickRows(corpus.sets, sentences), corpus.stems.length);
  const makeOnePoint = await samePointTest(run, setting);
  const redundantWith = groups.map((): number[] => []);

  function judge(row: number, other: number, shared: number): void {
    if (owners[row] === owners[other] || !makeOnePoint(sentences[row], sentences[other], shared))
      return;
    redundantWith[owners[row]].push(owners[other]);
    redundantWith[owners[other]].push(owners[row]);
  }

  await pace.over(owners.length, 128, (from, to) => {
    for (let row = from; row < to; row++)
      close.visit(corpus.sets, sentences[row], (other, shared) => judge(row, other, shared), row);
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
  const items = new Map<number, number>();
  for (const [item, group] of groups.entries()) if (group.length === 1) items.set(group[0], item);
  const isTaken = new Set([...taken, groups.length - 1]);
  return {
    repeatedBy(sentence) {
      const others = redundantWith[items.get(sentence) ?? -1] ?? [];
      const repeated = others.flatMap((other) => (isTaken.has(other) ? groups[other] : []));
      return repeated.length > 0 && admits(sentence) ? repeated : [];
    },
    mayRepeat: (sentence) => items.has(sentence),
    add: (sentence) => isTaken.add(items.get(sentence) ?? -1),
  };
}
