import { type Corpus, Form } from "@crestline/text";
import { leansOnPredecessor } from "../annotate/references.ts";
import type { Run } from "../run.ts";
import { documentOrder } from "./steering.ts";
import type { Preferences } from "./task.ts";

function timeOf(corpus: Corpus, sentence: number): number {
  const { date } = corpus.documents[corpus.documentOf[sentence]];
  // A time without a zone would be read in this machine's, and the result must not depend on that.
  const isZoneless =
    typeof date === "string" &&
    !/(?:Z|GMT|UTC|[ECMP][SD]T|:\d\d(?:\.\d+)? ?[+-]\d\d:?\d\d)\s*(?:\(.*\))?$/i.test(date);
  const time = new Date(
    isZoneless ? `${date.replace(/(\d)T(\d)/, "$1 $2")} UTC` : (date ?? Number.NaN),
  ).getTime();
  return Number.isNaN(time) ? Number.MAX_VALUE : time;
}

/** How many full sentences precede this one in its document, up to a few. */
function depthOf({ documentOf, documentStarts, forms }: Corpus, sentence: number): number {
  let depth = 0;
  for (let i = sentence - 1; i >= documentStarts[documentOf[sentence]] && sentence - i <= 20; i--) {
    if (forms[i] & Form.Terminated) depth++;
  }
  return depth;
}

/** A teaser or a caption often stands above the real lead. So a short sentence counts as this much deeper. */
const DEPTH_OF_TEASER = 3;

/**
 * The pick that best sets the scene: one that stands alone and lies nearest the top of its
 * document; among those the earliest by date, then the best.
 */
function openerOf(corpus: Corpus, picks: readonly number[]): number {
  const { words, documentOf } = corpus;
  const longest = picks.reduce((most, sentence) => Math.max(most, words[sentence]), 0);
  const firsts = new Map(
    picks.toSorted((a, b) => b - a).map((sentence) => [documentOf[sentence], sentence]),
  );
  const faultsOf = (sentence: number): number =>
    depthOf(corpus, sentence) +
    DEPTH_OF_TEASER * Number(2 * words[sentence] < longest) +
    100 * Number(leansOnPredecessor(corpus, sentence));
  const [opener] = picks
    .filter((sentence) => firsts.get(documentOf[sentence]) === sentence)
    .map((sentence) => ({ sentence, faults: faultsOf(sentence), time: timeOf(corpus, sentence) }))
    .sort((a, b) => a.faults - b.faults || a.time - b.time);
  return opener.sentence;
}

/** Orders sentences, given best first: the opener, and then the rest by date and source order. */
export function readingOrder(task: Run & Preferences, picks: readonly number[]): readonly number[] {
  if (picks.length < 2) return picks;
  const { corpus } = task;
  const places = new Uint32Array(corpus.documents.length);
  for (const [place, document] of documentOrder(task).entries()) places[document] = place;
  const sequence = picks
    .map((sentence) => ({
      sentence,
      time: timeOf(corpus, sentence),
      place: places[corpus.documentOf[sentence]],
    }))
    .sort((a, b) => a.time - b.time || a.place - b.place || a.sentence - b.sentence)
    .map(({ sentence }) => sentence);

  const first = sequence.indexOf(openerOf(corpus, picks));
  // The opener takes along the sentences that directly follow it in its document.
  let last = first;
  while (
    sequence[last + 1] === sequence[last] + 1 &&
    corpus.documentOf[sequence[last + 1]] === corpus.documentOf[sequence[first]]
  )
    last++;
  return [
    ...sequence.slice(first, last + 1),
    ...sequence.slice(0, first),
    ...sequence.slice(last + 1),
  ];
}
