import { printableLine } from "@crestline/foundation/escape";
import type { Citer } from "@crestline/service";
import type { Summary } from "@crestline/summarize";
import { explanationSections } from "./text.ts";

/** Text that no Markdown reader takes for markup, a link or HTML. */
export function asMarkdownText(text: string): string {
  return printableLine(text)
    .replace(/[\\`*_[\]<>&|~$]|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/^[#+=-]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

/** One paragraph, with a footnote that cites each sentence. */
export function renderMarkdown(summary: Summary, cite: Citer): string {
  const lines = summary.text.split("\n");
  const body = summary.sentences.map(
    (_, place) => `${asMarkdownText(lines[place])}[^${place + 1}]\n`,
  );
  const footnotes = summary.sentences.map(
    (sentence, place) => `[^${place + 1}]: ${asMarkdownText(cite(sentence))}\n`,
  );
  const sections = summary.explanation
    ? explanationSections(summary, summary.explanation, cite)
    : [];
  const notes = sections.map(
    ([heading, items]) =>
      `## ${heading}\n\n${items.map((item) => `- ${asMarkdownText(item)}\n`).join("")}`,
  );
  return [body.join(""), ...notes, footnotes.join("")].filter((block) => block !== "").join("\n");
}
