import type { Citer } from "@crestline/service";
import { asMarkdownText } from "../markdown.ts";
import { briefingOf, type TopicsResult } from "./briefing.ts";

/** A briefing to send: a table of sizes, then each topic under its headline, with cited quotes. */
export function* renderTopicsMarkdown(result: TopicsResult, cite: Citer): Iterable<string> {
  if (result.plan.outlines.length === 0) return;
  const { headline, overview, sections, notes } = briefingOf(result, cite);
  yield `# ${headline}\n\n| ${sections[0].group ? "Group" : "Topic"} | Documents | Share |\n| --- | --: | --: |\n`;
  for (const { heading, count, share } of overview)
    yield `| ${asMarkdownText(heading)} | ${count} | ${asMarkdownText(share)} |\n`;
  for (const { group, topics } of sections) {
    if (group)
      yield `\n## ${asMarkdownText(`${group.heading} (${group.count}, ${group.share})`)}\n`;
    for (const { heading, facts, topic } of topics) {
      const keywords = topic.keywords.join(", ");
      const about = keywords ? `${facts}. Keywords: ${keywords}.` : `${facts}.`;
      yield `\n${group ? "###" : "##"} ${asMarkdownText(heading)}\n\n${asMarkdownText(about)}\n\n`;
      const lines = topic.summary.text.split("\n");
      for (const [place, sentence] of topic.summary.sentences.entries())
        yield `- ${asMarkdownText(lines[place])} _(${asMarkdownText(cite(sentence))})_\n`;
    }
  }
  for (const note of notes) yield `\n${asMarkdownText(note)}\n`;
}
