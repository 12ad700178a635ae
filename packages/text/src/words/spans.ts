import { SPACE } from "@crestline/kernels/words";
import { unitsOf } from "../window.ts";
import { kindOfUnit, UNSPACED } from "./alphabet.ts";
import { segmentRun } from "./unspaced.ts";

/** Where the first token of a text starts and ends, then the second, and so on. */
export function tokenBounds(text: string, units = unitsOf(text)): number[] {
  const { length } = text;
  const bounds: number[] = [];
  for (let at = 0; at < length; ) {
    const start = at;
    const kind = kindOfUnit(units[at++]);
    if (kind > SPACE) {
      while (at < length && kindOfUnit(units[at]) > SPACE) at++;
      bounds.push(start, at);
    } else if (kind === UNSPACED) {
      while (at < length && kindOfUnit(units[at]) === UNSPACED) at++;
      addSegments(text.slice(start, at), start, bounds);
    }
  }
  return bounds;
}

function addSegments(run: string, start: number, bounds: number[]): void {
  segmentRun(run, (from, to) => bounds.push(start + from, start + to));
}

/** Words as a budget counts them: what lies between two spaces is one, unless its script has none. */
export function countWords(text: string, bounds: readonly number[] = tokenBounds(text)): number {
  let words = 0;
  for (let at = 0, next = 0; at < text.length; at++) {
    const start = at;
    while (at < text.length && kindOfUnit(text.charCodeAt(at)) !== SPACE) at++;
    if (at === start) continue;
    const first = next;
    let isSegmented = false;
    for (; next < bounds.length && bounds[next] < at; next += 2)
      isSegmented ||= kindOfUnit(text.charCodeAt(bounds[next])) === UNSPACED;
    words += isSegmented ? (next - first) / 2 : 1;
  }
  return words;
}
