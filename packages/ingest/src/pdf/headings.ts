import { BULLET } from "../prose/text-builder.ts";
import { type BodyStyle, hasColumns } from "./lines.ts";
import type { Paragraph } from "./paragraphs.ts";

/** A bookmark of a PDF. */
export interface OutlineEntry {
  title: string;
  level: number;
  page: number;
}

/** How a heading is set. */
interface Style {
  size: number;
  /** How many parts its number has: 2 for "3.1", and 0 without one. */
  depth: number;
  isCapitals: boolean;
  font: string;
}

const MAX_LENGTH = 200;
const MAX_LINES = 3;
const MAX_LEVEL = 9;
const NUMBER = /^((?:\d{1,2}|[A-Z](?=\.\d))(?:\.\d{1,2})*)\.? +(?=[\p{Lu}\p{Lo}\d])/u;
const CHINESE_NUMBER = /^(第[一二三四五六七八九十\d]+[章节節]|[一二三四五六七八九十]+、)/;
const ENDS_LIKE_PROSE = /[.,;!。，；]["”)]?$/;
const FORMULA = /^[^(]*\w\)\w|[_=<>{}@←→≤≥∑∈]|:\/\//;

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}]/gu, "");
const isCapitals = (text: string): boolean =>
  /\p{Lu}{5}|\p{Lu}{2} \p{Lu}{3}|\p{Lu}{3} \p{Lu}{2}/u.test(text) && !/\p{Ll}{2}/u.test(text);

const isMostlyWords = (text: string): boolean =>
  (text.match(/\p{L}{3,}|\p{Lo}{2}/gu) ?? []).join("").length >= 0.35 * text.length;

function styleOf({ text, lines: [{ size, font }] }: Paragraph): Style {
  const depth = NUMBER.exec(text)?.[1].split(".").length ?? 0;
  return { size, depth, isCapitals: isCapitals(text), font };
}

/** Whether a paragraph reads and looks like a heading. `next` is what it would head. */
function isHeading(paragraph: Paragraph, next: Paragraph | undefined, body: BodyStyle): boolean {
  const { text, lines } = paragraph;
  const [{ size, font }] = lines;
  if (paragraph.role || paragraph.table || text.length > MAX_LENGTH || lines.length > MAX_LINES)
    return false;
  if (!next || BULLET.test(text) || FORMULA.test(text) || !isMostlyWords(text)) return false;
  const isLarge = size > 1.12 * body.size;
  const isNumbered = NUMBER.test(text) || CHINESE_NUMBER.test(text);
  const opensLikeTitle = /^["“]?[\p{Lu}\p{Lo}\d]|^\p{Ll}+\p{Lu}/u.test(text);
  if (ENDS_LIKE_PROSE.test(text) && !(isLarge && text.length < 40)) return false;
  if (size > 1.3 * body.size)
    return opensLikeTitle || (lines.length === 1 && /^\S{0,2}\p{L}{4}/u.test(text));
  if (
    !opensLikeTitle ||
    lines.length === MAX_LINES ||
    /^\p{Ll}+ /u.test(next.text) ||
    size < 0.85 * body.size
  )
    return false;
  if (lines.some(hasColumns) && !isNumbered) return false;
  const standsOut =
    font !== body.font && font !== next.lines[0].font && lines.every((line) => line.isUniform);
  if (isLarge || (standsOut && (size > 0.93 * body.size || isNumbered || isCapitals(text))))
    return true;
  // In the body's own type, as OCR and typewriters give it, a heading is short and over prose.
  const headsProse = next.text.length > 150 && !next.table && !/[:\d]$/.test(text);
  return (
    text.length < 70 && headsProse && (isNumbered || isCapitals(text) || /^abstract$/i.test(text))
  );
}

/** The level of each paragraph that the outline names. */
function levelsByOutline(paragraphs: Paragraph[], outline: OutlineEntry[]): Map<Paragraph, number> {
  const entries = new Map(
    outline.map(({ title, level, page }) => [`${page} ${lettersOf(title)}`, level]),
  );
  const levels = new Map<Paragraph, number>();
  for (const paragraph of entries.size > 0 ? paragraphs : []) {
    const { text, lines, table } = paragraph;
    if (table || text.length > MAX_LENGTH || lettersOf(text) === "") continue;
    const key = [text, text.replace(/^(\p{L}+ )?[\dA-Z][\d.]* /u, "")]
      .map((title) => `${lines[0].page} ${lettersOf(title)}`)
      .find((known) => entries.has(known));
    if (key) levels.set(paragraph, entries.get(key) as number);
    if (key) entries.delete(key);
  }
  return levels;
}

/** Whether a heading in the style `outer` takes one in the style `inner` as its subsection. */
function outranks(outer: Style, inner: Style): boolean {
  const ratio = outer.size / inner.size;
  if (outer.depth > 0 && inner.depth > 0 && ratio > 0.9 && ratio < 1.3)
    return outer.depth < inner.depth;
  if (Math.abs(ratio - 1) > 0.04) return ratio > 1;
  if (outer.isCapitals !== inner.isCapitals) return outer.isCapitals;
  return inner.depth > 1 || (outer.depth > 0 && inner.depth === 0 && outer.font !== inner.font);
}

/** Marks the headings, with levels from the outline, their numbers and their type. */
export function markHeadings(
  paragraphs: Paragraph[],
  body: BodyStyle,
  outline: OutlineEntry[],
): void {
  const declared = levelsByOutline(paragraphs, outline);
  const open: { style: Style; declared?: number }[] = [];
  for (const [at, paragraph] of paragraphs.entries()) {
    const level = declared.get(paragraph);
    if (!level && !isHeading(paragraph, paragraphs[at + 1], body)) continue;
    const style = styleOf(paragraph);
    const isParent = (outer: (typeof open)[number]): boolean =>
      level && outer.declared ? outer.declared < level : outranks(outer.style, style);
    // Only a title that comes before the outline can be above one of its entries.
    if (level) open.length = open.findLastIndex((outer) => outer.declared) + 1 || open.length;
    open.length = open.findLastIndex(isParent) + 1;
    open.push({ style, declared: level });
    paragraph.role = { kind: "heading", level: Math.min(open.length, MAX_LEVEL) };
  }
}
