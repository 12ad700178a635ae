import type { TextBuilder } from "./text-builder.ts";

export interface Cell {
  content: TextBuilder;
  /** The first column that it covers, and how many. */
  column: number;
  span: number;
}

export interface Row {
  cells: Cell[];
  /** The markup says that it names the columns. */
  isHeader: boolean;
}

/** In characters. */
const MAX_NAME_LENGTH = 120;
const MAX_CELL_LENGTH = 1000;
const MAX_NAMED_COLUMNS = 1000;
const MAX_HEADER_ROWS = 3;
const FIGURE = /^[^\p{L}]*\d[^\p{L}]*\p{L}{0,2}$/u;
const YEAR = /^(19|20)\d\d([-–/]\d{2,4})?$/;

/** An amount, as opposed to words or a year, which may name a column. */
export function isFigure(text: string): boolean {
  return text.length < 30 && FIGURE.test(text) && !YEAR.test(text);
}

const widthOf = ({ cells }: Row): number => (cells.at(-1)?.column ?? 0) + (cells.at(-1)?.span ?? 0);

/** Whether a table only places paragraphs on the page. */
function isLayout(rows: Row[]): boolean {
  const holdsSections = ({ content: { text, blocks } }: Cell): boolean =>
    (text.length > MAX_CELL_LENGTH && text.includes("\n\n")) ||
    blocks.some(({ kind, level = 7 }) => kind === "row" || level < 4);
  return (
    rows.every(({ cells }) => cells.length < 2) ||
    rows.some(({ cells }) => cells.some(holdsSections))
  );
}

/** Two columns of words are as likely to be keys and values, unless the first row stands out. */
function looksLikeHeader({ cells }: Row, below: Row[]): boolean {
  const isName = ({ content: { text } }: Cell): boolean =>
    text.length <= MAX_NAME_LENGTH && !isFigure(text) && !/\w \S*\p{Ll}{3}\.$/u.test(text);
  const hasFigures = (row: Row): boolean => row.cells.some(({ content }) => isFigure(content.text));
  if (below.length === 0 || !cells.every(isName) || cells.at(-1)?.column === 0) return false;
  return (
    cells.length > 2 ||
    cells[0].column > 0 ||
    cells.every(({ content }) => content.isAllBold) ||
    below.every(hasFigures)
  );
}

/** How many rows at the top name the columns. */
function headerSize(rows: Row[]): number {
  const declared = rows.findIndex(({ isHeader }) => !isHeader);
  if (declared !== 0) return Math.max(0, Math.min(declared, MAX_HEADER_ROWS));
  if (!looksLikeHeader(rows[0], rows.slice(1))) return 0;
  const isGrouped = rows[0].cells.some(({ span }) => span > 1) && rows[1].cells[0].column > 0;
  return isGrouped && looksLikeHeader(rows[1], rows.slice(2)) ? 2 : 1;
}

/** For each column, the header cells above it, top first. */
function columnNames(header: Row[]): string[] {
  const names: string[] = [];
  for (const { content, column, span } of header.flatMap(({ cells }) => cells)) {
    if (content.text.length > MAX_NAME_LENGTH || column > MAX_NAMED_COLUMNS) continue;
    const name = content.text.replace(/\s+/g, " ");
    for (let at = column; at < column + span; at++) {
      names[at] = names[at] ? `${names[at]} ${name}` : name;
    }
  }
  return names;
}

/** Writes a table's header as labels and its other rows with their column names. */
export function writeTable(builder: TextBuilder, table: Row[]): void {
  const rows = table
    .map((row) => ({
      ...row,
      width: widthOf(row),
      cells: row.cells.filter(({ content }) => content.text !== ""),
    }))
    .filter(({ cells }) => cells.length > 0);
  if (isLayout(rows)) {
    for (const { cells } of rows) for (const { content } of cells) builder.addBlocks(content);
    return;
  }
  const size = headerSize(rows);
  const names = columnNames(rows.slice(0, size));
  for (const [at, { cells, width }] of rows.entries()) {
    // A header with too few cells does not show which of them is over which column.
    const columns = size > 0 &&
      width <= Math.max(rows[0].width, rows[size - 1].width) && {
        columns: cells.map(({ column }) => names[column] ?? ""),
      };
    const namesGroup = cells.length === 1 && /^.{1,80}:$/.test(cells[0].content.text);
    const role =
      at < size || namesGroup ? { kind: "label" as const } : { kind: "row" as const, ...columns };
    builder.within(builder.role?.kind === "item" ? role : (builder.role ?? role), () => {
      for (const { content } of cells) {
        builder.addInline(content);
        builder.separate("cell");
      }
    });
  }
}
