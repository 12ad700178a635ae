import type { Chapter, Finding, Pile, Report, Section, Version } from "../report.ts";
import {
  agreementOf,
  contextOf,
  factsOf,
  scopeOf,
  sizeOf,
  titleOf,
  topicsByTheme,
} from "./wording.ts";

export interface Line {
  tag: "h1" | "h2" | "h3" | "p";
  text: string;
  citation?: string;
}

const paragraph = (text: string): Line => ({ tag: "p", text });

function versionOf({ figure, sources }: Version): string {
  const places = sources.map(({ place, date }) => (date ? `${place}, ${date}` : place));
  return `${figure ?? `"${sources[0].text}"`} (${places.join("; ")})`;
}

function findingLines(finding: Finding): Line[] {
  const citation = [finding.place, ...agreementOf(finding)].join("; ");
  return [
    { tag: "p", text: contextOf(finding) + finding.text, citation },
    ...finding.disputes.map((versions) =>
      paragraph(`Sources disagree: ${versions.map(versionOf).join(" vs. ")}`),
    ),
  ];
}

function sectionLines({ notes, findings }: Section): Line[] {
  return [...notes.map(paragraph), ...findings.flatMap(findingLines)];
}

function pileLines(pile: Pile, total: number, tag: Line["tag"]): Line[] {
  const lines = topicsByTheme(pile)
    .flat()
    .flatMap((place) => {
      const topic = pile.topics[place];
      return [
        { tag, text: `${place + 1}. ${topic.title}` },
        paragraph(factsOf(topic, total).join("; ")),
        ...sectionLines(topic.summary),
      ];
    });
  const { count } = pile.unassigned;
  return count > 0 ? [...lines, { tag, text: `In no topic: ${sizeOf(count, total)}` }] : lines;
}

function chapterLines(chapter: Chapter): Line[] {
  const { title, input } = chapter;
  const body =
    "pile" in chapter
      ? pileLines(chapter.pile, input.documents, title === undefined ? "h2" : "h3")
      : sectionLines(chapter.summary);
  return title === undefined ? body : [{ tag: "h2", text: title }, ...body];
}

/** A report as plain lines: what is copied, and what shows where no script runs. */
export function transcriptOf(report: Report): Line[] {
  return [
    { tag: "h1", text: titleOf(report) },
    ...scopeOf(report).map(([label, text]) => paragraph(`${label}: ${text}`)),
    ...report.notes.map(paragraph),
    ...report.chapters.flatMap(chapterLines),
  ];
}
