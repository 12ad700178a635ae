import { isMessage } from "@crestline/foundation";
import { blockOf, type Corpus, Form, kindOf } from "@crestline/text";
import { needsOf } from "../annotate/needs.ts";
import { prominenceOf } from "../annotate/prominence.ts";
import { rolesOf } from "../annotate/roles.ts";
import { statesSubject } from "../annotate/speech.ts";
import { type Timeline, timelineOf, timeOfSentence } from "../annotate/timeline.ts";
import type { Run } from "../run.ts";
import type { Preferences, Selection } from "./task.ts";

/** Past this many sentences, all of a document is equally deep. */
const MAX_DEPTH = 20;
// An opener's faults are counted in doublings of its depth.
/** For a short sentence: a teaser often stands above the real lead. */
const TEASER_FAULT = 2;
const CENTRALITY_WEIGHT = 9;
/** How much more the last passage of the story counts against it than the first. */
const LATENESS_FAULT = 1;
const CLEARLY_MORE_PROMINENT = 1.5;
/** A sentence waits for its supplier past at most this many others. */
const MAX_WAIT = 8;

type Centrality = Pick<Selection, "centralityOf">;

/** How many full sentences precede this one in its document. */
function depthOf({ documentOf, documentStarts, forms }: Corpus, sentence: number): number {
  let depth = 0;
  for (let i = sentence - 1; i >= documentStarts[documentOf[sentence]] && depth < MAX_DEPTH; i--)
    if (forms[i] & Form.Terminated) depth++;
  return depth;
}

/** Passages by their documents: in order of time, and else those that give a lead before those that give a detail. */
function storyOf(
  { corpus, ranks }: Run & Preferences,
  timeline: Timeline,
  passages: readonly number[][],
): number[][] {
  const byDocument = new Map<number, number[][]>();
  for (const passage of passages) {
    const document = corpus.documentOf[passage[0]];
    if (!byDocument.get(document)?.push(passage)) byDocument.set(document, [passage]);
  }
  return Array.from(byDocument, ([document, own]) => ({
    own,
    time: timeOfSentence(corpus, timeline, own[0][0]),
    depth: depthOf(corpus, own[0][0]),
    rank: ranks?.scores[document] ?? 0,
  }))
    .sort((a, b) => a.time - b.time || a.depth - b.depth || b.rank - a.rank)
    .flatMap(({ own }) => own);
}

/** Sentences that follow each other in their document stay together, but `apart` starts a passage. */
function passagesOf({ documentOf }: Corpus, picks: readonly number[], apart: number): number[][] {
  const passages: number[][] = [];
  for (const sentence of picks.toSorted((a, b) => a - b)) {
    const last = passages.at(-1);
    const goesOn = sentence !== apart && documentOf[sentence - 1] === documentOf[sentence];
    if (goesOn && last?.at(-1) === sentence - 1) last.push(sentence);
    else passages.push([sentence]);
  }
  return passages;
}

/** The pick that states the main point, if it may be told before what precedes it in its document. Else −1. */
async function mainPointOf(
  run: Run,
  picks: readonly number[],
  { centralityOf }: Centrality,
): Promise<number> {
  if (centralityOf === undefined) return -1;
  const [needs, roles] = [await needsOf(run), await rolesOf(run)];
  // What a spoken sentence needs is in its prominence already.
  const isFree = (sentence: number): boolean =>
    !roles.leans(sentence) &&
    (needs.of(sentence).length === 0 || kindOf(run.corpus, sentence) === "turn");
  if (run.corpus.documents.length > 1) {
    const best = picks.reduce((a, b) => (centralityOf(b) > centralityOf(a) ? b : a));
    return isFree(best) && centralityOf(best) > 0 ? best : -1;
  }
  // One author's order stands. But with no pick from its top, its overview or decision comes first.
  const prominence = await prominenceOf(run);
  const first = picks.reduce((a, b) => Math.min(a, b));
  if (prominence === undefined) return -1;
  if (prominence[first] >= 1 && depthOf(run.corpus, first) < MAX_DEPTH) return -1;
  if (statesSubject(run.corpus, first)) return -1;
  const best = picks.reduce((a, b) => (prominence[b] > prominence[a] && isFree(b) ? b : a), first);
  return prominence[best] >= CLEARLY_MORE_PROMINENT * prominence[first] ? best : -1;
}

