import { isUsualName, plainName } from "./field-names.ts";

export type Row = readonly unknown[];

/** The header is looked for in this many filled rows. */
export const HEADER_DEPTH = 20;
const MAX_WIDE_NOTES = 3;

export function isFilled(cell: unknown): boolean {
  return typeof cell === "string" ? cell.trim() !== "" : cell != null;
}

/** A survey's headings are long too, but they ask. */
function isStatement(text: string): boolean {
  const words = text.split(" ", 12).length;
  if (/[?:]/.test(text.slice(-1)) || /^please /i.test(text)) return false;
  return words >= 12 || (words >= 3 && /[.!]$/.test(text)) || /[。！]$/.test(text);
}

/** Whether filled cells could be the names of columns. */
export function areLabels(cells: Row): boolean {
  const texts = cells.map((cell) => (typeof cell === "string" ? cell.trim() : ""));
  const hasDate = cells.some(
    (cell) => cell instanceof Date || /^\d+[-/.]\d+[-/.]\d/.test(String(cell)),
  );
  return /\p{L}/u.test(texts[0] ?? "") && !hasDate && !texts.some(isStatement);
}

export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** Higher for wider rows of labels and for usual names; 0 for a row that cannot be the header. */
function headerScore(cells: Row, width: number): number {
  const usual = cells.filter((cell) => typeof cell === "string" && isUsualName(cell)).length;
  const isCandidate = usual > 0 || (areLabels(cells) && 2 * cells.length >= width);
  if (!isCandidate) return 0;
  return Math.min(cells.length, width) + (areLabels(cells) ? Math.min(usual, 1) : -0.5);
}

/** The index of the header, which may stand under a title and notes, or −1 if there is none. */
export function findHeader(rows: Row[], textField?: string): number {
  const filled = rows
    .map((row, index) => ({ index, cells: row.filter(isFilled) }))
    .filter(({ cells }) => cells.length > 0);
  const width = commonest(filled.map(({ cells }) => cells.length));
  const isRequested = (cell: unknown): boolean =>
    textField !== undefined && plainName(String(cell)) === plainName(textField);
  let best = { index: -1, score: 0 };
  let wideRows = 0;
  for (const { index, cells } of filled.slice(0, HEADER_DEPTH)) {
    const isWide = cells.length >= width;
    if (isWide && cells.some(isRequested)) return index;
    // Notes as wide as the table are few. Further down, a row is data whatever it says.
    if (isWide && ++wideRows > MAX_WIDE_NOTES + 1) break;
    const score = headerScore(cells, width);
    if (score > best.score) best = { index, score };
    const isData = width > 1 && cells.some((cell) => typeof cell === "string" && isStatement(cell));
    if (isWide && isData) break;
  }
  return best.index;
}
