import { isUpper } from "../characters.ts";
import type { Language } from "../languages/language.ts";
import type { Line, Page } from "./page.ts";

const MARKER =
  /^(?:[•◦▪▸►●○‣⁃・][ \t\u00a0]*|(?:([-*+·–])|\(?(\d{1,2})[.)]|\(?([a-z]|[ivx]{2,4})\))[ \t\u00a0]+)(?=\S)/;
const ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];
const AMOUNT = /^[$€£¥]?\.?\d/;
/** So many marked lines, of an inner list, may lie between two items of one list. */
const REACH = 8;

interface Item {
  readonly line: Line;
  readonly markup: number;
  readonly body: string;
  /** A bullet that is also a sign of arithmetic. */
  readonly sign?: string;
  /** Its number or letter. */
  readonly ordinal?: string;
}

function areConsecutive(first = "", second = ""): boolean {
  if (/\d/.test(first)) return +second === +first + 1 || (first === "1" && second === "1");
  const isNextLetter =
    first.length === 1 && second === String.fromCharCode(first.charCodeAt(0) + 1);
  return isNextLetter || (ROMAN.includes(first) && second === ROMAN[ROMAN.indexOf(first) + 1]);
}

/** Whether a marker says nothing, and may be left out of its sentence. */
function isMereMarker(items: readonly Item[], place: number, language: Language): boolean {
  const { sign, ordinal, body } = items[place];
  const before = items.slice(Math.max(0, place - REACH), place);
  const after = items.slice(place + 1, place + 1 + REACH);
  if (ordinal) {
    // Alone it may be a date, a rank or "(c)". In "1. Mai" and "2. Mai" it is one in a series too.
    const isOther = (other: Item): boolean =>
      !language.hasOrdinalStops ||
      other.body.split(" ", 1)[0] !== body.split(" ", 1)[0] ||
      language.starters.has(body.split(" ", 1)[0]);
    return (
      before.some((other) => areConsecutive(other.ordinal, ordinal) && isOther(other)) ||
      after.some((other) => areConsecutive(ordinal, other.ordinal) && isOther(other))
    );
  }
  if (sign === undefined || !"-+–".includes(sign)) return true;
  const others = [...before, ...after];
  // Lines of plus and of minus give what is for and against.
  if (others.some((other) => other.sign && [other.sign, sign].sort().join("") === "+-"))
    return false;
  return (
    !AMOUNT.test(body) || others.some((other) => other.sign === sign && !AMOUNT.test(other.body))
  );
}

/** Items of lists. A marker that may mean something, as in "- 5 degrees", stays in the item. */
export function findLists(page: Page): void {
  const items: Item[] = [];
  for (const line of page.lines) {
    const marker = !line.isTaken && !isUpper(line.first) && MARKER.exec(line.text);
    if (!marker) continue;
    const [{ length }, sign, number, letter] = marker;
    items.push({
      line,
      markup: length,
      body: line.text.slice(length),
      sign,
      ordinal: number ?? letter,
    });
  }
  if (items.length === 0) return;
  const isMere = items.map((_, place) => isMereMarker(items, place, page.language));
  // A wrapped sentence may put any number at the start of a line.
  const listed = items.filter(
    (item, place) => isMere[place] || item.sign || item.line.opensParagraph,
  );
  const markups = new Map(items.map((item, place) => [item, isMere[place] ? item.markup : 0]));
  for (const { line } of listed) line.isTaken = true;
  for (const item of listed) {
    const last = page.lastOfRun(item.line, (line) => page.below(line));
    page.take("item", item.line, last, markups.get(item));
  }
}
