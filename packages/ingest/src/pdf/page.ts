import { setImmediate as nextTurn } from "node:timers/promises";
import { type getDocumentProxy, getResolvedPDFJS } from "unpdf";
import type { Allowance } from "../allowance.ts";
import { overLimit } from "../limits.ts";
import { inColumnOrder, withoutLineNumbers } from "./columns.ts";
import { withAnswers } from "./forms.ts";
import { type Glyph, glyphsOf, LOOSE_ACCENT, type Operation, wordsOf } from "./glyphs.ts";
import { type Line, linesOf } from "./lines.ts";
import { RIGHT_TO_LEFT } from "./right-to-left.ts";
import { type Run, runOf, type TextItem, withoutStamps } from "./runs.ts";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Page = Awaited<ReturnType<Pdf["getPage"]>>;

/** On one page. A page of the smallest print has a tenth as many letters. */
const MAX_RUNS = 200_000;
/** In points. */
const MIN_SIZE = 0.9;

// PDF.js calls this to hand over a font, and it came with Node 21.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, "transferToFixedLength", {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length = this.byteLength): ArrayBuffer {
      const copy = new Uint8Array(length);
      copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
      return copy.buffer;
    },
  });
}

/** Text that lies off its page, or is too small to read, was hidden there. */
function isVisible({ left, right, y, size, direction }: Run, { view, userUnit }: Page): boolean {
  const isOnPage = right > view[0] && left < view[2] && y > view[1] - size && y < view[3];
  return (isOnPage || direction !== 0) && (size === 0 || size * userUnit >= MIN_SIZE);
}

async function runsOf(page: Page, allowance: Allowance): Promise<Run[]> {
  const runs: Run[] = [];
  let followsSpace = false;
  const reader = page.streamTextContent().getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const items: TextItem[] = chunk.value.items;
    allowance.spend("elements", items.length);
    if (runs.length > MAX_RUNS) {
      throw overLimit(
        `A page has more than the limit of ${MAX_RUNS} pieces of text.`,
        "Save it as plain text.",
      );
    }
    for (const item of items) {
      if (item.str.trim() !== "") {
        const run = runOf(item);
        // PDF.js also puts a space for a jump along the line, to a run that fills a gap.
        run.followsSpace = followsSpace && run.left - (runs.at(-1)?.right ?? 0) < run.size;
        runs.push(run);
      }
      if (item.str !== "") followsSpace = item.str.trim() === "";
    }
  }
  return runs;
}

async function operationsOf(page: Page): Promise<Operation[]> {
  const { AnnotationMode, OPS } = await getResolvedPDFJS();
  const names = new Map(Object.entries(OPS).map(([name, code]) => [code, name]));
  const { fnArray, argsArray } = await page.getOperatorList({
    annotationMode: AnnotationMode.DISABLE,
  });
  // A path's first argument is the operator that paints it.
  return fnArray.map((code, at) => [
    names.get(code) ?? "",
    code === OPS.constructPath ? argsArray[at].with(0, names.get(argsArray[at][0])) : argsArray[at],
  ]);
}

export async function showsPicture(page: Page): Promise<boolean> {
  return (await operationsOf(page)).some(([name]) => /^paint(Inline)?Image/.test(name));
}

const lettersIn = (runs: Run[]): number =>
  runs.reduce((sum, { text }) => sum + text.replaceAll(" ", "").length, 0);

/** A page's single glyphs, unless these cannot all be placed. */
async function glyphsOn(page: Page, runs: Run[]): Promise<Glyph[] | undefined> {
  if (lettersIn(runs) > MAX_RUNS) return undefined;
  const operations = await operationsOf(page).catch(() => []);
  // The fonts arrive by messages of their own.
  await nextTurn();
  const names = new Set(operations.flatMap(([name, args]) => (name === "setFont" ? args[0] : [])));
  const units = new Map<string, number>();
  for (const name of names) {
    const font = page.commonObjs.has(name) && page.commonObjs.get(name);
    if (!font || font.vertical) return undefined;
    units.set(name, font.fontMatrix?.[0]);
  }
  const glyphs = glyphsOf(operations, (name) => units.get(name));
  return lettersIn(glyphs) < 0.95 * lettersIn(runs) ? undefined : glyphs;
}

/** The lines of a page, in the order of reading. */
export async function readPage(
  page: Page,
  allowance: Allowance,
  mayHideText: boolean,
): Promise<Line[]> {
  const runs = await runsOf(page, allowance);
  const annotations = await page.getAnnotations();
  const layOut = (drawn: Run[]) => {
    const printed = withoutStamps(drawn.filter((run) => isVisible(run, page)));
    return linesOf(withAnswers(printed, annotations), page.pageNumber);
  };
  let { lines, overlaps } = layOut(runs);
  const isGarbled =
    overlaps || runs.some(({ text }) => RIGHT_TO_LEFT.test(text) || LOOSE_ACCENT.test(text));
  const glyphs = isGarbled || mayHideText ? await glyphsOn(page, runs) : undefined;
  if (glyphs && (isGarbled || glyphs.some(({ isHidden, text }) => isHidden && text.trim())))
    ({ lines } = layOut(wordsOf(glyphs.filter(({ isHidden }) => !isHidden))));
  page.cleanup();
  return inColumnOrder(withoutLineNumbers(lines));
}
