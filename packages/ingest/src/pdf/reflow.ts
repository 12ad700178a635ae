import type { Gap, TextBuilder } from "../prose/text-builder.ts";
import { Hyphens } from "./hyphens.ts";
import { bodySize, type Line } from "./lines.ts";

const BULLET = /^[•◦▪■●○‣\uf000-\uf0ff]\s*/;
const LIST_MARK = /^([-–*]|\(?\d{1,2}[.)]|\(?[a-z]\))\s/;
const CONTENTS_ENTRY = /(\. ?){5}\s*(\d+|[ivx]+)$/;
const SENTENCE_END = /[.!?:。！？]["'”’)\]]?$/;
const UNSPACED_SCRIPT = /[\u0e00-\u0e7f\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;
/** How many lines before and after show where the column ends. */
const NEIGHBOURS = 5;
const SMALL_PRINT = 0.93;
const MOST_NOTE_LINES = 40;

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
  for (const other of lines.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)) {
    if (other.left < line.right && other.right > edge) edge = other.right;
  }
  const letters = UNSPACED_SCRIPT.test(next.text[0]) ? 1 : `${next.text} `.indexOf(" ");
  const letterWidth = (next.right - next.left) / next.text.length;
  return line.right + (1.3 * letters + 2) * letterWidth < edge;
}

function endsBlock(lines: Line[], at: number, leading: number): boolean {
  const [line, next] = [lines[at], lines[at + 1]];
  if (BULLET.test(next.text) || Math.abs(line.size - next.size) > 0.1 * line.size) return true;
  const endsSentence = SENTENCE_END.test(line.text.slice(-2));
  const isIndented = next.left > line.left + 0.8 * line.size && next.left < line.right;
  if (endsSentence && (isIndented || LIST_MARK.test(next.text))) return true;
  const runsOn = !endsSentence && /^\p{Ll}/u.test(next.text);
  const step = line.page === next.page ? (line.y - next.y) / line.size : 0;
  if (step > 1.25 * leading && !(runsOn && step < 2.6)) return true;
  return !runsOn && (line.text.includes("\t") || next.text.includes("\t") || endsEarly(lines, at));
}

/** The small print after line `at`, if its sentence goes on in the next column or on the next page. */
function notesAfter(lines: Line[], at: number): Line[] {
  const { text, page, size, y } = lines[at];
  const isSmall = (line: Line): boolean => line.page === page && line.size < SMALL_PRINT * size;
  if (!isSmall(lines[at + 1] ?? lines[at]) || SENTENCE_END.test(text.slice(-2))) return [];
  const following = lines.slice(at + 1, at + 1 + MOST_NOTE_LINES);
  const next = following.find((line) => !isSmall(line));
  const resumes = next && Math.abs(next.size - size) < 0.1 && (next.page > page || next.y > y);
  return resumes ? following.slice(0, following.indexOf(next)) : [];
}

/** Footnotes that would cut a sentence in two go last. What follows a heading is not one. */
function withNotesLast(lines: Line[]): Line[] {
  const largest = 1.05 * bodySize(lines);
  const notes = new Set(
    lines.flatMap(({ size }, at) => (size > largest ? [] : notesAfter(lines, at))),
  );
  return [...lines.filter((line) => !notes.has(line)), ...notes];
}

/** Writes printed lines as paragraphs, across columns and pages, with broken words mended. */
export function reflow(builder: TextBuilder, printed: Line[]): void {
  const lines = withNotesLast(printed.filter(({ text }) => !CONTENTS_ENTRY.test(text.slice(-30))));
  const leading = usualLeading(lines);
  const hyphens = new Hyphens(lines);
  for (const [at, line] of lines.entries()) {
    let text = line.text.trim();
    let gap: Gap = "block";
    const next = lines[at + 1]?.text;
    if (next !== undefined && !endsBlock(lines, at, leading)) {
      const joined = hyphens.join(text, next);
      const isUnspaced = UNSPACED_SCRIPT.test(text.slice(-1)) && UNSPACED_SCRIPT.test(next[0]);
      gap = joined !== undefined || isUnspaced ? "none" : "word";
      text = joined ?? text;
    }
    builder.add(text, line.page);
    builder.separate(gap);
  }
}
