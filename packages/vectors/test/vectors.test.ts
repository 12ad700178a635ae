import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { buildCorpus } from "@crestline/text";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  builtInVectors,
  dot,
  normalize,
  parseTable,
  serializeTable,
  WordVectors,
} from "../src/index.ts";

const table = await builtInVectors();
const cosine = (a, b) => dot(table.ofWord(a).vector, table.ofWord(b).vector);

test("the shipped table is the one that its card describes, and under 8 MB", () => {
  const read = (name) => readFileSync(new URL(`../../../models/vectors/${name}`, import.meta.url));
  const bytes = read("table.mjs");
  expect(JSON.parse(read("card.json")).files["table.mjs"]).toBe(
    createHash("sha256").update(bytes).digest("hex"),
  );
  expect(bytes.length).toBeLessThan(8e6);
});

test.each([
  ["car", "vehicle", "onion"],
  ["refund", "reimbursement", "mountain"],
  ["doctors", "physician", "bridge"],
  ["price", "cost", "tiger"],
])("%s is close to %s and far from %s", (word, close, far) => {
  expect(cosine(word, close)).toBeGreaterThan(0.4);
  expect(cosine(word, far)).toBeLessThan(0.25);
});

test("an unknown word is close only to itself, and a stop word weighs little", () => {
  expect(cosine("Zqxlorp", "zqxlorps")).toBeCloseTo(1);
  expect(Math.abs(cosine("zqxlorp", "zqxlorq"))).toBeLessThan(0.35);
  expect(table.ofWord("the").weight).toBeLessThan(table.ofWord("volcano").weight / 10);
  expect(table.ofWord("us")).not.toBe(table.ofWord("used"));
});

test("sentences are close by meaning, without a word in common", async () => {
  const sentences = [
    "The physician prescribed a drug.",
    "A doctor gave her medicine.",
    "Heavy snow closed the pass.",
  ];
  const vectors = table.over(await buildCorpus([{ sentences }]));
  const [a, b, c] = [0, 1, 2].map((sentence) => vectors.ofSentences(sentence));
  expect(dot(a, b)).toBeGreaterThan(dot(a, c) + 0.3);
  expect(vectors.matrix(2, (row) => [row, row + 1])).toEqual(Float32Array.of(...a, ...b));
});

test("a text's vector is the weighted sum of its first tokens' vectors", async () => {
  const words = fc.array(fc.constantFrom("the", "river", "rose", "1990", "zqx"), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(words, fc.integer({ min: 1, max: 12 }), async (text, maxTokens) => {
      const corpus = await buildCorpus([{ sentences: [text.join(" ")], language: "en" }]);
      const sum = new Float32Array(table.dimensions);
      for (const { vector, weight } of text.slice(0, maxTokens).map((word) => table.ofWord(word)))
        for (const [i, value] of vector.entries()) sum[i] += weight * value;
      expect(dot(table.over(corpus).ofSentences(0, 1, { maxTokens }), normalize(sum))).toBeCloseTo(
        1,
        5,
      );
    }),
  );
});

test("a stored table keeps directions and weights, and a later format is refused", async () => {
  const vector = Float32Array.of(0.3, -0.1, 0, 0.25, -0.3);
  const text = serializeTable("de", new Map([["größ", vector]]));
  const stored = (await WordVectors.of(parseTable(Buffer.from(text)))).ofTerm("größ");
  expect(stored.weight).toBeCloseTo(Math.hypot(...vector), 1);
  expect(dot(stored.vector, normalize(vector))).toBeGreaterThan(0.999);
  const later = text.replace('"format":1', '"format":2');
  expect(() => parseTable(Buffer.from(later))).toThrow(/Upgrade/);
});
