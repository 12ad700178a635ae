import { ENDS_IN_STOP, isLower, wordBefore } from "../characters.ts";
import { CAPTION } from "../languages/en/headings.ts";
import { JOINERS } from "../languages/en/sentences.ts";
import type { Line, Page } from "./page.ts";
import { sectionRole } from "./sections.ts";

const MAX_HEADING_LENGTH = 80;
/** Nobody wraps lines wider than this, so a short line above such a one is not part of it. */
const MIN_UNWRAPPED_LENGTH = 120;
const NUMBER = /^\d{1,2}(?:\.\d{1,2}){0,3}(?=\.? +\p{Lu})/u;
/** Below any that a number gives. */
const PATTERN_LEVEL = 5;
const BOLD = /^\*\*[^*]+\*\*$/;
/** A script without case, such as Chinese or Arabic, has none. */
const CAPITALS = /^[^\p{Ll}\p{Lo}]+$/u;
/** "Introduction ........ 3" */
const LEADER = /(?:\. ?){4}\s{0,4}\d{1,4}$/;

function leadsToProse(page: Page, line: Line): boolean {
  const next = page.lines[line.index + 1];
  if (next === undefined || isLower(next.text.charCodeAt(0))) return false;
  if (next.isTaken) return true;
  return ENDS_IN_STOP.test(page.lastOfRun(next, (at) => page.below(at)).text.slice(-12));
}

/** A short line without a stop, above a paragraph or above another such line. */
function isHeading(page: Page, line: Line): boolean {
  const { text } = line;
  const below = page.below(line);
  if (!/^[\p{L}\d*]/u.test(text) || isLower(text.charCodeAt(0))) return false;
  if (ENDS_IN_STOP.test(text.slice(-12)) || /[,;"”]$/.test(text)) return false;
  if (BOLD.test(text) || sectionRole(text, page.language))
    return line.opensParagraph || !below || !isLower(below.text.charCodeAt(0));
  if (text.endsWith(":") || JOINERS.has(wordBefore(text, text.length))) return false;
  const isApart = below
    ? below.text.length > MIN_UNWRAPPED_LENGTH ||
      (line.opensParagraph &&
        (NUMBER.test(text) || CAPITALS.test(text) || 2 * text.length < below.text.length))
    : line.opensParagraph;
  return isApart && leadsToProse(page, line);
}

/**
 * The levels that numbers give, or that a pattern does: if "Sales" comes right under both "North" and
 * "South", the headings that recur are subsections of those that do not.
 */
function levelsOf(headings: readonly Line[]): (number | undefined)[] {
  const counts = new Map<string, number>();
  for (const { text } of headings) counts.set(text, (counts.get(text) ?? 0) + 1);
  const recurs = (line?: Line): boolean => (counts.get(line?.text ?? "") ?? 0) > 1;
  const parents = headings.filter(
    (line, at) =>
      !recurs(line) && recurs(headings[at + 1]) && headings[at + 1].index === line.index + 1,
  );
  return headings.map(
    (line) =>
      NUMBER.exec(line.text)?.[0].split(".").length ??
      (parents.length > 1 ? PATTERN_LEVEL + Number(recurs(line)) : undefined),
  );
}

/** Headings, captions and contents that nothing marks but their shape. */
export function findPlainHeadings(page: Page): void {
  const hasHeadings = page.has("heading");
  const headings: Line[] = [];
  // From the bottom up, so that a heading may lead to another.
  for (let index = page.lines.length - 1; index >= 0; index--) {
    const line = page.lines[index];
    const { text } = line;
    if (line.isTaken) continue;
    if (line.opensParagraph && CAPTION.test(text)) {
      page.take(
        "caption",
        line,
        page.lastOfRun(line, (at) => page.below(at)),
      );
    } else if (
      text.length <= 2 * MAX_HEADING_LENGTH &&
      text[text.length - 1] <= "9" &&
      LEADER.test(text.slice(-20))
    ) {
      page.take("contents", line, line);
    } else if (
      text.length <= MAX_HEADING_LENGTH &&
      (!hasHeadings || BOLD.test(text) || sectionRole(text, page.language) === "references") &&
      isHeading(page, line)
    ) {
      line.isTaken = true;
      headings.push(line);
    }
  }
  for (const [at, level] of levelsOf(headings.reverse()).entries())
    page.take("heading", headings[at], headings[at], 0, level ? { level } : {});
}
