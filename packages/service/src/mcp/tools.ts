import type { Warning } from "@crestline/foundation";
import { formatLocation, type SourceDocument } from "@crestline/ingest";
import { rankDocuments, summarize } from "@crestline/summarize";
import {
  optionsAmong,
  planTopics,
  RANK_OPTIONS,
  summarizeTopics,
  unreadWarning,
} from "@crestline/summarize/adapters";
import { citerFor } from "../citations.ts";
import { RANKING_SCHEMA } from "../requests/result-schemas.ts";
import { type JsonSchema, REQUEST_OPTIONS } from "../requests/schema.ts";
import type { Call, OwnArgument, Signature } from "./arguments.ts";
import { CITED_SUMMARY_SCHEMA, citedLines, withCitations } from "./cited.ts";

/** One result twice: as data for a program, and as lines for a model. */
export interface Answer {
  data: object;
  lines: string[];
  warnings: Warning[];
}

export interface Tool extends Signature {
  title: string;
  description: string;
  output: JsonSchema;
  answer(documents: SourceDocument[], call: Call): Promise<Answer>;
}

const INPUT: OwnArgument[] = ["documents", "paths", "textField"];
const WORDS = { type: "array", items: { type: "string" } };

/** The schema of a result that holds the first `top` of `total` things. */
function listing(name: string, list: JsonSchema): JsonSchema {
  const properties = { [name]: list, total: { type: "integer" } };
  return { type: "object", properties, required: Object.keys(properties) };
}

const leftOut = (total: number, top: number): string[] =>
  total > top ? [`These are the first ${top} of ${total}. Raise top to see more.`] : [];

async function answerSummarize(documents: SourceDocument[], { options }: Call): Promise<Answer> {
  const summary = await summarize(documents, options);
  const cite = citerFor(documents);
  return {
    data: withCitations(summary, cite),
    lines: summary.stats.sentences > 0 ? citedLines(summary, cite) : ["The input holds no text."],
    warnings: summary.warnings,
  };
}

async function answerTopics(documents: SourceDocument[], { options, top }: Call): Promise<Answer> {
  const plan = await planTopics(documents, options);
  const found = await summarizeTopics({ ...plan, topics: plan.topics.slice(0, top) });
  const cite = citerFor(documents);
  const total = plan.topics.length;
  const lines = found.flatMap(({ keywords, documentIds, summary }, place) => [
    `Topic ${place + 1} (${documentIds.length} documents): ${keywords.join(", ")}`,
    ...citedLines(summary, cite).map((line) => `  ${line}`),
    ...summary.warnings.map(({ message }) => `  Warning: ${message}`),
  ]);
  const topics = found.map((topic) => ({ ...topic, summary: withCitations(topic.summary, cite) }));
  return {
    data: { topics, total },
    lines: total > 0 ? [...lines, ...leftOut(total, top)] : ["No two documents share a topic."],
    warnings: [],
  };
}

async function answerRank(documents: SourceDocument[], { options, top }: Call): Promise<Answer> {
  // Ranked by place, since ids may repeat.
  const byPlace = documents.map((document, id) => ({ ...document, id }));
  const all = await rankDocuments(byPlace, optionsAmong(options, RANK_OPTIONS));
  const ranking = all.slice(0, top).map((ranked) => {
    const { id, source } = documents[Number(ranked.id)];
    return { ...ranked, id, citation: formatLocation(source) };
  });
  const lines = ranking.map(({ score, citation }) => `${score.toPrecision(3)} [${citation}]`);
  const warning = unreadWarning(all.flatMap((ranked) => ranked.warning ?? []));
  return {
    data: { ranking, total: all.length },
    lines: all.length > 0 ? [...lines, ...leftOut(all.length, top)] : ["There are no documents."],
    warnings: warning ? [warning] : [],
  };
}

export const TOOLS: Readonly<Record<string, Tool>> = {
  summarize: {
    title: "Summarize documents",
    description:
      "Condenses many documents into their own most telling sentences, word for word, each with a citation. Give at most one budget, and a query to focus on a question.",
    own: INPUT,
    options: REQUEST_OPTIONS,
    output: CITED_SUMMARY_SCHEMA,
    answer: answerSummarize,
  },
  topics: {
    title: "Find topics",
    description:
      "Splits a mixed pile of documents into topics, the largest first, each with keywords and a cited summary. The budget is for each topic.",
    own: [...INPUT, "top"],
    options: REQUEST_OPTIONS,
    output: listing("topics", {
      type: "array",
      items: {
        type: "object",
        properties: { documentIds: WORDS, keywords: WORDS, summary: CITED_SUMMARY_SCHEMA },
      },
    }),
    answer: answerTopics,
  },
  rank: {
    title: "Rank documents",
    description:
      "Orders documents on one subject by how well each would stand for them all, best first. Use it to choose which to read in full.",
    own: [...INPUT, "top"],
    options: ["language"],
    output: listing("ranking", RANKING_SCHEMA),
    answer: answerRank,
  },
};
