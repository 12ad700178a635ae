// PDF.js joins glyphs into runs in a way that cannot be undone where they overlap or run from right
// to left, and does not tell their colour. For such a page, this follows its drawing operators and places each glyph.
import { type Box, isWhite, standsOn } from "./ink.ts";
import { RIGHT_TO_LEFT } from "./right-to-left.ts";
import { type Run, runOf } from "./runs.ts";

type Matrix = number[];

/** What `showText` draws: a glyph, or a step back in thousandths of the font size. */
type Shown = number | { unicode: string; width: number; isSpace: boolean };

/** An operator of PDF.js by its name, with its arguments. */
// biome-ignore lint/suspicious/noExplicitAny: each operator has arguments of its own
export type Operation = [name: string, args: any[]];

const MAX_ALIKE_IN_ROW = 200;
const IDENTITY = [1, 0, 0, 1, 0, 0];
const UNIT_SQUARE = [0, 0, 1, 1];
const EVERYWHERE = [-Infinity, -Infinity, Infinity, Infinity];
/** Text rendering modes. */
const [FILL, UNPAINTED] = [0, 3];
/** The accents that TeX draws as glyphs of their own, and the marks that they stand for. */
const ACCENTS = "´`¨ˆ˜¯˘˙˚˝ˇ¸˛^~";
const MARKS =
  "\u0301\u0300\u0308\u0302\u0303\u0304\u0306\u0307\u030a\u030b\u030c\u0327\u0328\u0302\u0303";
/** Ligatures and Arabic's positional forms. */
const PRESENTATION_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc]/g;

