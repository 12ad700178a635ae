import fc from "fast-check";
import { expect, test } from "vitest";
import { formatLocation, locate } from "../src/index.ts";

const verbatim = (text) => ({ text, source: { path: "a", format: "text", verbatim: true } });

test("a line is the same as by counting from the start, in whatever order it is asked for", () => {
  const run = fc
    .tuple(fc.constantFrom("a", "\n", "\r", "\r\n", "ab\r\n"), fc.nat(5000))
    .map(([unit, count]) => unit.repeat(count));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 6 }), fc.array(fc.nat()), (runs, places) => {
      const document = verbatim(runs.join(""));
      const ends = [...document.text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length);
      for (const place of [...places, 4095, 4096, 4097]) {
        const offset = place % (document.text.length + 1);
        expect(locate(document, offset).line).toBe(1 + ends.filter((end) => end <= offset).length);
      }
    }),
  );
});

test("a text that was replaced is counted anew", () => {
  const document = verbatim("\n".repeat(10_000));
  expect(locate(document, 9000).line).toBe(9001);
  document.text = "a".repeat(10_000);
  expect(locate(document, 9000).line).toBe(1);
});

test("a landmark holds from its offset to the next", () => {
  const landmarks = { unit: "page", offsets: [2, 5, 5, 9], numbers: [1, 2, 3, 7] };
  const document = { text: "", source: { path: "a", format: "pdf", landmarks } };
  const pages = [0, 2, 4, 5, 8, 9, 99].map((offset) => locate(document, offset).page);
  expect(pages).toEqual([undefined, 1, 1, 3, 3, 7, 7]);
});

test("a citation names the section, the speaker and time, and a record's title and link", () => {
  const structure = [
    { kind: "heading", level: 1, offset: 0, length: 5 },
    { kind: "turn", speaker: "Ann", time: "00:01:46", offset: 7, length: 4 },
  ];
  const source = {
    path: "a",
    format: "json",
    item: 2,
    title: "Berths",
    url: "https://example.org/2",
  };
  const document = { text: "Costs\n\nYes.\n\nLater.", structure, source };
  expect([7, 13].map((offset) => formatLocation(locate(document, offset)))).toEqual([
    'a, item 2, "Berths", section "Costs", Ann at 00:01:46, https://example.org/2',
    'a, item 2, "Berths", section "Costs", https://example.org/2',
  ]);
});
