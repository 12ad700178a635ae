import { readdirSync, readFileSync } from "node:fs";
import { ContextualCompressionRetriever } from "@langchain/classic/retrievers/contextual_compression";
import { DocumentCompressorPipeline } from "@langchain/classic/retrievers/document_compressors";
import { RecursiveCharacterTextSplitter } from "@langchain/classic/text_splitter";
import { Document } from "@langchain/core/documents";
import { FakeRetriever } from "@langchain/core/utils/testing";
import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { CrestlineCompressor } from "../src/langchain/index.ts";

const folder = new URL("../../../examples/flood/", import.meta.url);
const documents = readdirSync(folder).map(
  (source) =>
    new Document({
      id: `id-${source}`,
      pageContent: readFileSync(new URL(source, folder), "utf8"),
      metadata: Object.freeze({ source, loc: { page: 1 } }),
    }),
);
const QUERY = "Why did the levee fail?";
const promptOf = (kept) => kept.map(({ pageContent }) => pageContent).join("\n\n");
const compress = (options, given = documents, query = QUERY) =>
  new CrestlineCompressor(options).compressDocuments(given, query);

test("a compression retriever gives documents with their metadata, in their order", async () => {
  const retriever = new ContextualCompressionRetriever({
    baseRetriever: new FakeRetriever({ output: documents }),
    baseCompressor: new CrestlineCompressor({ tokens: 150 }),
  });
  const kept = await retriever.invoke("Why were the levee repairs delayed?");
  expect(promptOf(kept)).toContain("levee");
  expect(countTokens(promptOf(kept))).toBeLessThanOrEqual(150);
  expect(kept.length).toBeGreaterThan(1);
  expect(kept.map(({ id }) => id)).toEqual(kept.map(({ id }) => id).sort());
  for (const document of kept) {
    const original = documents.find(({ id }) => id === document.id);
    const { crestline, ...metadata } = document.metadata;
    const lines = crestline.passages.map(({ offset, length }) =>
      original.pageContent.slice(offset, offset + length).replace(/\s+/g, " "),
    );
    expect(document).toBeInstanceOf(Document);
    expect(metadata).toEqual(original.metadata);
    expect(document.pageContent).toBe(lines.join("\n"));
  }
});

test("it follows a splitter in a pipeline, and overlapping chunks repeat nothing", async () => {
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 500, chunkOverlap: 250 });
  const transformers = [splitter, new CrestlineCompressor({ tokens: 200 })];
  const pipeline = new DocumentCompressorPipeline({ transformers });
  const kept = await pipeline.compressDocuments([...documents, ...documents], QUERY);
  const lines = promptOf(kept).split(/\n+/);
  expect(lines.length).toBeGreaterThan(3);
  expect(new Set(lines).size).toBe(lines.length);
  expect(kept[0].metadata.loc.lines).toBeDefined();
});

test("the query decides what is kept", async () => {
  const about = async (query) => promptOf(await compress({ tokens: 45 }, documents, query));
  expect(await about("insurers")).toMatch(/insur/i);
  expect(await about("schools")).toMatch(/school/i);
});

test("the budget holds for the documents apart and joined, with any counter", async () => {
  const counters = [countTokens, (text) => text.length / 4, (text) => text.split(/\s/).length + 3];
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: 900 }), fc.nat(2), async (tokens, which) => {
      const count = counters[which];
      const kept = await compress({ tokens, countTokens: which > 0 ? count : undefined });
      const apart = kept.reduce((sum, { pageContent }) => sum + count(pageContent), 0);
      expect(Math.max(apart, count(promptOf(kept)))).toBeLessThanOrEqual(tokens);
      if (tokens > 60) expect(kept).not.toEqual([]);
    }),
  );
});

test("documents that fit already come back whole", async () => {
  const code = new Document({ pageContent: "if (full) {\n  spill();\n}", metadata: { a: 1 } });
  expect(await compress(undefined, [code, code], "When does it spill?")).toMatchObject([
    code,
    code,
  ]);
  expect(await compress(undefined, [])).toEqual([]);
});

test.each([50, 100_000])(
  "a question that nothing answers gets no documents in %i tokens",
  async (tokens) => {
    expect(await compress({ tokens }, documents, "Who composed the Goldberg Variations?")).toEqual(
      [],
    );
  },
);

test.each(["score", "relevanceScore"])(
  "a retriever's %s decides between equal passages",
  async (name) => {
    const given = (scores) =>
      ["The fee is 10 euros.", "The fee is 20 euros."].map((pageContent, place) => ({
        pageContent,
        metadata: { [name]: scores[place] },
      }));
    const fee = async (scores) =>
      promptOf(await compress({ sentences: 1 }, given(scores), "What is the fee?"));
    expect([await fee([0.9, 0.2]), await fee([0.2, 0.9])]).toEqual([
      "The fee is 10 euros.",
      "The fee is 20 euros.",
    ]);
  },
);

test("titles in the metadata are searched and shown", async () => {
  const plans = Object.entries({ Basic: 10, Enterprise: 90 }).map(([name, price]) => ({
    pageContent: `The plan costs ${price} dollars a month.`,
    metadata: { title: name },
  }));
  expect(promptOf(await compress({ sentences: 1 }, plans, "How much is Enterprise?"))).toBe(
    "[Enterprise] The plan costs 90 dollars a month.",
  );
});

test("other budgets work, and a wrong option fails at once", async () => {
  expect(promptOf(await compress({ sentences: 3 })).split(/\n+/)).toHaveLength(3);
  expect(() => new CrestlineCompressor({ tokens: -1 })).toThrow("Expected tokens");
});

test.each([["It rained."], [{ text: "It rained." }], [null]])(
  "%j is no document",
  async (given) => {
    await expect(compress(undefined, [given])).rejects.toMatchObject({ code: "invalid-document" });
  },
);
