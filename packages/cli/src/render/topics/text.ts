import { printableLine } from "@crestline/foundation/escape";
import type { Citer } from "@crestline/service";
import { renderText } from "../text.ts";
import { briefingOf, type Entry, type TopicsResult } from "./briefing.ts";

/** So few topics fit on the first screen as they are. */
const MAX_WITHOUT_OVERVIEW = 5;

const lines = (...texts: string[]): string =>
  texts.map((text) => `${printableLine(text)}\n`).join("");

function overviewOf(entries: readonly Entry[]): string[] {
  const width = String(entries[0].count).length;
  return entries.map(
    ({ count, share, heading }) =>
      `  ${String(count).padStart(width)} ${share.padStart(5)}  ${heading}`,
  );
}

/** An overview, and then for each topic its title, size, fields, keywords and summary. */
export function* renderTopicsText(
  result: TopicsResult,
  cite: Citer,
  isCited: boolean,
): Iterable<string> {
  if (result.plan.outlines.length === 0) return;
  const { headline, overview, sections, notes } = briefingOf(result, cite);
  yield lines(headline);
  if (result.topics.length > MAX_WITHOUT_OVERVIEW) yield lines("", ...overviewOf(overview));
  for (const { group, topics } of sections) {
    if (group) yield lines("", `== ${group.heading} (${group.count}, ${group.share}) ==`);
    for (const { heading, facts, topic } of topics) {
      yield lines("", heading, `   ${facts}`);
      if (topic.keywords.length > 0) yield lines(`   Keywords: ${topic.keywords.join(", ")}`);
      const quotes = renderText(topic.summary, cite, isCited).split("\n");
      const marker = (place: number): string =>
        place < topic.summary.sentences.length ? "   - " : "   ";
      yield quotes.map((line, place) => line && marker(place) + line).join("\n");
    }
  }
  if (notes.length > 0) yield lines("", ...notes);
}
