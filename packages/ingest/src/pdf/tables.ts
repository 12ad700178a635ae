import { isFigure } from "../prose/table.ts";
import { hasColumns, type Line, type Segment } from "./lines.ts";

/** A cell's text, line by line. */
export interface PrintedCell extends Segment {
  lines: string[];
}

/** The lines that stand side by side, as those of one row of a table do. */
interface Band {
  lines: Line[];
  cells: PrintedCell[];
}

export interface PrintedTable {
  lines: Line[];
  /** For each row, the lines of the cell in each column. */
  rows: string[][][];
  /** The first row names the columns: it stands over their figures, or has a font of its own. */
  hasHeader: boolean;
}

/** In font sizes. */
const MAX_ROW_HEIGHT = 12;
const MAX_ROW_DISTANCE = 3.5;
const MAX_LINE_DISTANCE = 1.5;
const MAX_ROW_LINES = 60;
/** Rows that only name a group, one after the other. */
const MAX_LABEL_ROWS = 3;
const MAX_COLUMNS = 40;
const CURRENCY = /^\p{Sc}$/u;
const UNIT = /^(%|\)|\)%|bps|pts?)$/;
const AMOUNT = /^[-−–(]?\p{Sc}?[\d.,]+\)?%?$|^[—–]$/u;

const overlap = (a: Segment, b: Segment): number =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left);

/** Each word of a segment, placed as if all letters were equally wide. */
function wordsIn({ text, left, right }: Segment): Segment[] {
  const letter = (right - left) / text.length;
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => {
    return {
      text: word,
      left: left + letter * index,
      right: left + letter * (index + word.length),
    };
  });
}

/** A line's cells: amounts that stand close are apart, and each has its own "$" and "%". */
function cellsIn({ segments }: Line): Segment[] {
  const cells: Segment[] = [];
  const isAmount = ({ text }: Segment): boolean =>
    AMOUNT.test(text) || CURRENCY.test(text) || UNIT.test(text);
  for (const segment of segments) {
    const words = wordsIn(segment);
    // Spaces may also group the digits of one number.
    const isSplit = words.every(isAmount) && !/^\d{1,3}( \d{3})+\b/.test(segment.text);
    const endsInSign = words.length > 1 && CURRENCY.test(words[words.length - 1].text);
    const label = endsInSign && {
      ...segment,
      text: segment.text.slice(0, -2),
      right: words[words.length - 2].right,
    };
    for (const part of isSplit ? words : label ? [label, words[words.length - 1]] : [segment]) {
      const last = cells.at(-1);
      if (last && CURRENCY.test(last.text))
        cells[cells.length - 1] = { ...part, text: last.text + part.text };
      else if (last && UNIT.test(part.text) && /[\d)—]$/.test(last.text)) {
        last.text += /^\w/.test(part.text) ? ` ${part.text}` : part.text;
      } else cells.push({ ...part });
    }
  }
  return cells;
}

/** Merges what overlaps from left to right, keeping each cell's lines from the top down. */
function stacked(parts: Segment[]): PrintedCell[] {
  const columns: (Segment & { parts: number[] })[] = [];
  for (const [at, part] of [...parts.entries()].sort(([, a], [, b]) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && part.left < last.right) {
      last.right = Math.max(last.right, part.right);
      last.parts.push(at);
    } else columns.push({ ...part, parts: [at] });
  }
  return columns.map(({ left, right, parts: places }) => {
    const lines = places.sort((a, b) => a - b).map((at) => parts[at].text);
    return { left, right, lines, text: lines.join(" ") };
  });
}

const downward = (lines: Line[]): Line[] => lines.toSorted((a, b) => b.y - a.y);

/** A table may be drawn cell by cell, so that its lines go up again to start the next cell. */
function bandsOf(lines: Line[]): Band[] {
  const groups: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    const previous = lines[at - 1];
    const rise = previous?.page === line.page ? (line.y - previous.y) / line.size : -Infinity;
    const group = groups.at(-1) ?? [];
    const isBeside = rise > 0.3 && rise < MAX_ROW_HEIGHT && line.left > previous.segments[0].right;
    const first =
      group.length > 1 || (previous && hasColumns(previous)) ? group[0].segments[0] : undefined;
    const wraps =
      rise < 0 &&
      rise > -MAX_LINE_DISTANCE &&
      first &&
      line.left > first.right &&
      !line.segments.some(({ text }) => AMOUNT.test(text) || CURRENCY.test(text[0]));
    if (group.length >= MAX_ROW_LINES || !(isBeside || wraps)) {
      groups.push([line]);
      continue;
    }
    group.push(line);
    const isWithin = (other: Line): boolean =>
      other.page === line.page &&
      other.y < line.y + line.size / 2 &&
      other.y > line.y - MAX_ROW_HEIGHT * line.size &&
      other.left < line.left;
    while (isBeside && groups.at(-2)?.every(isWithin)) group.unshift(...groups.splice(-2, 1)[0]);
  }
  return groups.map((group) => {
    const isPlain = group.length === 1 && !hasColumns(group[0]);
    const [{ text, left, right }] = group;
    return {
      lines: group,
      cells: isPlain
        ? [{ text, left, right, lines: [text] }]
        : stacked(downward(group).flatMap(cellsIn)),
    };
  });
}

const isRow = ({ cells }: Band): boolean => cells.length > 1;
const hasFigures = ({ cells }: Band): boolean => cells.slice(1).some(({ text }) => isFigure(text));

