import type { Finding, Pile, Report, Topic } from "../report.ts";

/** It may stand under one topic or group, so it does not speak of all the documents. */
export const NO_ANSWER = "Nothing here bears on the query.";

export const numeral = (value: number): string => value.toLocaleString("en");

export function count(amount: number, noun: string): string {
  return `${numeral(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  const maximumFractionDigits = share < 0.01 ? 1 : 0;
  if (share > 0 && share < 0.001) return "<0.1%";
  return share.toLocaleString("en", { style: "percent", maximumFractionDigits });
}

/** A message without its advice on flags and commands, which the reader of a page cannot follow. */
export function withoutCommands(message: string): string {
  const [problem, ...rest] = message.split(/(?<=\.) (?=[A-Z])/);
  return [problem, ...rest.filter((sentence) => !/[ =]--[a-z]|`/.test(sentence))].join(" ");
}

export function titleOf({ kind, input, chapters: [first], groupCount }: Report): string {
  const documents = count(input.documents, "document");
  if (groupCount !== undefined)
    return `${kind === "summary" ? "Digest of" : "Topics in"} ${documents}`;
  if (first && "pile" in first) return `${count(first.pile.topicCount, "topic")} in ${documents}`;
  const only = input.documents === 1 ? first?.summary.documents[0] : undefined;
  return `Summary of ${only?.name ?? only?.place ?? documents}`;
}

/** The query and the conditions, each after its label. */
export function scopeOf({ query, where }: Report): [label: string, text: string][] {
  const scope: [string, string][] = where.map((condition) => ["Only where", condition]);
  return query === undefined ? scope : [["Focus", query], ...scope];
}

/** A sentence's context, as a line of the summary opens on it. */
export function contextOf({ context }: Finding): string {
  return context.length > 0 ? `[${context.join(", ")}] ` : "";
}

/** How many sources agree with a sentence, its own included, and how many do not. */
export function agreementOf({ supporters, mayHaveMore, disputes }: Finding): string[] {
  const others = disputes.flatMap(([, ...rest]) => rest.flatMap(({ sources }) => sources)).length;
  return [
    ...(supporters > 0 ? [`${mayHaveMore ? "at least " : ""}${supporters + 1} sources agree`] : []),
    ...(others > 0 ? [others > 1 ? `${others} sources disagree` : "1 source disagrees"] : []),
  ];
}

export const sizeOf = (part: number, total: number): string =>
  `${count(part, "document")} (${percent(part / total)})`;

export const factsOf = (topic: Topic, total: number): string[] => [
  sizeOf(topic.count, total),
  ...topic.facts,
];

/** The places of a pile's topics in the order of reading: under each theme, then those under none. */
export function topicsByTheme({ themes, topics }: Pile): number[][] {
  return [...themes.keys(), undefined].map((theme) =>
    [...topics.keys()].filter((place) => topics[place].theme === theme),
  );
}

/** A reader who is sent the page should know if some input could not be read. */
export function withUnreadNote(report: Report, isPartial: boolean): Report {
  const note = "Some of the input could not be read, and is left out.";
  return isPartial ? { ...report, notes: [note, ...report.notes] } : report;
}
