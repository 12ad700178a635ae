import type { Line, Page } from "./page.ts";

const ALIGNMENT_ROW = /^[|:\s]*-[-|:\s]*$/;
/** Without an alignment row, it takes this many lines with as many cells to make a table. */
const MIN_ROWS = 2;

/** The cells of a table's row, or of the text of a `row` block. */
export function cellsOf(row: string): string[] {
  return row.split(row.includes("|") ? /(?<!\\)\|/ : "\t").map((cell) => cell.trim());
}

/** Where a row's cells lie in its line, without the bars at its ends. */
function innerSpan({ text }: Line): [from: number, to: number] {
  const from = Number(text.startsWith("|"));
  return [from, Math.max(from, text.length - Number(text.endsWith("|")))];
}

const cellsOfLine = (line: Line): string[] => cellsOf(line.text.slice(...innerSpan(line)));
const hasCells = ({ text }: Line): boolean => text.includes("|") || text.includes("\t");
const hasFigures = ({ text }: Line): boolean => /\d/.test(text);

function takeTable(page: Page, lines: readonly Line[]): void {
  const [first, second] = lines;
  const names = cellsOfLine(first);
  const isAligned = ALIGNMENT_ROW.test(second.text);
  // One tab may only set off a number or a bullet.
  const isGrid =
    names.length > (first.text.includes("|") ? 1 : 2) &&
    cellsOfLine(second).length === names.length;
  if (!isAligned && !isGrid) return;
  const hasHeader = isAligned || (!hasFigures(first) && hasFigures(second));
  const details = hasHeader ? { columns: names.map((name) => name.replace(/^\*+|\*+$/g, "")) } : {};
  for (const line of lines) {
    const isMarkup = (hasHeader && line === first) || ALIGNMENT_ROW.test(line.text);
    const [from, to] = isMarkup ? [0, 0] : innerSpan(line);
    line.isTaken = true;
    page.add("label", line.start, line.start + from);
    page.add("row", line.start + from, line.start + to, details);
    page.add("label", line.start + to, line.end);
  }
}

/** Rows of cells between bars or tabs. */
export function findTables(page: Page): void {
  let run: Line[] = [];
  for (const line of page.linesWith("|\t")) {
    run.push(line);
    const below = page.below(line);
    if (below && hasCells(below)) continue;
    if (run.length >= MIN_ROWS) takeTable(page, run);
    run = [];
  }
}
