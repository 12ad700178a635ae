import { printableLine } from "@crestline/foundation/escape";
import type { Citer } from "@crestline/service";
import type { Topic } from "@crestline/summarize";
import { plural } from "../terminal/messages.ts";
import { renderText } from "./text.ts";

const MOST_NAMED = 5;

function nameDocuments(ids: readonly string[]): string {
  const more = ids.length > MOST_NAMED ? `, and ${ids.length - MOST_NAMED} more` : "";
  return `${plural(ids.length, "document")}: ${ids.slice(0, MOST_NAMED).join(", ")}${more}`;
}

/** For each topic: its keywords, its first documents and its summary. */
export function* renderTopics(
  topics: readonly Topic[],
  cite: Citer,
  isCited: boolean,
): Iterable<string> {
  for (const [place, { keywords, documentIds, summary }] of topics.entries()) {
    const heading = printableLine(`Topic ${place + 1}: ${keywords.join(", ")}`);
    const documents = printableLine(nameDocuments(documentIds));
    const body = renderText(summary, cite, isCited).replace(/^(?=.)/gm, "  ");
    yield `${place > 0 ? "\n" : ""}${heading}\n${documents}\n${body}`;
  }
}
