import { count, subjectOf, titleOf, topicName } from "../page/wording.ts";
import type { Report, Section } from "../report.ts";
import { type Child, disclosure, element, isolated } from "./element.ts";
import { Findings, isWide } from "./findings.ts";
import { decisionGraph } from "./graph.ts";
import { documentTable, topicTable } from "./tables.ts";

function part(level: "h2" | "h3", heading: string, content: Child[]): HTMLElement {
  return element("section", "part", element(level, {}, heading), ...content);
}

function introduction({ kind, input, sections, topicCount }: Report): string {
  const sentences = sections.reduce((sum, { findings }) => sum + findings.length, 0);
  if (input.sentences === 0) return "The documents hold no text.";
  if (sections.length === 0) return "No two documents share a topic.";
  if (sentences === 0) return "No sentence was chosen.";
  if (kind === "digest") return `A summary of each group, quoted exactly from its documents.`;
  const largest =
    sections.length === 1 ? "the largest topic" : `each of the ${sections.length} largest topics`;
  const which = sections.length < topicCount ? largest : "each topic";
  const what = kind === "topics" ? `A summary of ${which}` : count(sentences, "sentence");
  return `${what}, quoted exactly from ${count(input.words, "word")} of text.`;
}

function header(report: Report): HTMLElement {
  const { query, notes } = report;
  return element(
    "header",
    {},
    element("h1", {}, titleOf(report)),
    query && element("p", "query", "Focus: ", element("q", {}, isolated(query))),
    element(
      "p",
      "guide",
      introduction(report),
      report.sections.some(({ findings }) => findings.length > 0) &&
        element("span", "hint", "Select a sentence to see it in its source."),
    ),
    notes.length > 0 && element("ul", "notes", ...notes.map((note) => element("li", {}, note))),
  );
}

function runnersUp(section: Section): Child[] {
  const items = section.runnersUp.map(({ text, place, reason, language }) =>
    element(
      "li",
      {},
      element("p", { lang: language, dir: "auto" }, text),
      element("p", "aside", isolated(place), ` · ${reason}`),
    ),
  );
  return [element("ul", "runners-up", ...items)];
}

function evidence(section: Section, findings: Findings, level: "h2" | "h3"): Child[] {
  if (section.input.sentences === 0) return [];
  return [
    part(level, "What each document gave", documentTable(section, findings)),
    part(level, "Where the main points stand out", decisionGraph(section, findings)),
    section.runnersUp.length > 0 && part(level, "What nearly made it", runnersUp(section)),
  ];
}

function oneSummary(report: Report, [findings]: readonly Findings[]): Child[] {
  const topics = topicTable(report, (name, place) => [
    name,
    findings.links("Gave", report.topics[place].gave),
  ]);
  return [
    findings.list,
    report.topics.length > 0 && part("h2", "Topics", topics),
    ...evidence(report.sections[0], findings, "h2"),
  ];
}

function topicSummaries(report: Report, lists: readonly Findings[]): Child[] {
  const sections = report.sections.map((section, place) =>
    element(
      "section",
      { className: "topic", id: `topic-${place + 1}` },
      element(
        "p",
        "aside",
        `${subjectOf(report)} ${place + 1} · ${count(section.input.documents, "document")}`,
      ),
      element("h2", {}, isolated(topicName(report.topics[place]))),
      lists[place].list,
      disclosure("Its documents and main points", () => evidence(section, lists[place], "h3")),
    ),
  );
  const contents = topicTable(report, (name, place) => [
    element("a", { href: `#${sections[place].id}` }, name),
  ]);
  return [sections.length > 1 && element("nav", { ariaLabel: "Topics" }, ...contents), ...sections];
}

/** Shows a report in `host`, in place of whatever was there. */
export function showReport(host: HTMLElement, report: Report): void {
  const lists = report.sections.map(({ findings }) => new Findings(findings));
  const body = (report.kind === "summary" ? oneSummary : topicSummaries)(report, lists);
  const footer = `Made with Crestline (method: ${report.method}). It chooses sentences and writes none; it does not check that they are true.`;
  host.replaceChildren(
    element("article", {}, header(report), ...body, element("footer", "aside", footer)),
  );
  if (isWide()) lists.find(({ findings }) => findings.length > 0)?.open(1);
}
