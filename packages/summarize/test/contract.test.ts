import { buildCorpus } from "@crestline/text";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { fragmentTest } from "../src/annotate/fragments.ts";
import { analyze, summarize } from "../src/index.ts";
import { needsEncoder } from "../src/methods/registry.ts";
import { OPTIONS } from "../src/options/declaration.ts";
import { runOn } from "../src/run.ts";
import { flood } from "./flood.ts";

const word = fc.constantFrom(
  ..."the a of he but river flood levee mayor homes rain 300 not 🙂".split(" "),
);
const sentence = fc
  .tuple(
    fc.constantFrom("The", "He", '"We'),
    fc.array(word, { maxLength: 12 }),
    fc.constantFrom(". ", "! ", "\n\n", '." ', ".\n"),
  )
  .map(([opener, words, end]) => [opener, ...words].join(" ") + end);
const documents = fc.array(
  fc.array(sentence, { maxLength: 8 }).map((sentences) => sentences.join("")),
  { maxLength: 5 },
);
const oneLine = (text) => text.replace(/\s+/g, " ");

/** The methods that need no download. */
const METHODS = OPTIONS.method.schema.enum.filter((name) => !needsEncoder(name));

describe.each(METHODS)("%s", (method) => {
  const check = (max, holds) =>
    fc.assert(fc.asyncProperty(documents, fc.integer({ min: 1, max }), holds));

  test("stays within a budget of words, characters or tokens", () =>
    check(60, async (texts, size) => {
      const cut = async (options) =>
        (await summarize(texts, { method, language: "en", ...options })).text;
      expect((await cut({ words: size })).match(/\S+/g)?.length ?? 0).toBeLessThanOrEqual(size);
      expect((await cut({ characters: 4 * size })).length).toBeLessThanOrEqual(4 * size);
      expect(countTokens(await cut({ tokens: size }))).toBeLessThanOrEqual(size);
      const superadditive = (text) => text.length ** 1.2 / 9;
      expect(
        superadditive(await cut({ tokens: size, countTokens: superadditive })),
      ).toBeLessThanOrEqual(size);
    }));

  test("gives as many distinct sentences as were asked for, each slicing back", () =>
    check(30, async (texts, count) => {
      const corpus = await analyze(texts);
      const distinct = new Set([...corpus.sentences()].map(({ text }) => oneLine(text)));
      const summary = await corpus.summarize({ method, sentences: count });
      const lines = summary.sentences.map(({ text }) => oneLine(text));
      expect([lines.length, new Set(lines).size]).toEqual(
        Array(2).fill(Math.min(count, distinct.size)),
      );
      expect(summary.text).toBe(lines.join("\n"));
      for (const { text, documentId, offset, length, score } of summary.sentences) {
        expect(texts[documentId].slice(offset, offset + length)).toBe(text);
        expect(Number.isFinite(score)).toBe(true);
      }
    }));

  test("in rank order, scores never rise", () =>
    check(30, async (texts, size) => {
      const corpus = await analyze(texts, { method, order: "rank" });
      for (const budget of [{ sentences: size }, { words: 3 * size }, { characters: 15 * size }]) {
        const scores = (await corpus.summarize(budget)).sentences.map(({ score }) => score);
        expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      }
    }));

  test("is empty only when no whole sentence fits, and a ratio never is", () =>
    check(12, async (texts, words) => {
      const corpus = await analyze(texts, { method, language: "en" });
      const lengths = [...corpus.sentences()].map(({ text }) => text.split(/\s+/).length);
      const { sentences, warnings } = await corpus.summarize({ words });
      const isFragment = await fragmentTest(runOn(await buildCorpus(texts, { language: "en" })));
      const whole = lengths.filter((_, sentence) => !isFragment(sentence));
      const fits = (length) => length <= words;
      const isDue = (whole.length > 0 ? whole : lengths).some(fits);
      // `lead` takes a document's opening as it stands.
      if (isDue || method !== "lead") expect(sentences.length > 0).toBe(isDue);
      expect(warnings.some(({ code }) => code === "budget-too-small")).toBe(
        lengths.length > 0 && sentences.length === 0,
      );
      expect((await corpus.summarize({ ratio: words / 100 })).sentences.length > 0).toBe(
        lengths.length > 0,
      );
    }));

  test("is the same on both back ends", () =>
    check(60, async (texts, words) => {
      const native = await summarize(texts, { method, words, backend: "native", explain: true });
      const js = await summarize(texts, { method, words, backend: "js", explain: true });
      expect([native.stats.backend, js.stats.backend]).toEqual(["native", "js"]);
      expect({ ...js, stats: native.stats }).toEqual(native);
    }));

  test("keeps a pinned passage, at the budget's cost", async () => {
    const { text } = await summarize(flood, { method, words: 40, pin: ["winter wheat"] });
    expect(text).toContain("Farmers downstream lost much of their winter wheat.");
    expect(text.split(/\s+/).length).toBeLessThanOrEqual(40);
  });

  test("takes a copy in another case only to make up a count", async () => {
    const texts = [
      "The dam failed on Friday.",
      "THE DAM FAILED ON FRIDAY!",
      "Schools near the dam closed.",
    ];
    expect((await summarize(texts, { method, sentences: 2 })).text).toContain("Schools");
    expect((await summarize(texts, { method, sentences: 3 })).sentences).toHaveLength(3);
  });

  test("follows a query", async () => {
    const { text } = await summarize(flood, {
      method,
      sentences: 2,
      query: "Is the tap water safe to drink or should we boil it?",
    });
    expect(text).toContain("boil tap water");
  });
});

