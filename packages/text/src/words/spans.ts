import { kindOfUnit, UNSPACED, wordEnd } from "./alphabet.ts";
import { segmentRun } from "./unspaced.ts";

type Span = [from: number, to: number];

/** Tells where each token of a sentence lies in it. */
export function visitTokens(sentence: string, visit: (from: number, to: number) => void): void {
  for (let next = 0; next < sentence.length; ) {
    const start = next;
    let end = wordEnd(sentence, start);
    if (end > start) visit(start, end);
    else {
      while (end < sentence.length && kindOfUnit(sentence.charCodeAt(end)) === UNSPACED) end++;
      if (end > start) visitSegments(sentence.slice(start, end), start, visit);
    }
    next = Math.max(end, start + 1);
  }
}

function visitSegments(
  run: string,
  start: number,
  visit: (from: number, to: number) => void,
): void {
  segmentRun(run, (from, to) => visit(start + from, start + to));
}

export function tokenSpans(sentence: string): Span[] {
  const spans: Span[] = [];
  visitTokens(sentence, (from, to) => spans.push([from, to]));
  return spans;
}

/** Words as a budget counts them: what lies between two spaces is one, unless its script has none. */
export function countWords(text: string, spans: readonly Span[] = tokenSpans(text)): number {
  let words = 0;
  let token = 0;
  for (const { index, 0: chunk } of text.matchAll(/\S+/g)) {
    const first = token;
    let isSegmented = false;
    for (; token < spans.length && spans[token][0] < index + chunk.length; token++) {
      isSegmented ||= kindOfUnit(text.charCodeAt(spans[token][0])) === UNSPACED;
    }
    words += isSegmented ? token - first : 1;
  }
  return words;
}
