import type { Warning } from "@crestline/foundation";
import { formatLocation, type SourceDocument } from "@crestline/ingest";
import { type AnalyzedCorpus, analyze, rankDocuments, type Summary } from "@crestline/summarize";
import {
  OPERATIONS,
  type OperationName,
  planTopics,
  summarizeTopics,
  unreadWarning,
} from "@crestline/summarize/adapters";
import { type Citer, citationOf, citerFor } from "../citations.ts";
import type { Call } from "./tools.ts";

/** How many of a list are worked out when a call names no `top`. No more would fit a reply. */
export const DEFAULT_TOP = 50;
const MAX_CONFLICTS = 2;
const MAX_UNASSIGNED_IDS = 100;

/** One result twice, each in brief: as data for a program, and as lines for a model. */
export interface Answer {
  data: object;
  lines: string[];
  warnings: Warning[];
}

/** A result that can be told in part: `first(count)` has only so many items of each list. */
export type Result = (count: number) => Answer;

type Answerer = (documents: SourceDocument[], call: Call) => Promise<Result>;

const brief = (value: number): number => Number(value.toPrecision(3));

/** Each lasts as long as its documents are kept. */
const analyses = new WeakMap<SourceDocument[], { language?: string; corpus: AnalyzedCorpus }>();

async function analysisOf(documents: SourceDocument[], { options }: Call): Promise<AnalyzedCorpus> {
  const { language, threads, onProgress } = options;
  const earlier = analyses.get(documents);
  if (earlier && earlier.language === language) return earlier.corpus;
  const corpus = await analyze(documents, { language, threads, onProgress });
  analyses.set(documents, { language, corpus });
  return corpus;
}

/** One sentence a line, as `crestline --cite` prints them. To save tokens, only the data counts support. */
function citedSummary({ text, sentences, warnings, explanation }: Summary, cite: Citer): Answer {
  const lines = text.split("\n");
  const cited = sentences.map((sentence) => ({
    text: sentence.text.replace(/\s+/g, " "),
    context: sentence.context,
    citation: cite(sentence),
    supportCount: sentence.support.length || undefined,
    conflictCount: sentence.conflicts.length || undefined,
    conflicts:
      sentence.conflicts.length > 0
        ? sentence.conflicts
            .slice(0, MAX_CONFLICTS)
            .map((other) => ({ figure: other.figure, citation: cite(other) }))
        : undefined,
  }));
  return {
    data: {
      sentences: cited,
      explanation: explanation && {
        ...explanation,
        documents: explanation.documents.filter((document) => document.sentences > 0),
      },
    },
    lines: sentences.map(
      (sentence, place) => `${lines[place]} [${citationOf({ ...sentence, support: [] }, cite)}]`,
    ),
    warnings,
  };
}

/** The first items of a list of `total`, under `name`. */
export function listing(name: string, items: Answer[], total: number, ifNone: string): Answer {
  const lines = total === 0 ? [ifNone] : items.flatMap((item) => item.lines);
  if (total > items.length)
    lines.push(`These are the first ${items.length} of ${total}. Raise top to see more.`);
  const warnings = new Map(items.flatMap((item) => item.warnings).map((own) => [own.code, own]));
  return {
    data: { [name]: items.map(({ data }) => data), total },
    lines,
    warnings: [...warnings.values()],
  };
}

const ANSWERERS: Partial<Record<OperationName, Answerer>> = {
  async summarize(documents, call) {
    const summary = await (await analysisOf(documents, call)).summarize(call.options);
    const answer = citedSummary(summary, citerFor(documents));
    if (summary.stats.sentences === 0) answer.lines.push("The input holds no text.");
    return () => answer;
  },

  async topics(documents, { options, top = DEFAULT_TOP }) {
    const plan = await planTopics(documents, { ...options, top });
    const cite = citerFor(documents);
    const topics = await summarizeTopics(plan);
    const items = topics.map(({ documentIds, relatedIds, summary, ...topic }, place): Answer => {
      const { title, keywords, fields, group, unassigned } = topic;
      const size = `${documentIds.length} documents, ${Math.round(100 * topic.share)}%`;
      const counts = { documentCount: documentIds.length, share: brief(topic.share) };
      if (unassigned) {
        const first = documentIds.slice(0, MAX_UNASSIGNED_IDS);
        const more = first.length < documentIds.length ? ", …" : "";
        return {
          data: { ...counts, documentIds: first },
          lines: [`In no topic (${size}): ${first.join(", ")}${more}`],
          warnings: [],
        };
      }
      const { data, lines, warnings } = citedSummary(summary, cite);
      const means = Object.entries(fields).flatMap(([name, field]) =>
        "mean" in field ? `, mean ${name} ${brief(field.mean)}` : [],
      );
      return {
        data: {
          title,
          keywords,
          ...counts,
          relatedCount: relatedIds.length || undefined,
          fields: Object.keys(fields).length > 0 ? fields : undefined,
          group: group?.index,
          summary: data,
        },
        lines: [
          `Topic ${place + 1} (${size}${means.join("")}): ${title}`,
          ...[`Keywords: ${keywords.join(", ")}`, ...lines].map((line) => `  ${line}`),
        ],
        warnings,
      };
    });
    const rest = topics.at(-1)?.unassigned ? items.pop() : undefined;
    const unassignedCount = plan.unassigned.length;
    return (count) => {
      const answer = listing(
        "topics",
        items.slice(0, count),
        plan.outlines.length,
        "No two documents share a topic.",
      );
      if (items.length > 0 && unassignedCount > 0)
        answer.lines.push(
          ...(rest?.lines ?? [`In no topic: ${unassignedCount} of the documents.`]),
        );
      return { ...answer, data: { ...answer.data, unassignedCount, unassigned: rest?.data } };
    };
  },

  async rank(documents, { options, top = DEFAULT_TOP }) {
    // Ranked by place, since ids may repeat.
    const all = await rankDocuments(
      documents.map((document, id) => ({ ...document, id })),
      options,
    );
    const unread = unreadWarning(all.flatMap(({ warning }) => warning ?? []));
    const items = all.slice(0, top).map((ranked) => {
      const { id, source } = documents[Number(ranked.id)];
      const [score, citation] = [brief(ranked.score), formatLocation(source)];
      return {
        data: { id, score, citation },
        lines: [`${score} [${citation}]`],
        warnings: unread ? [unread] : [],
      };
    });
    return (count) =>
      listing("ranking", items.slice(0, count), all.length, "There are no documents.");
  },
};

/** An operation that has no brief form of its own answers with its whole result. */
export async function resultOf(documents: SourceDocument[], call: Call): Promise<Result> {
  const answerer = ANSWERERS[call.name];
  if (answerer) return answerer(documents, call);
  const result = await OPERATIONS[call.name].run(documents, call.options);
  return () => ({ data: { result }, lines: [JSON.stringify(result)], warnings: [] });
}
