import type { Line, Page } from "./page.ts";

const MARKUP = [..."`~#-=*_!"].map((character) => character.charCodeAt(0));
const FENCE = /^(?:```+|~~~+)(?=[^`'"]*$)/;
/** Markdown marks a heading with "#". Wikis and AsciiDoc use "=". */
const HASHES = /^(#{1,6}|={2,6})[ \t]+(?=[^\s=])/;
const CLOSING_MARKUP = /(?: #{1,6}| ={2,6}| \{#[\w-]{1,80}\})$/;
const RULE = /^(?:[-=*_~] {0,3}){3,200}$/;
const UNDERLINE = /^(?:=+|-+|~+)$/;
const IMAGE = /^!\[[^\]]*\]\([^)]*\)$/;
const MAX_UNDERLINED_LENGTH = 100;

/** A fence that names a language opens a listing, so one that was never closed does no harm. */
function findCode(page: Page, fences: readonly Line[]): void {
  let opening: Line | undefined;
  for (const line of fences) {
    if (opening && FENCE.exec(opening.text)?.[0] === line.text) {
      const inner = page.lines.slice(opening.index + 1, line.index);
      if (inner.length > 0 && !inner.some(({ isTaken }) => isTaken)) {
        page.take("code", inner[0], inner[inner.length - 1]);
      }
      opening = undefined;
    } else if (opening === undefined || opening.text[0] === line.text[0]) opening = line;
  }
  for (const line of fences) if (!line.isTaken) page.take("label", line, line);
}

function takeHeading(page: Page, line: Line, hashes: RegExpExecArray): void {
  const start = line.start + hashes[0].length;
  const end = Math.max(start, line.end - (CLOSING_MARKUP.exec(line.text)?.[0].length ?? 0));
  line.isTaken = true;
  page.add("label", line.start, start);
  page.add("heading", start, end, { level: hashes[1].length });
  page.add("label", end, line.end);
}

/** The title that a rule underlines. Tildes must span it, as in reStructuredText, or they are a fence. */
function titleAbove(page: Page, { text, index, opensParagraph }: Line): Line | undefined {
  const above = opensParagraph || !UNDERLINE.test(text) ? undefined : page.lines[index - 1];
  const isTitle =
    above?.opensParagraph &&
    !above.isTaken &&
    above.text.length <= (text[0] === "~" ? text.length : MAX_UNDERLINED_LENGTH) &&
    !above.text.endsWith(".");
  return isTitle ? above : undefined;
}

function takeRule(page: Page, rule: Line): void {
  const title = titleAbove(page, rule);
  if (title) page.take("heading", title, title, 0, { level: "=-~".indexOf(rule.text[0]) + 1 });
  page.take("label", rule, rule);
}

/** Fenced code, headings, rules and pictures. */
export function findMarkdown(page: Page): void {
  const marked = page.lines.filter((line) => !line.isTaken && MARKUP.includes(line.first));
  if (marked.length === 0) return;
  findCode(
    page,
    marked.filter((line) => FENCE.test(line.text) && !titleAbove(page, line)),
  );
  // A reader has found the headings already, so a "#" that it left is text.
  const hasHeadings = page.has("heading");
  for (const line of marked) {
    if (line.isTaken) continue;
    const hashes = !hasHeadings && HASHES.exec(line.text);
    // "# of units: 5"
    if (hashes && !line.text.startsWith("# of ")) takeHeading(page, line, hashes);
    else if (RULE.test(line.text)) takeRule(page, line);
    else if (IMAGE.test(line.text)) page.take("figure", line, line);
  }
}