export const LOOSE_ACCENT = /[´`¨ˆ˜¯˘˙˚˝ˇ¸˛]$/;

function times([a, b, c, d, e, f]: Matrix, m: Matrix): Matrix {
  const point = (x: number, y: number): number[] => [x * m[0] + y * m[2], x * m[1] + y * m[3]];
  const [x, y] = point(e, f);
  return [...point(a, b), ...point(c, d), x + m[4], y + m[5]];
}

/** The upright box around a transformed one. */
function placed([left, bottom, right, top]: Box, [a, b, c, d, e, f]: Matrix): Box {
  const corners = [left, right].flatMap((x) => [bottom, top].map((y) => [x, y]));
  const xs = corners.map(([x, y]) => x * a + y * c + e);
  const ys = corners.map(([x, y]) => x * b + y * d + f);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export interface Glyph extends Run {
  isHidden?: boolean;
}

/**
 * Each glyph that the operations draw, by the text state of ISO 32000, section 9.4.
 * `unitOf` gives the unit of a font's widths, where that is not a thousandth of its size.
 */
export function glyphsOf(
  operations: Operation[],
  unitOf: (font: string) => number | undefined,
): Glyph[] {
  const glyphs: Glyph[] = [];
  const unseen = new Map<Glyph, Box>();
  const backdrops: Box[] = [];
  let state = {
    page: IDENTITY,
    font: "",
    size: 0,
    scale: 1,
    rise: 0,
    leading: 0,
    letter: 0,
    word: 0,
    isWhite: false,
    mode: FILL,
  };
  const saved: (typeof state)[] = [];
  let line = IDENTITY;
  let x = 0;
  const startLine = (matrix: Matrix): void => {
    [line, x] = [matrix, 0];
  };
  const move = (dx: number, dy: number): void => startLine(times([1, 0, 0, 1, dx, dy], line));
  const show = (shown: Shown[]): void => {
    const { font: fontName, size, scale, rise, letter, word } = state;
    const unit = unitOf(fontName) ?? 0.001;
    const matrix = times(line, state.page);
    const stretch = Math.hypot(matrix[0], matrix[1]) * scale;
    const height = Math.hypot(matrix[2], matrix[3]) * Math.abs(size);
    for (const glyph of shown) {
      if (typeof glyph === "number") {
        x -= (glyph * size * scale) / 1000;
        continue;
      }
      const advance = glyph.width * unit * size;
      // Letters that are spaced out a little are still one word.
      const width = (advance + (letter < 0.3 * size ? letter : 0)) * stretch;
      const transform = times([size * scale, 0, 0, size, x, rise], matrix);
      const str = glyph.unicode.replace(PRESENTATION_FORMS, (form) =>
        form.normalize("NFKC").trim(),
      );
      const run = runOf({ str: str.replace(/\p{Cf}/gu, ""), transform, width, height, fontName });
      glyphs.push(run);
      if (state.mode === UNPAINTED || (state.mode === FILL && state.isWhite))
        unseen.set(run, placed(UNIT_SQUARE, transform));
      x += (advance + letter + (glyph.isSpace ? word : 0)) * scale;
    }
  };
  for (const [name, args] of operations) {
    if (name === "save" || name === "paintFormXObjectBegin") saved.push({ ...state });
    if (name === "restore" || name === "paintFormXObjectEnd") state = saved.pop() ?? state;
    else if (name === "paintFormXObjectBegin") state.page = times(args[0] ?? IDENTITY, state.page);
    else if (name === "transform") state.page = times(args, state.page);
    else if (name === "beginText") startLine(IDENTITY);
    else if (name === "setTextMatrix") startLine(args[0]);
    else if (name === "moveText") move(args[0], args[1]);
    else if (name === "nextLine") move(0, -state.leading);
    else if (name === "setLeadingMoveText") {
      state.leading = -args[1];
      move(args[0], args[1]);
    } else if (name === "setLeading") state.leading = args[0];
    else if (name === "setFont") [state.font, state.size] = args;
    else if (name === "setCharSpacing") state.letter = args[0];
    else if (name === "setWordSpacing") state.word = args[0];
    else if (name === "setHScale") state.scale = args[0] / 100;
    else if (name === "setTextRise") state.rise = args[0];
    else if (name === "showText") show(args[0]);
    else if (name === "setTextRenderingMode") state.mode = args[0];
    else if (name.startsWith("setFill")) state.isWhite = isWhite(String(args?.[0]));
    else if (name === "constructPath") {
      const isBlank = args[0] === "endPath" || (state.isWhite && !/stroke/i.test(args[0]));
      if (!isBlank && args[2]) backdrops.push(placed(args[2], state.page));
    } else if (/^paint\w*Image(Mask)?(XObject)?$/.test(name))
      backdrops.push(placed(UNIT_SQUARE, state.page));
    else if (/^shadingFill|^paint.*(Group|Repeat)$/.test(name)) backdrops.push(EVERYWHERE);
  }
  for (const [glyph, box] of unseen) glyph.isHidden = !standsOn(backdrops, box);
  return glyphs;
}

/** Without the copies that make text look bold or give it a shadow. */
function withoutOverprints(glyphs: Run[]): Run[] {
  const drawn = new Map<string, Run[]>();
  return glyphs.filter((glyph) => {
    const { text, left, right, y, size } = glyph;
    const row = Math.round(y / size);
    const isCopy = (other: Run): boolean =>
      Math.abs(other.left - left) <= 0.4 * (right - left) && Math.abs(other.y - y) < 0.15 * size;
    if ([row, row - 1, row + 1].some((near) => drawn.get(text + near)?.some(isCopy))) return false;
    const alike = drawn.get(text + row) ?? [];
    if (alike.push(glyph) > MAX_ALIKE_IN_ROW) alike.shift();
    drawn.set(text + row, alike);
    return true;
  });
}

/** Puts each accent or vowel sign on the letter that it is drawn over. */
function withMarksJoined(glyphs: Run[]): Run[] {
  return glyphs.filter(({ text, left, right, y, size }, at) => {
    const isMark = /^\p{M}+$/u.test(text);
    const mark = isMark ? text : text.length === 1 && MARKS[ACCENTS.indexOf(text)];
    if (!mark) return true;
    const middle = (left + right) / 2;
    const slack = isMark ? 0.1 * size : 0;
    const distance = (base: Run): number => Math.abs((base.left + base.right) / 2 - middle);
    const [base] = glyphs
      .slice(Math.max(0, at - 3), at + 4)
      .filter((other) => /^\p{L}/u.test(other.text) && !ACCENTS.includes(other.text))
      .filter((other) => other.left - slack < middle && middle < other.right + slack)
      .filter((other) => Math.abs(other.y - y) < size)
      .sort((a, b) => distance(a) - distance(b));
    if (base) base.text = (base.text.replace("ı", "i") + mark).normalize();
    return !base;
  });
}

/** The words that glyphs spell. Letters that read from right to left stay apart. */
export function wordsOf(glyphs: Run[]): Run[] {
  const words: Run[] = [];
  for (const glyph of withMarksJoined(
    withoutOverprints(glyphs.filter(({ text }) => text.trim())),
  )) {
    const last = words.at(-1);
    const continues =
      last?.font === glyph.font &&
      last.size === glyph.size &&
      Math.abs(last.y - glyph.y) + Math.abs(last.right - glyph.left) < 0.1 * glyph.size &&
      !RIGHT_TO_LEFT.test(last.text[0] + glyph.text);
    if (continues) Object.assign(last, { text: last.text + glyph.text, right: glyph.right });
    else words.push(glyph);
  }
  return words;
}
