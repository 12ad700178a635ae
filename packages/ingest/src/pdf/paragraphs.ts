import { BULLET, type Role } from "../prose/text-builder.ts";
import { UNSPACED_SCRIPT } from "./hyphens.ts";
import { type BodyStyle, hasColumns, type Line } from "./lines.ts";
import { type PrintedTable, withTables } from "./tables.ts";

/** A paragraph or a table. Neither goes past the end of a column until they are joined. */
export interface Paragraph {
  lines: Line[];
  /** Its lines with spaces between them. */
  text: string;
  table?: PrintedTable;
  role?: Role;
}

export const SENTENCE_END = /[.!?:。！？؟]["'”’)\]]?$/;

export const CAPTION =
  /^[[<]?(fig(ure|ura|\.)?|table(au)?|tab(elle|la|\.)|abb(ildung|\.)|chart|listing|algorithm|[图圖図表]|그림|표) ?[A-Z]?(\d+([.-]\d+)?|[IVX]+)[a-z]?([.:：\]>](?!\d)| [-–—|]|$)/i;
const OPEN_END = / (an?|and|as|at|by|for|from|in|of|on|or|than|the|to|under|with)$/;
const LIST_MARK = /^([-–*]|\(?\d{1,2}[.)]|\(?[a-z]\)|\[\d+\])\s/;
/** How many lines before and after show where the column ends. */
const NEIGHBOURS = 5;

/** The usual distance between the lines of a paragraph, in font sizes: the lower quartile. */
function usualLeading(lines: Line[]): number {
  const steps = lines.slice(1).map((line, i) => (lines[i].y - line.y) / line.size);
  const downward = Float64Array.from(steps.filter((step) => step > 0.8 && step < 2.6)).sort();
  return downward[downward.length >> 2] ?? 1.2;
}

/** Whether the first word of the next line would have fitted on line `at`. */
function endsEarly(lines: Line[], at: number): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  let edge = line.right;
  // A paragraph may be narrower than the text above it.
  const opensProse =
    !SENTENCE_END.test(line.text.slice(-2)) && /^\p{Ll}/u.test(lines[at + 2]?.text ?? "");
  for (const other of lines.slice(
    opensProse ? at : Math.max(0, at - NEIGHBOURS),
    at + NEIGHBOURS + 1,
  )) {
    const isAlike = Math.abs(other.left - line.left) < 8 * line.size || line.text.length < 25;
    if (isAlike && other.left < line.right && other.right > edge) edge = other.right;
  }
  const letters = UNSPACED_SCRIPT.test(next.text[0]) ? 1 : `${next.text} `.indexOf(" ");
  const letterWidth = (next.right - next.left) / next.text.length;
  return line.right + (1.3 * letters + 2) * letterWidth < edge;
}

export const differInSize = (a: { size: number }, b: { size: number }): boolean =>
  Math.abs(a.size - b.size) > 0.1 * Math.min(a.size, b.size);

function endsParagraph(lines: Line[], at: number, leading: number, body: BodyStyle): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  const step = (line.y - next.y) / line.size;
  const endsSentence = SENTENCE_END.test(line.text.slice(-2));
  const runsOn =
    !endsSentence && (/^\p{Ll}/u.test(next.text) || OPEN_END.test(line.text.slice(-8)));
  if (line.page !== next.page || step < -1 || BULLET.test(next.text)) return true;
  // The sizes that OCR reports vary from line to line.
  if (
    differInSize(line, next) &&
    !(runsOn && step < 1.15 * leading && line.size < 1.25 * next.size)
  )
    return true;
  const isIndented = next.left > line.left + 0.8 * line.size && next.left < line.right;
  const isHanging = BULLET.test(line.text) || LIST_MARK.test(line.text);
  if (endsSentence && ((isIndented && !isHanging) || LIST_MARK.test(next.text))) return true;
  if (step > 1.25 * leading && !(runsOn && step < 2.6)) return true;
  if (runsOn) return false;
  const changesFont = line.font !== next.font && line.isUniform && next.isUniform;
  if (changesFont && (endsSentence || (next.font === body.font && /^\p{Lu}/u.test(next.text))))
    return true;
  // The lines of a title are broken by sense.
  const isTitle = line.size > 1.15 * body.size && line.font === next.font && line.text.length > 20;
  if (isTitle && !endsSentence && !/^\d/.test(next.text)) return false;
  const isSpread = (spread: Line): boolean =>
    hasColumns(spread) &&
    spread.segments.some(({ left }, i, all) => left - all[i - 1]?.right > 2.5 * spread.size);
  return isSpread(line) || isSpread(next) || endsEarly(lines, at);
}

const paragraphOf = (lines: Line[]): Paragraph => ({
  lines,
  text: lines.map(({ text }) => text).join(" "),
});

export function paragraphsOf(printed: Line[], body: BodyStyle): Paragraph[] {
  const parts = withTables(printed);
  const lines = parts.filter((part) => "text" in part);
  const leading = usualLeading(lines);
  const paragraphs: Paragraph[] = [];
  let [start, at] = [0, 0];
  for (const [place, part] of parts.entries()) {
    if ("rows" in part) {
      paragraphs.push({ ...paragraphOf(part.lines), table: part });
      continue;
    }
    if (
      parts[place + 1] !== lines[++at] ||
      at === lines.length ||
      endsParagraph(lines, at - 1, leading, body)
    ) {
      paragraphs.push(paragraphOf(lines.slice(start, at)));
      start = at;
    }
  }
  return paragraphs;
}

/** Whether `next` goes on with a sentence that a column's end, or what was set there, cut off. */
function continues(paragraph: Paragraph, next: Paragraph): boolean {
  const [last, first] = [paragraph.lines[paragraph.lines.length - 1], next.lines[0]];
  if (SENTENCE_END.test(last.text.slice(-2)) || differInSize(last, first)) return false;
  if (BULLET.test(first.text) || LIST_MARK.test(first.text)) return false;
  const above = paragraph.lines.at(-2);
  const isFull = above
    ? last.right > above.right - 0.15 * (above.right - above.left)
    : last.text.length > 35;
  if (/^\p{Ll}/u.test(first.text) || OPEN_END.test(last.text.slice(-8)))
    return isFull || last.text.length > 15;
  return isFull && !hasColumns(last) && (first.page > last.page || first.y > last.y);
}

const isFloat = ({ table, role }: Paragraph): boolean =>
  !!table || role?.kind === "caption" || role?.kind === "figure" || role?.kind === "note";

/** Joins the halves of paragraphs. A footnote, figure or table between them follows the whole. */
export function rejoined(paragraphs: Paragraph[]): Paragraph[] {
  let open: Paragraph | undefined;
  let previous: Paragraph | undefined;
  return paragraphs.filter((paragraph) => {
    const before = previous;
    previous = paragraph;
    if (isFloat(paragraph)) return true;
    const [first, last] = [paragraph.lines[0], open?.lines.at(-1)];
    const isCut =
      last && (before?.lines.at(-1) !== last || first.page > last.page || first.y > last.y);
    const isNear = last && first.page <= last.page + 2;
    if (
      open &&
      isCut &&
      isNear &&
      open.role?.kind === paragraph.role?.kind &&
      continues(open, paragraph)
    ) {
      open.lines.push(...paragraph.lines);
      return false;
    }
    open = !paragraph.role || paragraph.role.kind === "reference" ? paragraph : undefined;
    return true;
  });
}
