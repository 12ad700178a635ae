import { isLetterKind, kindOfUnit, SPACE, UNSPACED } from "./alphabet.ts";
import { segmentRun } from "./unspaced.ts";

type Span = [from: number, to: number];

/** Where each token of a sentence lies in it. */
export function tokenSpans(sentence: string): Span[] {
  const kindAt = (at: number): number => Math.min(kindOfUnit(sentence.charCodeAt(at)), SPACE + 1);
  const spans: Span[] = [];
  for (let end = 0; end < sentence.length; ) {
    const start = end;
    const kind = kindAt(start);
    while (end < sentence.length && kindAt(end) === kind) end++;
    if (kind === UNSPACED) {
      segmentRun(sentence.slice(start, end), (from, to) => spans.push([start + from, start + to]));
    } else if (isLetterKind(kind)) spans.push([start, end]);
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