/** In font sizes, from the last line of one band to the first of the next. */
function distanceBetween(above: Band, below: Band): number {
  const [last, first] = [downward(above.lines).at(-1) as Line, downward(below.lines)[0]];
  return last.page === first.page ? (last.y - first.y) / Math.min(last.size, first.size) : Infinity;
}

/** Whether a band holds the next lines of the cells above it, or the figures of a wrapped label. */
function continuesRow(above: Band, band: Band): boolean {
  const runsOn = ({ text }: Segment): boolean => /^\p{Ll}/u.test(text);
  if (!runsOn(band.cells[0]) || distanceBetween(above, band) > MAX_LINE_DISTANCE) return false;
  if (!isRow(above) || !isRow(band)) return true;
  return band.cells.every(runsOn) && above.cells.some(({ text }) => text.length > 15);
}

/** Where a table that starts at band `start` ends. A line that spans its first gap is no part of it. */
function endOfTable(bands: Band[], start: number): number {
  let last = start;
  for (let at = start + 1; at < bands.length && at - last <= MAX_LABEL_ROWS + 1; at++) {
    const { cells, lines } = bands[at];
    const distance = distanceBetween(bands[at - 1], bands[at]);
    if (distance < -1 || distance > MAX_ROW_DISTANCE) break;
    if (isRow(bands[at])) {
      // Words over figures start another table.
      const isHeader =
        hasFigures(bands[last]) &&
        cells.slice(1).every(({ text }) => /\p{L}{3}|^\d{4}$/u.test(text));
      if (isHeader && bands[last].cells.slice(1).every(({ text }) => !/\p{L}{3}/u.test(text)))
        break;
      last = at;
    } else {
      const second = bands[last].cells[1];
      const spans = cells[0].left < second.left && cells[0].right > second.right;
      if (spans || lines[0].size > 1.15 * bands[last].lines[0].size) break;
    }
  }
  return last + 1;
}

function nearest(columns: Segment[], part: Segment): number {
  const overlaps = columns.map((column) => overlap(column, part));
  return overlaps.indexOf(Math.max(...overlaps));
}

/** Names that touch are parted word by word on the last line. A name above may span columns. */
function headerOf(lines: Line[], columns: Segment[]): string[][] {
  const names = columns.map((): string[] => []);
  const lowest = Math.min(...lines.map(({ y }) => y));
  for (const { segments, y, size } of downward(lines)) {
    for (const segment of segments) {
      const under = columns.filter((column, at) => at > 0 && overlap(column, segment) > 0);
      if (under.length < 2) names[nearest(columns, segment)].push(segment.text);
      else if (y > lowest + size / 2)
        for (const column of under) names[columns.indexOf(column)].push(segment.text);
      else for (const word of wordsIn(segment)) names[nearest(columns, word)].push(word.text);
    }
  }
  return names.map((words) => [words.join(" ")]);
}

function tableOf(bands: Band[]): PrintedTable | undefined {
  const firstFigures = bands.findIndex(hasFigures);
  const top = firstFigures > 0 && firstFigures < 6 ? bands.slice(0, firstFigures) : [];
  const header = top.slice(
    0,
    top.findLastIndex(
      (band) => isRow(band) || band.cells[0].left > bands[firstFigures].cells[0].right,
    ) + 1,
  );
  const body = bands.slice(header.length);
  const full = body.filter(isRow);
  const widths = full.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const usual = full.filter(({ cells }) => cells.length >= widths[widths.length >> 1]);
  const columns = stacked(usual.flatMap(({ cells }) => cells));
  // Loosely set prose has wide gaps too, but not one under the other.
  const isAligned = columns.length >= Math.max(2, 0.75 * widths[widths.length >> 1]);
  const isWide = columns[1]?.left - columns[0].right > 2 * bands[0].lines[0].size;
  const minRows = firstFigures === -1 ? Math.max(isWide ? 2 : 3, 0.45 * bands.length) : 2;
  if (bands.filter(isRow).length < minRows || !isAligned || columns.length > MAX_COLUMNS)
    return undefined;

  const rows: string[][][] = [];
  for (const [at, band] of body.entries()) {
    const row = columns.map((): string[] => []);
    for (const cell of band.cells)
      row[cell.left < columns[0].right ? 0 : nearest(columns, cell)].push(...cell.lines);
    const above = rows.at(-1);
    if (above && continuesRow(body[at - 1], band))
      for (const [column, lines] of row.entries()) above[column].push(...lines);
    else rows.push(row);
  }
  if (header.length > 0)
    rows.unshift(
      headerOf(
        header.flatMap(({ lines }) => lines),
        columns,
      ),
    );
  const [{ font, isUniform }] = bands[0].lines;
  const standsOut =
    isUniform &&
    !hasFigures(bands[0]) &&
    bands.slice(1).every(({ lines }) => !lines[0].isUniform || lines[0].font !== font);
  return {
    lines: bands.flatMap(({ lines }) => lines),
    rows,
    hasHeader: header.length > 0 || standsOut,
  };
}

/** The tables among a document's lines, and the lines between them, in order. */
export function withTables(lines: Line[]): (Line | PrintedTable)[] {
  const bands = bandsOf(lines);
  const parts: (Line | PrintedTable)[] = [];
  for (let at = 0; at < bands.length; ) {
    const end = isRow(bands[at]) ? endOfTable(bands, at) : at + 1;
    const found = bands.slice(at, end);
    const table = found.length > 1 && tableOf(found);
    if (table) parts.push(table);
    else for (const band of found) parts.push(...band.lines);
    at = end;
  }
  return parts;
}
