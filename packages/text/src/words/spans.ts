import { kindOfUnit, UNSPACED, wordEnd } from "./alphabet.ts";
import { segmentRun } from "./unspaced.ts";

type Span = [from: number, to: number];

function addSegments(run: string, start: number, spans: Span[]): void {
  segmentRun(run, (from, to) => spans.push([start + from, start + to]));
}

/** Where each token of a sentence lies in it. */
export function tokenSpans(sentence: string): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < sentence.length; ) {
    let end = wordEnd(sentence, start);
    if (end > start) spans.push([start, end]);
    else {
      while (end < sentence.length && kindOfUnit(sentence.charCodeAt(end)) === UNSPACED) end++;
      if (end > start) addSegments(sentence.slice(start, end), start, spans);
    }
    start = Math.max(end, start + 1);
  }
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
