import { writeTable } from "../prose/table.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { OutlineEntry } from "./headings.ts";
import { Hyphens } from "./hyphens.ts";
import { bodyStyleOf, type Line } from "./lines.ts";
import { paragraphsOf, rejoined } from "./paragraphs.ts";
import { markRoles } from "./roles.ts";
import { withoutRunningHeads } from "./running-heads.ts";
import type { PrintedTable } from "./tables.ts";

/** Writes wrapped lines as one, with broken words mended. */
function writeLines(
  builder: TextBuilder,
  lines: Pick<Line, "text" | "page">[],
  hyphens: Hyphens,
): void {
  for (const [at, { text, page }] of lines.entries()) {
    const next = lines[at + 1]?.text;
    const joined = next === undefined ? text : hyphens.join(text, next);
    builder.add(joined ?? text, page);
    if (joined === undefined) builder.separate("word");
  }
}

function writeRows(
  builder: TextBuilder,
  { rows, hasHeader, lines: [{ page }] }: PrintedTable,
  hyphens: Hyphens,
): void {
  const cellOf = (texts: string[], column: number) => {
    const content = new TextBuilder("page");
    writeLines(
      content,
      texts.map((text) => ({ text, page })),
      hyphens,
    );
    return { content, column, span: 1 };
  };
  writeTable(
    builder,
    rows.map((row, at) => ({ cells: row.map(cellOf), isHeader: hasHeader && at === 0 })),
  );
}

/** Writes the lines of a PDF's pages as blocks, and returns the title that it prints. */
export function writePdf(
  builder: TextBuilder,
  pages: Line[][],
  outline: OutlineEntry[],
): string | undefined {
  const lines = withoutRunningHeads(pages);
  if (lines.length === 0) return undefined;
  const body = bodyStyleOf(lines);
  const paragraphs = paragraphsOf(lines, body);
  const title = markRoles(paragraphs, body, outline);
  const hyphens = new Hyphens(lines);
  for (const { role, table, lines } of rejoined(paragraphs)) {
    builder.within(role, () =>
      table ? writeRows(builder, table, hyphens) : writeLines(builder, lines, hyphens),
    );
  }
  return title;
}
