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
import { NO_ANSWER, withoutCommands } from "../page/wording.ts";
import type { DocumentRow, Finding, Graph, Section, Version } from "../report.ts";
import { clip } from "./clip.ts";
import { type Detail, FULL } from "./detail.ts";
import type { Quoter } from "./quoter.ts";

const NAMED_PEAKS = 5;
/** A peak has over this share of the greatest density × distance. */
const PEAK_SHARE = 0.5;
const MAX_NOTE_LENGTH = 500;

/** What a page shows of a summary that was made with `explain`. */
export interface Evidence {
  readonly quoter: Quoter;
  readonly summary: Summary;
  readonly picks: readonly {
    sentence: number;
    support: readonly number[];
    conflicts: readonly number[];
  }[];
  readonly graph: DecisionGraph;
  /** Empty unless the user asked why other sentences lost. */
  readonly losers: readonly { sentence: number; reason: string }[];
}

/** `sampleSize` is the number of sentences in the decision graph, beside the chosen ones. */
export async function gatherEvidence(
  { summary, task, selection, sentences, support, conflicts }: Trace,
  quoter: Quoter,
  { sampleSize, explain = false }: { sampleSize: number; explain?: boolean },
): Promise<Evidence> {
  const chosen = sentences.slice(0, FULL.sentences);
  return {
    quoter,
    summary,
    picks: chosen.map((sentence, place) => ({
      sentence,
      support: support[place],
      conflicts: conflicts[place],
    })),
    graph: await decisionGraph(task, task.comparison, chosen, sampleSize),
    losers: explain ? await runnersUp(task, selection, sentences) : [],
  };
}

/** Sources that give one figure share a version, and so do all that deny the sentence. */
function disputesOf({ quoter, summary, picks }: Evidence, place: number): Version[][] {
  const { sentence, conflicts } = picks[place];
  const disputes = new Map<string | undefined, Version[]>();
  for (const [index, { figure, insteadOf }] of summary.sentences[place].conflicts.entries()) {
    const own = { figure: insteadOf, sources: [quoter.quote(sentence)] };
    const versions = disputes.get(insteadOf) ?? [own];
    const source = quoter.quote(conflicts[index]);
    const same = versions.slice(1).find((version) => version.figure === figure);
    if (same) same.sources.push(source);
    else versions.push({ figure, sources: [source] });
    disputes.set(insteadOf, versions);
  }
  return [...disputes.values()];
}

function findingsOf(evidence: Evidence, detail: Detail): Finding[] {
  const { quoter, summary, picks } = evidence;
  return picks.map(({ sentence, support }, place) => ({
    ...quoter.quote(sentence),
    ...quoter.surroundings(sentence, detail.reach),
    context: summary.sentences[place].context?.map((part) => clip(part)) ?? [],
    supporters: support.length,
    mayHaveMore: support.length === MAX_SUPPORT,
    support: support.slice(0, detail.support).map((other) => quoter.quote(other)),
    disputes: disputesOf(evidence, place),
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
    .map(({ document, ...row }) => ({ ...quoter.cite(document), ...row }));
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

function notesOn({ sentences, warnings }: Summary, detail: Detail): string[] {
  const notes = warnings.map(({ code, message }) =>
    code === "no-answer" ? NO_ANSWER : clip(withoutCommands(message), MAX_NOTE_LENGTH),
  );
  if (sentences.length > detail.sentences)
    notes.push(`Only the first ${detail.sentences} of ${sentences.length} sentences are here.`);
  return notes;
}

export function sectionOf(whole: Evidence, detail: Detail): Section {
  const evidence = { ...whole, picks: whole.picks.slice(0, detail.sentences) };
  const { quoter, summary, losers } = evidence;
  const { backend: _, ...input } = summary.stats;
  return {
    input,
    notes: notesOn(summary, detail),
    findings: findingsOf(evidence, detail),
    documents: documentsOf(evidence, detail),
    graph: detail.hasGraphs ? graphOf(evidence) : undefined,
    runnersUp: losers.map(({ sentence, reason }) => ({ ...quoter.quote(sentence), reason })),
  };
}
