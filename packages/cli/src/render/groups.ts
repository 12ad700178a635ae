import { jsonLine, printableLine } from "@crestline/foundation/escape";
import type { DocumentGroup } from "@crestline/ingest/internal";
import { plural } from "../terminal/messages.ts";
import { asMarkdownText } from "./markdown.ts";

/** Many groups should not bury their result under notes. */
const MAX_GROUP_NOTES = 10;

function headingOf({ title, documents }: DocumentGroup): string {
  return documents.length > 1 ? `${title} (${plural(documents.length, "document")})` : title;
}

/** Documents' text is escaped by now, so any heading or footnote mark here is our own. */
function markdownSection(group: DocumentGroup, body: string, place: number): string {
  const nested = body.replace(/^#/gm, "##").replace(/\[\^(\d+)\]/g, `[^${place + 1}-$1]`);
  return `## ${asMarkdownText(headingOf(group))}\n\n${nested}`;
}

function textSection(group: DocumentGroup, body: string): string {
  return `${printableLine(headingOf(group))}\n${body.replace(/^(?=.)/gm, "  ")}`;
}

/** One output of the groups' own: results for JSON, or else texts, of which the empty are left out. */
export function joinGroups(
  format: string,
  groups: readonly DocumentGroup[],
  outputs: readonly unknown[],
): string {
  if (format === "json") {
    const entries = groups.map(({ group, title, documents }, place) => ({
      group,
      title,
      documentCount: documents.length,
      result: outputs[place],
    }));
    return jsonLine(entries, 2);
  }
  const section = format === "markdown" ? markdownSection : textSection;
  return groups
    .flatMap((group, place) =>
      outputs[place] ? section(group, String(outputs[place]), place) : [],
    )
    .join("\n");
}

/** Each note once, with the group or the number of groups that it is about. */
export function groupNotes(groups: readonly DocumentGroup[], notes: readonly string[][]): string[] {
  const titles = new Map<string, string[]>();
  for (const [place, own] of notes.entries()) {
    const { title } = groups[place];
    for (const note of own) if (!titles.get(note)?.push(title)) titles.set(note, [title]);
  }
  return [...titles]
    .slice(0, MAX_GROUP_NOTES)
    .map(([note, own]) => `In ${own.length === 1 ? own[0] : plural(own.length, "group")}: ${note}`);
}