test("documents may be any iterable, and ids default to indices", async () => {
  async function* stream() {
    yield "The bridge reopened on Monday.";
    yield { id: 7, sentences: ["Stop. Look. Listen.", "  Trains pass hourly"] };
  }
  expect([...(await analyze(stream())).sentences()]).toEqual([
    { text: "The bridge reopened on Monday.", documentId: "0", offset: 0, length: 30 },
    { text: "Stop. Look. Listen.", documentId: "7", offset: 0, length: 19 },
    { text: "Trains pass hourly", documentId: "7", offset: 22, length: 18 },
  ]);
});

test("a corpus that grew gives what analysing it all at once does", async () => {
  const corpus = await analyze(flood.slice(0, 2), { words: 30 });
  expect(await corpus.summarize()).toEqual(await summarize(flood.slice(0, 2), { words: 30 }));
  await Promise.all([corpus.add(flood.slice(2, 4)), corpus.add(flood.slice(4))]);
  expect(await corpus.summarize({ sentences: 3 })).toEqual(
    await summarize(flood, { sentences: 3 }),
  );
});

test.each([
  [{ words: 0 }, /words to be a whole number of at least 1/],
  [{ words: "50" }, /received "50"/],
  [{ words: 5, ratio: 0.5 }, /several budgets/],
  [{ word: 5 }, /no option "word"/],
  [{ method: "magic" }, /one of .*peaks/],
  [{ language: "elvish" }, /no language "elvish"/],
  [{ pin: ["a unicorn"] }, /No document holds/],
  [{ pin: ["winter wheat"], words: 3 }, /over the budget/],
  [{ tokens: 50, countTokens: () => Number.NaN }, /returned NaN/],
])("refuses %o", async (options, message) => {
  await expect(summarize(flood, options)).rejects.toMatchObject({
    code: "invalid-option",
    message: expect.stringMatching(message),
  });
});

test.each([["one string"], [null], [[42]], [[{ text: null }]], [[{ sentences: [1] }]]])(
  "refuses the documents %j",
  async (input) => {
    await expect(summarize(input)).rejects.toMatchObject({
      name: "CrestlineError",
      code: "invalid-document",
    });
  },
);

test("a cited id that two documents share is pointed out", async () => {
  const { warnings } = await summarize(flood.map(({ text }) => ({ id: "report", text })));
  expect(warnings.map(({ code }) => code)).toEqual(["shared-id"]);
});

test("a signal stops a job", async () => {
  function* endless() {
    for (;;) yield flood[0].text;
  }
  await expect(summarize(endless(), { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    code: "aborted",
  });
});

test("a signal stops a job whose stream has stalled", async () => {
  async function* stalled() {
    yield flood[0].text;
    await new Promise(() => undefined);
  }
  await expect(summarize(stalled(), { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    code: "aborted",
  });
});

test("an array may be reused as soon as the call returns", async () => {
  const corpus = await analyze([]);
  const batch = [...flood];
  const calls = [summarize(batch), corpus.add(batch)];
  batch.length = 0;
  const [summary] = await Promise.all(calls);
  expect([summary, await corpus.summarize()]).toEqual(Array(2).fill(await summarize(flood)));
});

test("the options of analyze hold for every cut that does not replace them", async () => {
  const known = flood.slice(0, 2);
  const corpus = await analyze(flood, { words: 30, known: known.values() });
  const expected = await summarize(flood, { words: 30, known });
  expect(await corpus.summarize()).toEqual(expected);
  expect(await corpus.summarize({ words: undefined })).toEqual(expected);
});
