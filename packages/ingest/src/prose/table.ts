import type { Role, TextBuilder } from "./text-builder.ts";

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

/** `width` counts its empty cells too. */
type FilledRow = Row & { width: number };

/** In characters. */
const MAX_NAME_LENGTH = 120;
const MAX_CELL_LENGTH = 1000;
const MAX_NAMED_COLUMNS = 1000;
/** The first rows tell what kind of table it is. The rest need not be held at once. */
const SAMPLE_ROWS = 200;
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

/** The rows that hold text, without their empty cells, in batches. */
function* filledRows(table: Iterable<Row>): Iterable<FilledRow[]> {
  let batch: FilledRow[] = [];
  for (const row of table) {
    const cells = row.cells.filter(({ content }) => content.text !== "");
    if (cells.length > 0) batch.push({ cells, isHeader: row.isHeader, width: widthOf(row) });
    if (batch.length < SAMPLE_ROWS) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

/** Writes a table's header as labels and its other rows with their column names. */
export function writeTable(builder: TextBuilder, table: Iterable<Row>): void {
  let header: FilledRow[] | undefined;
  for (const rows of filledRows(table)) {
    if (!header && isLayout(rows)) {
      for (const { cells } of rows) for (const { content } of cells) builder.addBlocks(content);
      continue;
    }
    header ??= rows.slice(0, headerSize(rows));
    const names = columnNames(header);
    // A header with too few cells does not show which of them is over which column.
    const named = Math.max(0, ...header.map(({ width }) => width));
    for (const row of rows) {
      const { cells, width } = row;
      const namesGroup = cells.length === 1 && /^.{1,80}:$/.test(cells[0].content.text);
      const role: Role = { kind: namesGroup || header.includes(row) ? "label" : "row" };
      if (role.kind === "row" && width <= named) {
        role.columns = cells.map(({ column }) => names[column] ?? "");
      }
      builder.within(builder.role?.kind === "item" ? role : (builder.role ?? role), () => {
        for (const { content } of cells) {
          builder.addInline(content);
          builder.separate("cell");
        }
      });
    }
  }
}
