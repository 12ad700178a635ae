import { percent } from "../page/wording.ts";
import type { DocumentRow, Section } from "../report.ts";
import { type Child, caption, dotted, element, placeOf, writtenAs } from "./element.ts";
import type { Findings } from "./findings.ts";
import { decisionGraph } from "./graph.ts";
import { bar, longBody, row, table, unlisted } from "./table.ts";

export type Level = "h2" | "h3" | "h4";

const DOCUMENTS_AT_FIRST = 10;

export function part(level: Level, heading: string, content: Child[]): HTMLElement {
  return element("section", "part", element(level, {}, heading), ...content);
}

function documentTable({ documents, input }: Section, findings: Findings): Child[] {
  const isRanked = documents.some(({ score }) => score !== undefined);
  const rowOf = ({ gave, supports, share, score = 0, ...citation }: DocumentRow): HTMLElement =>
    row(
      element(
        "div",
        "name",
        element("span", {}, ...caption(citation)),
        findings.links("Gave", gave),
        findings.links("Supports", supports),
      ),
      ...(isRanked ? [share, score] : [share]).map((part) => bar(part, percent(part))),
    );
  return [
    element(
      "p",
      "guide",
      "A document's share is the part of the summary's words that it gave.",
      isRanked &&
        " The higher its score, the better a trained model expects it to sum up the rest. The scores add up to 100%.",
    ),
    table(
      ["Document", "Share", ...(isRanked ? ["Score"] : [])],
      ...longBody(documents.map(rowOf), DOCUMENTS_AT_FIRST, "document"),
    ),
    unlisted(input.documents - documents.length, "other document"),
  ];
}

function runnersUp(section: Section): Child[] {
  const items = section.runnersUp.map((loser) =>
    element(
      "li",
      {},
      element("p", writtenAs(loser), loser.text),
      element("p", "aside", ...dotted(placeOf(loser), loser.reason)),
    ),
  );
  return [element("ul", "runners-up", ...items)];
}

/** How a summary came about. */
export function evidence(section: Section, findings: Findings, level: Level): Child[] {
  const { input, graph } = section;
  if (section.findings.length === 0) return [];
  return [
    part(level, "What each document gave", documentTable(section, findings)),
    graph &&
      part(
        level,
        "Where the main points stand out",
        decisionGraph(graph, input.sentences, findings),
      ),
    section.runnersUp.length > 0 && part(level, "What nearly made it", runnersUp(section)),
  ];
}
