import type { Finding, Report, TopicRow } from "../report.ts";

export const numeral = (value: number): string => value.toLocaleString("en");

export function count(amount: number, noun: string): string {
  return `${numeral(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return share.toLocaleString("en", { style: "percent", maximumSignificantDigits: 2 });
}

export function supportersOf({ supporters, mayHaveMore }: Finding): string {
  return `${mayHaveMore ? "at least " : ""}${count(supporters, "other document")}`;
}

/** It holds nothing of the documents, so it needs no escaping. */
export function titleOf({ kind, input, topicCount }: Report): string {
  const documents = count(input.documents, "document");
  if (kind === "digest") return `Digest of ${documents}`;
  return kind === "topics"
    ? `${count(topicCount, "topic")} in ${documents}`
    : `Summary of ${documents}`;
}

/** What each section of a report is about. */
export const subjectOf = ({ kind }: Report): string => (kind === "digest" ? "Group" : "Topic");

export const topicName = ({ keywords }: TopicRow): string => keywords.join(", ") || "Unnamed topic";

/** A reader who is sent the page should know if some input could not be read. */
export function withUnreadNote(report: Report, isPartial: boolean): Report {
  const note = "Some of the input could not be read, and is left out.";
  return isPartial ? { ...report, notes: [note, ...report.notes] } : report;
}
