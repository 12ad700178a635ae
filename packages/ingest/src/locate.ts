import { type Block, isMessage } from "@crestline/foundation";
import type { Location, SourceDocument } from "./source.ts";

/** Lines are counted in strides of this many characters, each of them once. */
const STRIDE = 2 ** 12;
const MAX_NAME_LENGTH = 80;

/** For each long text that was cited, the line ends before each stride that has been counted. */
const counted = new WeakMap<SourceDocument, { text: string; endsBefore: number[] }>();

/** How many line ends are completed after `from`, up to and including `to`. */
function lineEndsBetween(text: string, from: number, to: number): number {
  // One more character shows whether a last `\r` is half of `\r\n`.
  const part = text.slice(from, to + 1);
  const lineEnd = /\r\n?|\n/g;
  let count = 0;
  while (lineEnd.test(part) && lineEnd.lastIndex <= to - from) count++;
  return count;
}

function lineEndsBefore(document: SourceDocument, offset: number): number {
  const { text } = document;
  const stride = Math.floor(Math.min(offset, text.length) / STRIDE);
  if (!(stride > 0)) return lineEndsBetween(text, 0, offset);
  const known = counted.get(document);
  const endsBefore = known?.text === text ? known.endsBefore : [0];
  counted.set(document, { text, endsBefore });
  for (let last = endsBefore.length - 1; last < stride; last++) {
    endsBefore.push(endsBefore[last] + lineEndsBetween(text, last * STRIDE, (last + 1) * STRIDE));
  }
  return endsBefore[stride] + lineEndsBetween(text, stride * STRIDE, offset);
}

/** The index of the last of `count` ascending offsets that is at or before `offset`, or -1. */
function lastUpTo(offset: number, count: number, offsetAt: (index: number) => number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (offsetAt(middle) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

function blockUpTo(offset: number, blocks: readonly Block[]): Block | undefined {
  return blocks[lastUpTo(offset, blocks.length, (index) => blocks[index].offset)];
}

const headingsOf = new WeakMap<readonly Block[], Block[]>();

/** The section and the turn that `offset` is in. A document's own title names no section. */
function placeInStructure({ text, title, structure }: SourceDocument, offset: number) {
  if (!structure) return {};
  const headings = headingsOf.get(structure) ?? structure.filter(({ kind }) => kind === "heading");
  headingsOf.set(structure, headings);
  const block = blockUpTo(offset, structure);
  const heading = isMessage(block) ? undefined : blockUpTo(offset, headings);
  const section = heading && text.slice(heading.offset, heading.offset + heading.length);
  const { speaker, time } = block && offset < block.offset + block.length ? block : ({} as Block);
  return {
    ...(section && section !== title && !/^Slide \d+$/.test(section) && { section }),
    ...(speaker && { speaker }),
    ...(time && { time }),
  };
}

/** Where in the original file the character at `offset` of `document.text` stands. */
export function locate(document: SourceDocument, offset: number): Location {
  const { format: _, verbatim, landmarks, ...place } = document.source;
  const location: Location = { ...place, ...placeInStructure(document, offset) };
  if (verbatim) location.line = (place.line ?? 1) + lineEndsBefore(document, offset);
  else if (landmarks) {
    const { unit, offsets, numbers } = landmarks;
    const number = numbers[lastUpTo(offset, offsets.length, (index) => offsets[index])];
    if (number) location[unit] = number;
  }
  return location;
}

/** On one line, and cut short if it would swamp a citation. */
function shortened(name: string): string {
  const letters = [...name.slice(0, 4 * MAX_NAME_LENGTH).replace(/\s+/g, " ")];
  if (letters.length <= MAX_NAME_LENGTH) return letters.join("");
  return `${letters
    .slice(0, MAX_NAME_LENGTH - 1)
    .join("")
    .trimEnd()}…`;
}

/**
 * `notes.txt:12`, `report.pdf, page 3, section "Costs"`, `call.vtt:40, Ann at 00:01:46` or
 * `survey.xlsx, sheet "May", row 7`.
 */
export function formatLocation(location: Location): string {
  const { path, line, sheet, title, section, speaker, time, url } = location;
  const parts = [line === undefined ? path : `${path}:${line}`];
  if (sheet !== undefined) parts.push(`sheet "${sheet}"`);
  for (const unit of ["page", "slide", "row", "item", "paragraph"] as const) {
    if (location[unit] !== undefined) parts.push(`${unit} ${location[unit]}`);
  }
  if (title) parts.push(`"${shortened(title)}"`);
  if (section) parts.push(`section "${shortened(section)}"`);
  if (speaker || time)
    parts.push([speaker && shortened(speaker), time].filter(Boolean).join(" at "));
  if (url) parts.push(url);
  return parts.join(", ");
}
