import { describe, expect, test } from "vitest";
import { hasMiniLM, MINILM } from "../../neural/test/minilm.ts";
import { analyze, summarize, topics } from "../src/index.ts";
import { flood } from "./flood.ts";
import { idsOf, pile } from "./pile.ts";

const byMeaning = { encoder: MINILM, threads: 1 };

describe.skipIf(!hasMiniLM)("with an encoder", { timeout: 60_000 }, () => {
  test("a query finds an answer that has none of its words", async () => {
    const asked = { query: "medical staff pay dispute", sentences: 1 };
    expect((await summarize(pile, asked)).warnings[0].code).toBe("no-answer");
    const { sentences, warnings } = await summarize(pile, { ...asked, ...byMeaning });
    expect([sentences[0].documentId, warnings]).toEqual([expect.stringMatching(/^strike/), []]);
  });

  test("support finds a paraphrase, but not another number or a denial", async () => {
    const documents = [
      "The doctor bought two new cars.",
      "The physician purchased two new automobiles.",
      "The doctor bought three new cars.",
      "The doctor never bought two new cars.",
    ];
    const supporters = async (options) => {
      const { sentences } = await summarize(documents, {
        sentences: 1,
        pin: [documents[0]],
        ...options,
      });
      return sentences[0].support.map(({ documentId }) => documentId);
    };
    expect([await supporters({}), await supporters(byMeaning)]).toEqual([["1"], ["1"]]);
  });

  test("density counts paraphrases, and embeddings are kept for the next cut", async () => {
    const corpus = await analyze([
      "Copper prices climbed as copper traders returned.",
      "Gardeners sell copper pots at low prices.",
      "The puppy was asleep on the sofa.",
      "A young dog napped on the couch.",
      "Their pup is sleeping on some furniture.",
    ]);
    const stages = [];
    const options = {
      method: "peaks",
      sentences: 1,
      without: ["informativeness", "length"],
      onProgress: ({ stage }) => stages.push(stage),
    };
    expect((await corpus.summarize(options)).text).toMatch(/opper/);
    expect((await corpus.summarize({ ...options, ...byMeaning })).text).not.toMatch(/opper/);
    expect(stages.splice(0)).toContain("embedding");
    await corpus.summarize({ ...options, ...byMeaning, omega: 0.3 });
    expect(stages).not.toContain("embedding");
  });

  test("after add, only the new sentences are embedded, and the result is that of all at once", async () => {
    const totals = new Set();
    const onProgress = ({ stage, total }) => stage === "embedding" && totals.add(total);
    const corpus = await analyze(flood.slice(0, 3), byMeaning);
    const before = (await corpus.summarize()).stats.sentences;
    await corpus.add(flood.slice(3));
    const grown = await corpus.summarize({ onProgress });
    expect([...totals]).toEqual([grown.stats.sentences - before]);
    expect(grown.text).toBe((await summarize(flood, byMeaning)).text);
  });

  test("an earlier cut by word overlap does not show in one by meaning", async () => {
    const corpus = await analyze(flood, { explain: true });
    const byWords = await corpus.summarize();
    const again = await corpus.summarize(byMeaning);
    expect(again).toEqual(await summarize(flood, { explain: true, ...byMeaning }));
    expect(again).not.toEqual(byWords);
  });

  test("topics join documents that share no word", async () => {
    const documents = [
      "The battery dies after an hour.",
      "Delivery took three weeks.",
      "It runs out of charge very quickly.",
      "Shipping was slow and the parcel arrived late.",
      "Power drains fast, so I keep recharging.",
      "My package was delayed in the mail.",
    ];
    const idsIn = async (...given) =>
      (await topics(...given)).map(({ documentIds }) => documentIds);
    expect(await idsIn(documents, byMeaning)).toEqual([
      ["0", "2", "4"],
      ["1", "3", "5"],
    ]);
    expect(await idsIn(pile, byMeaning)).toEqual(["ferry", "strike", "comet"].map(idsOf));
  });

  test("no input gives an empty result", async () => {
    expect([(await summarize([], byMeaning)).text, await topics([], byMeaning)]).toEqual(["", []]);
  });
});
