import { type Line, lineWith, type Segment } from "./lines.ts";

const MIN_NUMBERED_LINES = 4;
const MIN_COLUMN_LINES = 3;
/** In characters. Narrower columns are a table's. */
const MIN_COLUMN_WIDTH = 18;
const MAX_COLUMNS = 6;

const startsInSentence = (text: string): boolean => /^[\p{Ll}\p{Lo}]/u.test(text);

/** The numbers that count the lines of a manuscript or a court's transcript, in one margin. */
function lineNumbersOf(lines: Line[], side: 0 | -1): Set<Segment> {
  const outermost = (line: Line): Segment => line.segments.at(side) as Segment;
  const numbered = lines.filter((line) => /^\d{1,4}$/.test(outermost(line).text));
  const edges = numbered.map((line) => outermost(line).right).sort((a, b) => a - b);
  const edge = edges.at(side === 0 ? edges.length >> 2 : -1 - (edges.length >> 2)) ?? 0;
  const margin = numbered.filter(
    (line) => Math.abs(outermost(line).right - edge) < 1.5 * line.size,
  );
  if (margin.length < MIN_NUMBERED_LINES) return new Set();
  const numbers = margin.toSorted((a, b) => b.y - a.y).map((line) => Number(outermost(line).text));
  const step = numbers[2] - numbers[1];
  const inStep = numbers.filter((number, at) => number - numbers[at - 1] === step).length;
  const counts = [1, 5, 10].includes(step) && inStep >= 0.7 * numbers.length;
  // The numbers of a list or a table's rows each start a new text, which stands beside them.
  const beside = margin.map(({ segments }) => segments.at(side === 0 ? 1 : -2)?.text);
  const interrupting = beside.filter((text) => text === undefined || /^\p{Ll}.{20}/u.test(text));
  const isBesideText = lines.some(({ text, left, right, y }) => {
    const isLevel = y <= margin[0].y && y >= margin[margin.length - 1].y;
    return isLevel && text.length > 40 && (side === 0 ? right > edge : left < edge);
  });
  return new Set(
    counts && isBesideText && interrupting.length >= 0.2 * margin.length
      ? margin.map(outermost)
      : [],
  );
}

function linesWith(lines: Line[], keep: (segment: Segment) => boolean): Line[] {
  return lines.flatMap((line) => {
    const segments = line.segments.filter(keep);
    return segments.length > 0 ? [lineWith(line, segments)] : [];
  });
}

export function withoutLineNumbers(lines: Line[]): Line[] {
  const numbers = new Set([...lineNumbersOf(lines, 0), ...lineNumbersOf(lines, -1)]);
  return numbers.size > 0 ? linesWith(lines, (segment) => !numbers.has(segment)) : lines;
}

/** Where the second column starts, if reading the page as it is drawn keeps jumping there. */
function gutterOf(lines: Line[]): number | undefined {
  const jumps = new Map<number, number>();
  let last: Segment | undefined;
  for (const segment of lines.flatMap(({ segments }) => segments)) {
    if (last && last.right < segment.left && segment.text.length >= MIN_COLUMN_WIDTH) {
      const start = Math.round(segment.left);
      if (last.text.length >= MIN_COLUMN_WIDTH) jumps.set(start, (jumps.get(start) ?? 0) + 1);
    }
    last = segment;
  }
  const starts = [...jumps]
    .filter(([, count]) => count >= MIN_COLUMN_LINES)
    .map(([start]) => start);
  return starts.length > 0 ? Math.min(...starts) - 2 : undefined;
}

/** Whether sentences run on from line to line, as they do not from row to row of a table. */
function isProse(column: Line[]): boolean {
  const wraps = column.filter(
    ({ text }, at) =>
      startsInSentence(text) && column[at - 1]?.segments[0].text.length >= MIN_COLUMN_WIDTH,
  );
  return wraps.length >= 0.4 * column.length;
}

/** Reads columns of prose one after the other, where a page draws them row by row. */
export function inColumnOrder(lines: Line[], columns = 1): Line[] {
  const gutter = columns < MAX_COLUMNS ? gutterOf(lines) : undefined;
  if (gutter === undefined) return lines;
  const zones: Line[][] = [[]];
  for (const line of lines) {
    const crosses = line.segments.some(({ left, right }) => left < gutter && right > gutter);
    if (crosses) zones.push([line], []);
    else zones[zones.length - 1].push(line);
  }
  return zones.flatMap((zone) => {
    const first = linesWith(zone, ({ left }) => left < gutter);
    const rest = linesWith(zone, ({ left }) => left >= gutter);
    const isSplit = gutterOf(zone) !== undefined && isProse(first) && isProse(rest);
    return isSplit ? [...first, ...inColumnOrder(rest, columns + 1)] : zone;
  });
}
