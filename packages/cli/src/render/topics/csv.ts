import { printableLine } from "@crestline/foundation/escape";
import type { TopicPlan } from "@crestline/summarize/adapters";
import { groupLetter } from "./briefing.ts";

/** Excel holds 32,767 characters in a cell. */
const MAX_CELL_LENGTH = 32_000;
/** What opens a formula, in full width too. Where Excel splits lines at ";", one may follow that. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;
const NUMBER = /^-?\d+(?:\.\d+)?$/;

/** A cell that every spreadsheet shows as it is. An apostrophe marks what would be a formula as text. */
export function cellOf(value: unknown): string {
  const written =
    typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
  if (NUMBER.test(written)) return written;
  const text = printableLine(written.slice(0, MAX_CELL_LENGTH)).replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const rowOf = (values: readonly unknown[]): string => `${values.map(cellOf).join(",")}\n`;

/** A pile's topics. With `--group-by`, it is the documents that have one `value` of that field. */
export interface Sheet {
  readonly plan: TopicPlan;
  readonly value?: string | null;
}

const COLUMNS = ["id", "topic", "topic_title", "group", "related_topics", "date", "text"];

/** For each document in turn, its cells under `COLUMNS` and then under `fields`. */
function* cellsOf(
  { corpus: { documents }, outlines }: TopicPlan,
  fields: readonly string[],
): Iterable<unknown[]> {
  const topicOf = new Int32Array(documents.length).fill(-1);
  const related = new Map<number, number[]>();
  for (const [topic, outline] of outlines.entries()) {
    for (const document of outline.documents) topicOf[document] = topic;
    for (const document of outline.related)
      related.set(document, [...(related.get(document) ?? []), topic + 1]);
  }
  for (const [place, { id, date, text, metadata }] of documents.entries()) {
    const outline = outlines[topicOf[place]];
    yield [
      id,
      outline && topicOf[place] + 1,
      outline?.title,
      outline?.group && groupLetter(outline.group.index),
      related.get(place)?.join(" "),
      date instanceof Date ? date.toISOString() : date,
      text,
      ...fields.map((name) => metadata?.[name]),
    ];
  }
}

/** One table with a row for each document. One that is in no topic has those cells empty. */
export function* renderTopicsCsv(sheets: readonly Sheet[]): Iterable<string> {
  const names = new Set<string>();
  for (const { plan } of sheets)
    for (const { metadata } of plan.corpus.documents) for (const name in metadata) names.add(name);
  const fields = [...names];
  const isGrouped = sheets.some(({ value }) => value !== undefined);
  const own = isGrouped ? ["group_by", ...COLUMNS] : COLUMNS;
  yield rowOf([...own, ...fields.map((name) => (own.includes(name) ? `metadata.${name}` : name))]);
  for (const { plan, value } of sheets)
    for (const cells of cellsOf(plan, fields)) yield rowOf(isGrouped ? [value, ...cells] : cells);
}
