import { printableLine } from "@crestline/foundation/escape";
import { type Citer, citationOf } from "@crestline/service";
import type { Summary, SummarySentence } from "@crestline/summarize";
import { sectionsOf } from "./text.ts";

/** Text that no Markdown reader takes for markup, a link or HTML. */
export function asMarkdownText(text: string): string {
  return printableLine(text)
    .replace(/[\\`*_[\]<>&|~$]|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/^[#+=-]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

/** A sentence that has a context starts a paragraph, with the context in bold. */
function markdownLine(line: string, { context = [] }: SummarySentence, isFirst: boolean): string {
  const label = `[${context.join(", ")}] `;
  if (!line.startsWith(label) || context.length === 0) return asMarkdownText(line);
  const heading = `**${asMarkdownText(label.slice(0, -1))}**`;
  return `${isFirst ? "" : "\n"}${heading} ${asMarkdownText(line.slice(label.length))}`;
}

/** The sentences as running text, with a footnote that cites each. */
export function renderMarkdown(summary: Summary, cite: Citer): string {
  const lines = summary.text.split("\n");
  const body = summary.sentences.map(
    (sentence, place) => `${markdownLine(lines[place], sentence, place === 0)}[^${place + 1}]\n`,
  );
  const footnotes = summary.sentences.map(
    (sentence, place) => `[^${place + 1}]: ${asMarkdownText(citationOf(sentence, cite))}\n`,
  );
  const notes = sectionsOf(summary, cite, true).map(
    ([heading, items]) =>
      `## ${heading}\n\n${items.map((item) => `- ${asMarkdownText(item)}\n`).join("")}`,
  );
  return [body.join(""), ...notes, footnotes.join("")].filter((block) => block !== "").join("\n");
}
