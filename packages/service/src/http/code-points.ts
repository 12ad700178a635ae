import { CrestlineError, type Document, describeValue } from "@crestline/foundation";

/** For a text, how many code points lie before an offset in UTF-16 units. */
function codePointCounter(text: string): (offset: number) => number {
  const pairs = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, pairs.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (pairs[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return offset - low;
  };
}

/** Gives what changes every passage of a result from UTF-16 units to code points, in place. */
export function codePointConverter(documents: readonly Document[]): (result: unknown) => void {
  const counters = new Map<string, (offset: number) => number>();
  for (const { id, text } of documents) {
    if (counters.has(id)) {
      const problem = `Offsets in code points need distinct ids, and ${describeValue(id)} is repeated.`;
      throw new CrestlineError("invalid-document", problem, "Give each document its own id.");
    }
    counters.set(id, codePointCounter(text));
  }
  const seen = new Set<object>();
  return function convert(value): void {
    if (typeof value !== "object" || value === null || seen.has(value)) return;
    seen.add(value);
    const { documentId, offset, length } = Object(value);
    const before = typeof offset === "number" && counters.get(documentId);
    if (before)
      Object.assign(value, {
        offset: before(offset),
        length: before(offset + length) - before(offset),
      });
    for (const part of Object.values(value)) convert(part);
  };
}
