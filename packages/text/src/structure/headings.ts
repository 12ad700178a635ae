import { ENDS_IN_STOP, isLower, wordBefore } from "../characters.ts";
import { CAPTION } from "../languages/en/headings.ts";
import { JOINERS } from "../languages/en/sentences.ts";
import type { Line, Page } from "./page.ts";
import { sectionRole } from "./sections.ts";

const MAX_HEADING_LENGTH = 80;
/** Nobody wraps lines wider than this, so a short line above such a one is not part of it. */
const MIN_UNWRAPPED_LENGTH = 120;
const NUMBER = /^\d{1,2}(?:\.\d{1,2}){0,3}(?=\.? +\p{Lu})/u;
const BOLD = /^\*\*[^*]+\*\*$/;
/** A script without case, such as Chinese or Arabic, has none. */
const CAPITALS = /^[^\p{Ll}\p{Lo}]+$/u;
/** "Introduction ........ 3" */
const LEADER = /(?:\. ?){4}\s{0,4}\d{1,4}$/;

function leadsToProse(page: Page, line: Line): boolean {
  const next = page.lines[line.index + 1];
  if (next === undefined || isLower(next.first)) return false;
  if (next.isTaken) return true;
  return ENDS_IN_STOP.test(page.lastOfRun(next, (at) => page.below(at)).text.slice(-12));
}

/** A short line without a stop, above a paragraph or above another such line. */
function isHeading(page: Page, line: Line): boolean {
  const { text } = line;
  const below = page.below(line);
  if (!/^[\p{L}\d*]/u.test(text) || isLower(line.first)) return false;
  if (ENDS_IN_STOP.test(text.slice(-12)) || /[,;"”]$/.test(text)) return false;
  if (BOLD.test(text) || sectionRole(text, page.language))
    return line.opensParagraph || !below || !isLower(below.first);
  if (text.endsWith(":") || JOINERS.has(wordBefore(text, text.length))) return false;
  const isApart = below
    ? below.text.length > MIN_UNWRAPPED_LENGTH ||
      (line.opensParagraph &&
        (NUMBER.test(text) || CAPITALS.test(text) || 2 * text.length < below.text.length))
    : line.opensParagraph;
  return isApart && leadsToProse(page, line);
}

/** Headings, captions and contents that nothing marks but their shape. Only numbers give a level. */
export function findPlainHeadings(page: Page): void {
  const hasHeadings = page.has("heading");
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
      isHeading(page, line) &&
      (!hasHeadings || BOLD.test(text) || sectionRole(text, page.language) === "references")
    ) {
      const level = NUMBER.exec(text)?.[0].split(".").length;
      page.take("heading", line, line, 0, level ? { level } : {});
    }
  }
}
