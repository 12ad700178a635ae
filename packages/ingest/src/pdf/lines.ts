import { subscript, superscript } from "../prose/notation.ts";
import { isRightToLeft, RIGHT_TO_LEFT, reordered } from "./right-to-left.ts";
import { commonest, type Run } from "./runs.ts";

/** A part of a line between wide gaps. */
export interface Segment {
  text: string;
  left: number;
  right: number;
}

/**
 * One printed line, in points. `y` grows upward. A page that reads from right to left is mirrored,
 * so `left` is always where reading starts.
 */
export interface Line extends Segment {
  page: number;
  y: number;
  size: number;
  /** The font of most of it. */
  font: string;
  /** No word of it is in another font. */
  isUniform: boolean;
  segments: Segment[];
}

/** Distances, as multiples of the font size. */
const SAME_LINE = 0.6;
const WORD_GAP = 0.14;
const TOUCHING = 0.5;
const SEGMENT_GAP = 0.9;
/** Of the line's font size: smaller text that is off the baseline is a superscript or a subscript. */
const SCRIPT_SIZE = 0.87;
/** In points. Lines are looked up in bands of this height. */
const BAND = 8;
const MAX_LINES_IN_BAND = 12;
/** Dots that lead the eye to a page number or an amount. */
const LEADER = /(?: ?[.·…]){5,} ?(?=\S{0,16}$)/;
/** What is set apart from its text without being a column: a bullet, or a number of a list or section. */
const MARKER =
  /^([^\p{L}\p{N}$€£¥]|\(?(\d{1,2}(\.\d+)*|[a-z]|[ivx]+)[.)\]]|\[\d+\]|\d{1,2}(\.\d\d?){0,3})$/iu;

interface Draft {
  runs: Run[];
  left: number;
  right: number;
  /** Its longest run. Superscripts do not speak for a line. */
  main: Run;
}