/**
 * The passage that best states the main point: one that is central, needs nothing and lies near the
 * top of its document; among those the earliest in the story.
 */
async function openerOf(
  run: Run,
  story: readonly number[][],
  mainPoint: number,
  { centralityOf }: Centrality,
): Promise<number[]> {
  const { corpus } = run;
  // A thread is told from its start, since each message may answer the one before.
  if (isMessage(blockOf(corpus, story[0][0]))) return story[0];
  if (corpus.documents.length === 1)
    return story.find(([first]) => first === mainPoint) ?? story[0];
  const { words, documentOf } = corpus;
  const [needs, roles] = [await needsOf(run), await rolesOf(run)];
  const longest = story.reduce((most, [first]) => Math.max(most, words[first]), 0);
  const faultsOf = ([first]: number[]): number =>
    Math.log2(1 + depthOf(corpus, first)) -
    CENTRALITY_WEIGHT * (centralityOf?.(first) ?? 0) +
    TEASER_FAULT * Number(2 * words[first] < longest) +
    needs.of(first).reduce((sum, { cost }) => sum + cost, 0) +
    (roles.leans(first) ? 100 : TEASER_FAULT * roles.leaningOf(first));
  const firsts = new Map(story.toReversed().map((passage) => [documentOf[passage[0]], passage]));
  return story
    .filter((passage) => passage[0] === mainPoint || firsts.get(documentOf[passage[0]]) === passage)
    .map((passage, place, all) => ({
      passage,
      faults: faultsOf(passage) + (LATENESS_FAULT * place) / all.length,
    }))
    .sort((a, b) => a.faults - b.faults)[0].passage;
}

/** The opener, and then the rest in the story's order, each after what it needs, as far as dates and a document's own order allow. */
export async function readingOrder(
  run: Run & Preferences,
  picks: readonly number[],
  centrality: Centrality,
): Promise<readonly number[]> {
  if (picks.length < 2) return picks;
  const { corpus } = run;
  const { documentOf } = corpus;
  const needs = await needsOf(run);
  const timeline = await timelineOf(run);
  const mainPoint = await mainPointOf(run, picks, centrality);
  const story = storyOf(run, timeline, passagesOf(corpus, picks, mainPoint));
  const opener = await openerOf(run, story, mainPoint, centrality);
  const told = [...opener];
  const rest = story.filter((passage) => passage !== opener);
  const waiting: number[][] = [];

  const isContemporary = ([first]: number[]): boolean =>
    waiting.length === 0 ||
    timeOfSentence(corpus, timeline, first) === timeOfSentence(corpus, timeline, waiting[0][0]);
  const isReady = ([first]: number[], place: number): boolean =>
    waiting.slice(0, place).every(([earlier]) => documentOf[earlier] !== documentOf[first]) &&
    needs.of(first).every((need) => {
      const supplies = (other: number): boolean => needs.supplies(other, need, first);
      const mayYet = (passage: number[]): boolean =>
        documentOf[passage[0]] !== documentOf[first] && passage.some(supplies);
      return !waiting.some(mayYet) || told.some(supplies);
    });
  for (let next = 0; told.length < picks.length; ) {
    while (next < rest.length && waiting.length < MAX_WAIT && isContemporary(rest[next]))
      waiting.push(rest[next++]);
    told.push(...waiting.splice(Math.max(0, waiting.findIndex(isReady)), 1)[0]);
    if (run.pace.due) await run.pace.rest();
  }
  return told;
}
