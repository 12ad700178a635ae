import { classify, KINDS, UNSPACED } from "./alphabet.ts";
import { segmentRun } from "./unspaced.ts";

/** Where each token of a sentence lies in it, for the few sentences whose words must be shown. */
export function tokenSpans(sentence: string): [from: number, to: number][] {
  const kindAt = (at: number): number => {
    const code = sentence.charCodeAt(at);
    return Math.min(KINDS[code] || classify(code), UNSPACED + 1);
  };
  const spans: [number, number][] = [];
  for (let end = 0; end < sentence.length; ) {
    const start = end;
    const kind = kindAt(start);
    while (end < sentence.length && kindAt(end) === kind) end++;
    if (kind > UNSPACED) spans.push([start, end]);
    if (kind === UNSPACED)
      segmentRun(sentence.slice(start, end), (from, to) => spans.push([start + from, start + to]));
  }
  return spans;
}

/** Words as a budget counts them: between spaces, or one by one in a script that has none. */
export function countWords(text: string): number {
  const isUnspaced = (unit: string): boolean =>
    unit >= "\u0e00" && classify(unit.charCodeAt(0)) === UNSPACED;
  const wordsIn = (chunk: string): number =>
    [...chunk].some(isUnspaced) ? tokenSpans(chunk).length : 1;
  return (text.match(/\S+/g) ?? []).reduce((sum, chunk) => sum + wordsIn(chunk), 0);
}
