import { count, numeral, scopeOf, titleOf } from "../page/wording.ts";
import type { Chapter, Mixture, Report } from "../report.ts";
import { copyButton } from "./copy-button.ts";
import { type Child, disclosure, element, isolated, noteList } from "./element.ts";
import { evidence, part } from "./evidence.ts";
import { Findings, isWide } from "./findings.ts";
import { backLink, pileView } from "./pile-view.ts";
import { bar, longBody, row, table, unlisted } from "./table.ts";

const ROWS_AT_FIRST = 12;

function sentencesIn(chapter: Chapter): number {
  const sections =
    "pile" in chapter ? chapter.pile.topics.map(({ summary }) => summary) : [chapter.summary];
  return sections.reduce((sum, { findings }) => sum + findings.length, 0);
}

function introduction({ input, chapters, where }: Report): Child[] {
  const sentences = chapters.reduce((sum, chapter) => sum + sentencesIn(chapter), 0);
  if (input.documents === 0 && where.length > 0) return ["No document meets the conditions."];
  if (input.sentences === 0) return ["The documents hold no text."];
  if (sentences === 0) return [];
  return [
    `${count(sentences, "sentence")}, quoted exactly from ${count(input.words, "word")} of text.`,
    element("span", "hint", "Select one to see it in its source."),
  ];
}

function header(report: Report): HTMLElement {
  return element(
    "header",
    {},
    element("div", "spread", element("h1", {}, titleOf(report)), copyButton(report)),
    ...scopeOf(report).map(([label, text]) =>
      element("p", "query", `${label}: `, element("q", {}, isolated(text))),
    ),
    element("p", "guide", ...introduction(report)),
    noteList(report.notes),
  );
}

/** Names beside their numbers of documents. */
function sizeTable(noun: string, entries: [name: Child[], count: number][]): HTMLElement {
  const largest = Math.max(...entries.map(([, size]) => size));
  const rows = entries.map(([name, size]) =>
    row(element("div", "name", ...name), bar(size / largest, numeral(size))),
  );
  const body = longBody(rows, ROWS_AT_FIRST, noun.toLowerCase());
  return element("div", "sizes", table([noun, "Documents"], ...body));
}

function mixtureTable({ topics, topicCount }: Mixture, findings: Findings): Child[] {
  return [
    sizeTable(
      "Topic",
      topics.map((topic) => [
        [isolated(topic.name), findings.links("Gave", topic.gave)],
        topic.count,
      ]),
    ),
    unlisted(topicCount - topics.length, "smaller topic"),
  ];
}

/** The result for all the documents. On a wide screen a summary opens on its first source. */
function wholeView(chapter: Chapter): Child[] {
  const total = chapter.input.documents;
  if (chapter.input.sentences === 0) return [];
  if ("pile" in chapter) return pileView(chapter.pile, { id: "topic", level: "h2", total });
  const { summary, mixture } = chapter;
  const findings = new Findings(summary.findings);
  const view = element("div", {}, noteList(summary.notes), findings.list);
  if (isWide() && summary.findings.length > 0) queueMicrotask(() => findings.open(1));
  return [
    view,
    mixture && part("h2", "Topics", mixtureTable(mixture, findings)),
    ...evidence(summary, findings, "h2"),
  ];
}

function groupContent(chapter: Chapter, id: string): Child[] {
  const total = chapter.input.documents;
  if ("pile" in chapter) return pileView(chapter.pile, { id: `${id}-topic`, level: "h3", total });
  const { summary } = chapter;
  const findings = new Findings(summary.findings);
  return [
    noteList(summary.notes),
    findings.list,
    summary.findings.length > 0 &&
      disclosure("How the sentences were chosen", () => evidence(summary, findings, "h3")),
  ];
}

function groupsView(chapters: readonly Chapter[]): Child[] {
  const idOf = (place: number): string => `group-${place + 1}`;
  const contents = sizeTable(
    "Group",
    chapters.map(({ title = "", input }, place) => [
      [element("a", { href: `#${idOf(place)}` }, isolated(title))],
      input.documents,
    ]),
  );
  const sections = chapters.map((chapter, place) =>
    element(
      "section",
      { className: "group", id: idOf(place) },
      backLink("groups", "All groups"),
      element("h2", {}, isolated(chapter.title ?? "")),
      element("p", "facts", count(chapter.input.documents, "document")),
      ...groupContent(chapter, idOf(place)),
    ),
  );
  return [element("nav", { id: "groups", ariaLabel: "Groups" }, contents), ...sections];
}

/** Shows a report in `host`, in place of whatever was there. */
export function showReport(host: HTMLElement, report: Report): void {
  const { chapters, groupCount, method } = report;
  const body = groupCount ? groupsView(chapters) : chapters.flatMap(wholeView);
  const footer = `Made with Crestline (method: ${method}). It chooses sentences and writes none; it does not check that they are true.`;
  host.replaceChildren(
    element("article", {}, header(report), ...body, element("footer", "aside", footer)),
  );
}
