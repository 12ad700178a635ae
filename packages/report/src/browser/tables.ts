import { count, numeral, percent, subjectOf, topicName } from "../page/wording.ts";
import type { DocumentRow, Report, Section } from "../report.ts";
import { bar, type Child, disclosure, element, isolated, table } from "./element.ts";
import type { Findings } from "./findings.ts";

const ROWS_AT_FIRST = 10;

/** The first rows, the others on request, and word of those that the page does not hold. */
function longTable(headings: string[], rows: Child[][], total: number, noun: string): Child[] {
  const rest = rows.slice(ROWS_AT_FIRST);
  const unlisted = total - rows.length;
  return [
    table(headings, rows.slice(0, ROWS_AT_FIRST)),
    rest.length > 0 &&
      disclosure(count(rest.length, `more ${noun}`), () => [table(headings, rest)]),
    unlisted > 0 &&
      element("p", "aside unlisted", `Not listed: ${count(unlisted, `other ${noun}`)}.`),
  ];
}

export function documentTable({ documents, input }: Section, findings: Findings): Child[] {
  const bestScore = Math.max(...documents.map(({ score = 0 }) => score));
  const isRanked = documents.some(({ score }) => score !== undefined);
  const cellsOf = ({ name, gave, supports, share, score = 0 }: DocumentRow): Child[] => [
    element(
      "div",
      "name",
      isolated(name),
      findings.links("Gave", gave),
      findings.links("Supports", supports),
    ),
    bar(share, percent(share)),
    ...(isRanked ? [bar(score / (bestScore || 1), percent(score))] : []),
  ];
  const headings = ["Document", "Share", ...(isRanked ? ["Score"] : [])];
  return [
    element(
      "p",
      "guide",
      "A document's share is the part of the summary's words that it gave.",
      isRanked &&
        " Its score is its share of the wins when a trained model compares the documents in pairs.",
    ),
    ...longTable(headings, documents.map(cellsOf), input.documents, "document"),
  ];
}

/** `nameCell` dresses the name of the topic at each place. */
export function topicTable(
  report: Report,
  nameCell: (name: HTMLElement, place: number) => Child[],
): Child[] {
  const { topics, topicCount } = report;
  const largest = Math.max(...topics.map(({ documents }) => documents));
  const rows = topics.map((topic, place) => [
    element("div", "name", ...nameCell(isolated(topicName(topic)), place)),
    bar(topic.documents / largest, numeral(topic.documents)),
  ]);
  return longTable(
    [subjectOf(report), "Documents"],
    rows,
    topicCount,
    subjectOf(report).toLowerCase(),
  );
}
