import { count, factsOf, sizeOf, topicsByTheme } from "../page/wording.ts";
import type { Members, Pile, Topic } from "../report.ts";
import { type Child, disclosure, dotted, element, isolated, noteList } from "./element.ts";
import { evidence } from "./evidence.ts";
import { Findings } from "./findings.ts";
import { MemberList } from "./members.ts";
import { sizeChart, type Target } from "./size-chart.ts";

/** Where a pile stands on the page. Its sections' ids start with `id`. */
export interface Setting {
  id: string;
  level: "h2" | "h3";
  /** Its documents, in a topic or not. */
  total: number;
}

interface Entry extends Target {
  view: HTMLElement;
}

export const backLink = (id: string, label: string): HTMLElement =>
  element("a", { href: `#${id}`, className: "back" }, label);

/** A pile's chart, then each topic with its quotes and its documents. */
export function pileView(pile: Pile, { id, level, total }: Setting): Child[] {
  const { topics, themes, unassigned, periods } = pile;
  const chartId = `${id}s`;

  function entry(name: string, members: Members, above: Child[], below: Child[] = []): Entry {
    const list = new MemberList(`Its ${count(members.count, "document")}`, members, periods);
    const footer = element("div", "folds", list.view, ...below);
    const properties = { className: "topic", id: `${id}-${name}` };
    const view = element("section", properties, backLink(chartId, "All topics"), ...above, footer);
    function showDocuments(period?: number): void {
      location.hash = view.id;
      list.show(period);
      view.scrollIntoView();
    }
    return { id: view.id, view, showDocuments };
  }

  function topicEntry(topic: Topic, place: number): Entry {
    const { title, keywords, theme, related, summary } = topic;
    const findings = new Findings(summary.findings);
    const themeName = theme !== undefined && isolated(themes[theme].name);
    const above = [
      element("p", "aside", ...dotted(`Topic ${place + 1}`, themeName)),
      element(level, {}, isolated(title)),
      element("p", "facts", ...dotted(...factsOf(topic, total).map(isolated))),
      keywords.length > 0 && element("p", "aside", "Keywords: ", isolated(keywords.join(", "))),
      noteList(summary.notes),
      findings.list,
    ];
    const below = [
      related.count > 0 &&
        new MemberList(`Also raised in ${count(related.count, "other")}`, related, periods).view,
      summary.findings.length > 0 &&
        disclosure("How the quotes were chosen", () =>
          evidence(summary, findings, level === "h2" ? "h3" : "h4"),
        ),
    ];
    return entry(`${place + 1}`, topic, above, below);
  }

  const entries = topics.map(topicEntry);
  const rest = entry("none", unassigned, [
    element(level, {}, "In no topic"),
    element("p", "facts", sizeOf(unassigned.count, total)),
  ]);
  const properties = { id: chartId, className: "sizes", ariaLabel: "Topics" };
  return [
    topics.length > 0
      ? element("nav", properties, ...sizeChart(pile, total, entries, rest))
      : element("p", { id: chartId, className: "guide" }, "No two documents share a topic."),
    ...topicsByTheme(pile).flatMap((places) => places.map((place) => entries[place].view)),
    unassigned.count > 0 && rest.view,
  ];
}
