import { CrestlineError, describeValue } from "@crestline/foundation";
import { type Corpus, positionOf, sentenceLine } from "@crestline/text";
import { type Roles, rolesOf } from "../annotate/roles.ts";
import type { Run } from "../run.ts";
import { type Budget, totalCost } from "./budget.ts";
import { DistinctSentences } from "./distinct.ts";

const SPACE = /\s+/y;
const INSIDE_WORD = /(?<=[\p{Lu}\p{Ll}\d])[\p{Lu}\p{Ll}\d]/uy;
/** A pinned sentence brings along at most this many that it leans on. */
const MAX_LEAD_IN = 3;

function cutsWord(text: string, at: number): boolean {
  INSIDE_WORD.lastIndex = at;
  return INSIDE_WORD.test(text);
}

/** Where the words end if they stand at `start`, with any whitespace between them; or else −1. */
function endOf(words: readonly string[], text: string, start: number): number {
  let at = start + words[0].length;
  for (let i = 1; i < words.length; i++) {
    SPACE.lastIndex = at;
    if (!SPACE.test(text) || !text.startsWith(words[i], SPACE.lastIndex)) return -1;
    at = SPACE.lastIndex + words[i].length;
  }
  return at;
}

function sentencesTouching(
  { documentStarts, offsets, lengths }: Corpus,
  document: number,
  start: number,
  end: number,
): number[] {
  const sentences: number[] = [];
  for (let i = documentStarts[document]; i < documentStarts[document + 1]; i++) {
    if (offsets[i] < end && offsets[i] + lengths[i] > start) sentences.push(i);
  }
  return sentences;
}

function sentencesHolding(corpus: Corpus, passage: string): number[] {
  // A passage copied from a summary has single spaces where its document may have line breaks.
  const words = passage.trim().split(/\s+/);
  let inWord: number[] | undefined;
  for (const [document, { text }] of corpus.documents.entries()) {
    for (let at = text.indexOf(words[0]); at >= 0; at = text.indexOf(words[0], at + 1)) {
      const end = endOf(words, text, at);
      if (end < 0) continue;
      if (!cutsWord(text, at) && !cutsWord(text, end))
        return sentencesTouching(corpus, document, at, end);
      inWord ??= sentencesTouching(corpus, document, at, end);
    }
  }
  if (inWord !== undefined) return inWord;
  throw new CrestlineError(
    "invalid-option",
    `No document holds the pinned passage ${describeValue(passage)}.`,
    "Copy the passage exactly: a summary is made only of the documents' own sentences.",
  );
}

/** The distinct sentences that each passage touches where it first occurs, as whole words if it can. */
export function pinnedSentences(corpus: Corpus, passages: readonly string[] = []): number[] {
  const distinct = new DistinctSentences(corpus, [], sentenceLine);
  return passages
    .filter((passage) => passage.trim() !== "")
    .flatMap((passage) => sentencesHolding(corpus, passage))
    .filter((sentence) => distinct.add(sentence));
}

/** The sentences that one leans on, back to the first that stands alone or is kept already. */
function leadInTo(
  corpus: Corpus,
  roles: Roles,
  sentence: number,
  kept: DistinctSentences,
): number[] {
  const leadIn: number[] = [];
  for (let i = sentence; positionOf(corpus, i) > 0 && roles.leans(i); i--) {
    if (kept.has(i - 1)) break;
    if (leadIn.unshift(i - 1) > MAX_LEAD_IN) return [];
  }
  return leadIn;
}

/** The pinned sentences, each after those that it leans on if the budget has room for them. */
function withLeadIns(
  corpus: Corpus,
  roles: Roles,
  pinned: readonly number[],
  budget: Budget,
): number[] {
  const kept = new DistinctSentences(corpus, pinned);
  let room = budget.capacity - totalCost(budget, pinned);
  return pinned.flatMap((sentence) => {
    const leadIn = leadInTo(corpus, roles, sentence, kept);
    const cost = totalCost(budget, leadIn);
    if (cost > room) return [sentence];
    room -= cost;
    return [...leadIn.filter((earlier) => kept.add(earlier)), sentence];
  });
}

/** The sentences to keep for the pinned passages, and what is left of the budget after them. */
export async function applyPins(
  run: Run,
  passages: readonly string[] | undefined,
  whole: Budget,
): Promise<{ pinned: number[]; budget: Budget }> {
  const { corpus } = run;
  const pinned = withLeadIns(corpus, await rolesOf(run), pinnedSentences(corpus, passages), whole);
  const spent = totalCost(whole, pinned);
  if (spent > whole.capacity && !(whole.isNeverEmpty && pinned.length === 1)) {
    throw new CrestlineError(
      "invalid-option",
      `The pinned passages take ${spent} ${whole.unit}, which is over the budget.`,
      "Raise the budget, or pin less.",
    );
  }
  return { pinned, budget: { ...whole, capacity: Math.max(0, whole.capacity - spent) } };
}
