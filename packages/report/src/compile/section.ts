import type { Summary } from "@crestline/summarize";
import {
  type DecisionGraph,
  decisionGraph,
  type GraphPoint,
  MAX_SUPPORT,
  runnersUp,
  type Trace,
} from "@crestline/summarize/adapters";
import { sentenceLine } from "@crestline/text";
import type { DocumentRow, Finding, Graph, Section } from "../report.ts";
import { type Detail, FULL } from "./detail.ts";
import { clip, type Quoter } from "./quoter.ts";

const NAMED_PEAKS = 5;
/** A peak has over this share of the greatest density × distance. */
const PEAK_SHARE = 0.5;

/** What a page shows of a summary that was made with `explain`. */
export interface Evidence {
  readonly quoter: Quoter;
  readonly summary: Summary;
  readonly picks: readonly { sentence: number; support: readonly number[] }[];
  readonly graph: DecisionGraph;
  /** Empty unless the user asked why other sentences lost. */
  readonly losers: readonly { sentence: number; reason: string }[];
}

export async function gatherEvidence(
  { summary, task, selection, sentences, support }: Trace,
  quoter: Quoter,
  { sampleSize, explain = false }: { sampleSize: number; explain?: boolean },
): Promise<Evidence> {
  const chosen = sentences.slice(0, FULL.sentences);
  return {
    quoter,
    summary,
    picks: chosen.map((sentence, place) => ({ sentence, support: support[place] })),
    graph: await decisionGraph(task, task.comparison, chosen, sampleSize),
    losers: explain ? await runnersUp(task, selection, sentences) : [],
  };
}

function findingsOf({ quoter, picks }: Evidence, detail: Detail): Finding[] {
  return picks.map(({ sentence, support }) => ({
    ...quoter.quote(sentence),
    ...quoter.surroundings(sentence, detail.reach),
    supporters: support.length,
    mayHaveMore: support.length === MAX_SUPPORT,
    support: support.slice(0, detail.support).map((other) => quoter.quote(other)),
  }));
}

function documentsOf({ quoter, summary, picks }: Evidence, detail: Detail): DocumentRow[] {
  const { documentOf } = quoter.corpus;
  const rows = (summary.explanation?.documents ?? []).map(({ share, score }, document) => ({
    document,
    share,
    score,
    gave: [] as number[],
    supports: [] as number[],
  }));
  for (const [place, { sentence, support }] of picks.entries()) {
    rows[documentOf[sentence]].gave.push(place + 1);
    for (const other of support) rows[documentOf[other]].supports.push(place + 1);
  }
  rows.sort(
    (a, b) =>
      b.share - a.share || (b.score ?? 0) - (a.score ?? 0) || b.supports.length - a.supports.length,
  );
  const fitsWhole = rows.length <= detail.documents;
  return rows
    .filter(({ gave, supports, score }) => fitsWhole || score || gave.length || supports.length)
    .slice(0, detail.documents)
    .map(({ document, ...row }) => ({ name: quoter.nameOf(document), ...row }));
}

function graphOf({ quoter, picks, graph }: Evidence): Graph {
  const numbers = new Map(picks.map(({ sentence }, place) => [sentence, place + 1]));
  const height = ({ density, distance }: GraphPoint): number => density * distance;
  const tallest = Math.max(...graph.points.map(height));
  const peaks = graph.points
    .filter((point) => !numbers.has(point.sentence) && height(point) > PEAK_SHARE * tallest)
    .sort((a, b) => height(b) - height(a))
    .slice(0, NAMED_PEAKS);
  const points = graph.points.map((point) => ({
    density: point.density,
    distance: Number(point.distance.toFixed(3)),
    number: numbers.get(point.sentence),
    text: peaks.includes(point) ? clip(sentenceLine(quoter.corpus, point.sentence)) : undefined,
  }));
  return { points, isEstimate: graph.isEstimate };
}

export function sectionOf(whole: Evidence, detail: Detail): Section {
  const evidence = { ...whole, picks: whole.picks.slice(0, detail.sentences) };
  const { quoter, summary, losers } = evidence;
  const { backend: _, ...input } = summary.stats;
  return {
    input,
    findings: findingsOf(evidence, detail),
    documents: documentsOf(evidence, detail),
    graph: graphOf(evidence),
    runnersUp: losers.map(({ sentence, reason }) => ({ ...quoter.quote(sentence), reason })),
  };
}