/** A large first letter takes the place of the line that it starts. */
function lowerDropCapital(run: Run, next?: Run): void {
  if (!next || run.size < 1.8 * next.size || !/^["“]?\p{Lu}$/u.test(run.text.trim())) return;
  if (Math.abs(next.left - run.right) > next.size || next.y <= run.y || next.y > run.y + run.size)
    return;
  const right = /^[AI]/.test(run.text) && /^\p{Lu}\p{Ll}/u.test(next.text) ? run.right : next.left;
  Object.assign(run, { text: run.text.trim(), y: next.y, size: next.size, font: next.font, right });
}

function areLevel(a: Run, b: Run): boolean {
  const [small, large] = a.size < b.size ? [a, b] : [b, a];
  // The superscript of a superscript is tiny, and far from the baseline.
  const isTiny =
    small.size < 0.6 * large.size && small.text.length < 3 && large.size < 3 * small.size;
  const reach = isTiny ? 0.85 * large.size : SAME_LINE * Math.min(large.size, 2.2 * small.size);
  return a.direction === b.direction && Math.abs(a.y - b.y) < reach;
}

/** Gathers runs into lines in the order drawn. A run that is drawn late joins the line it touches. */
function draftsOf(runs: Run[]): Draft[] {
  const drafts: Draft[] = [];
  const bands = new Map<number, Draft[]>();
  let current: Draft | undefined;
  for (const [at, run] of runs.entries()) {
    lowerDropCapital(run, runs[at + 1]);
    const isLevel = ({ main }: Draft): boolean => areLevel(run, main);
    const touches = (draft: Draft): boolean =>
      isLevel(draft) &&
      Math.max(run.left - draft.right, draft.left - run.right) < TOUCHING * run.size;
    const band = Math.round(run.y / BAND);
    if (!current || !touches(current)) {
      const near = [band, band - 1, band + 1].flatMap((key) => bands.get(key) ?? []);
      current = near.find(touches) ?? (current && isLevel(current) ? current : undefined);
    }
    if (current) {
      current.runs.push(run);
      current.left = Math.min(current.left, run.left);
      current.right = Math.max(current.right, run.right);
      if (run.text.length * run.size > current.main.text.length * current.main.size)
        current.main = run;
    } else {
      current = { runs: [run], left: run.left, right: run.right, main: run };
      drafts.push(current);
      bands.set(band, [...(bands.get(band) ?? []).slice(1 - MAX_LINES_IN_BAND), current]);
    }
  }
  return drafts;
}

/** Joins a line's runs, which are in order from the left. */
function segmentsOf(runs: Run[], { y, size }: Run): Segment[] {
  const segments: Segment[] = [];
  let before = "";
  for (const [at, run] of runs.entries()) {
    const { text, left, right } = run;
    const last = segments.at(-1);
    const gap = last ? (left - last.right) / size : Infinity;
    const space = (gap > WORD_GAP || run.followsSpace) && !before.endsWith(" ") ? " " : "";
    // Some programs raise an exponent without making it smaller.
    const isExponent =
      space === "" &&
      run.y - y > 0.25 * size &&
      /^\d [-−]?\d{1,3}$/.test(`${before.at(-1)} ${text.trim()}`);
    const shift = run.size < SCRIPT_SIZE * size || isExponent ? (run.y - y) / size : 0;
    const notate = shift > 0.15 ? superscript : shift < -0.08 ? subscript : undefined;
    // Some set a note's mark off from its sentence. An isotope's number touches what follows.
    const standsAlone = (runs[at + 1]?.left ?? Infinity) - right > WORD_GAP * size;
    const piece = RIGHT_TO_LEFT.test(text)
      ? reordered(text)
      : (notate?.(text, standsAlone && /[.,;:]$/.test(before) ? before : before + space) ?? text);
    if (!last || gap > SEGMENT_GAP) segments.push({ text: piece, left, right });
    else
      Object.assign(last, {
        text: piece.trim() === "" ? last.text + piece : last.text + space + piece,
        right: Math.max(last.right, right),
      });
    before = piece || before;
  }
  return segments;
}

function withLeaderAsGap(segment: Segment): Segment[] {
  const { text, left, right } = segment;
  const leader = text.length < 400 && LEADER.exec(text);
  if (!leader) return [segment];
  const after = text.slice(leader.index + leader[0].length);
  const letter = (right - left) / text.length;
  return [
    { text: text.slice(0, leader.index), left, right: left + letter * leader.index },
    { text: after, left: right - 2 * letter * after.length, right },
  ];
}

/** The part of a line that holds the given segments. */
export function lineWith(line: Omit<Line, keyof Segment | "segments">, segments: Segment[]): Line {
  const { page, y, size, font, isUniform } = line;
  const text = segments.map((segment) => segment.text).join(" ");
  const [left, right] = [segments[0].left, segments[segments.length - 1].right];
  return { text, left, right, page, y, size, font, isUniform, segments };
}

/** Whether a line has columns, and not just a bullet or a number before its text. */
export function hasColumns({ segments }: Line): boolean {
  return segments.length > (MARKER.test(segments[0].text) ? 2 : 1);
}

/** A page's lines, in the order drawn, and whether any of their text is printed over other text. */
export function linesOf(runs: Run[], page: number): { lines: Line[]; overlaps: boolean } {
  const isMirrored =
    runs.some(({ text }) => RIGHT_TO_LEFT.test(text)) &&
    isRightToLeft(runs.map(({ text }) => text).join(""));
  let overlaps = false;
  const lines = draftsOf(runs).flatMap(({ runs, main }) => {
    runs.sort((a, b) => a.left - b.left);
    overlaps ||= runs.some(({ left, y, text }, at) => {
      const { right = left, y: level, text: under } = runs[at - 1] ?? {};
      return (
        right - left > 0.15 * main.size &&
        Math.abs(y - level) < 0.15 * main.size &&
        under.includes(text[0])
      );
    });
    const segments = segmentsOf(runs, main)
      .flatMap(withLeaderAsGap)
      .map(({ text, left, right }) => {
        const read = RIGHT_TO_LEFT.test(text) ? reordered(text, isMirrored || undefined) : text;
        return {
          text: read.trim(),
          left: isMirrored ? -right : left,
          right: isMirrored ? -left : right,
        };
      })
      .filter(({ text }) => text !== "");
    if (isMirrored) segments.reverse();
    const font = commonest(runs, (run) => run.font);
    const isUniform = runs.every((run) => run.font === font || !/\p{L}{2}/u.test(run.text));
    const { y, size } = main;
    return segments.length > 0 ? [lineWith({ page, y, size, font, isUniform }, segments)] : [];
  });
  return { lines, overlaps };
}

/** How most of a document's text is set. */
export interface BodyStyle {
  size: number;
  font: string;
}

export function bodyStyleOf(lines: Line[]): BodyStyle {
  const prose = lines.filter((line) => !hasColumns(line));
  const sample = prose.length > 0 ? prose : lines;
  const size = commonest(sample, (line) => Math.round(4 * line.size) / 4);
  const sized = sample.filter((line) => Math.abs(line.size - size) <= 0.125);
  return { size, font: commonest(sized, (line) => line.font) };
}
