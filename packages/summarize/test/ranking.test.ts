import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { shippedFile } from "@crestline/foundation";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasMiniLM } from "../../neural/test/minilm.ts";
import { rankDocuments, summarize } from "../src/index.ts";
import { METHOD_NAMES, needsEncoder } from "../src/methods/registry.ts";
import { shareOfWins } from "../src/ranking/wins.ts";
import { flood } from "./flood.ts";

const notice = {
  id: "notice",
  text: "Please enable cookies in your browser. Sign in or subscribe to continue. Click here for the terms of use.",
};
const french = {
  id: "french",
  text: "La rivière a rompu une digue lundi matin et a inondé près de trois cents maisons dans la vallée.",
};

test("wins are those of comparing every pair", () => {
  const logit = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.double({ noNaN: true }));
  fc.assert(
    fc.property(fc.array(logit, { minLength: 2 }), (logits) => {
      const pairs = (logits.length * (logits.length - 1)) / 2;
      const wins = (own) => logits.reduce((sum, x) => sum + (own > x) + (own === x) / 2, -0.5);
      expect([...shareOfWins(Float64Array.from(logits))]).toEqual(
        logits.map((own) => expect.closeTo(wins(own) / pairs, 12)),
      );
    }),
  );
});

describe("rankDocuments", () => {
  test("puts boilerplate last, in any order of the input", async () => {
    const ranking = await rankDocuments([notice, ...flood]);
    expect(ranking.map(({ score }) => score)).toEqual([5, 4, 3, 2, 1, 0].map((wins) => wins / 15));
    expect(ranking.at(-1).id).toBe("notice");
    expect(await rankDocuments([...flood.toReversed(), notice])).toEqual(ranking);
  });

  test("takes none, one, twins and blanks", async () => {
    const { text } = flood[0];
    expect(await rankDocuments([])).toEqual([]);
    expect(await rankDocuments([""])).toEqual([{ id: "0", score: 1 }]);
    expect(await rankDocuments([" ", text, text.toUpperCase()])).toEqual([
      { id: "1", score: 0.5 },
      { id: "2", score: 0.5 },
      { id: "0", score: 0 },
    ]);
  });

  test("refuses a language that the model does not know", async () => {
    await expect(rankDocuments([french, ""])).rejects.toMatchObject({
      code: "unsupported-language",
      message: expect.stringContaining("is in French, and the ranker knows only English"),
    });
  });

  test("puts a stray foreign document last, and says so", async () => {
    const warning = { code: "unsupported-language", message: expect.stringContaining("French") };
    expect((await rankDocuments([french, ...flood])).at(-1)).toEqual({
      id: "french",
      score: 0,
      warning,
    });
    expect((await summarize([french, ...flood], { rankDocuments: true })).warnings).toEqual([
      warning,
    ]);
  });

  test("can be cancelled on the way", async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(rankDocuments(Array(5000).fill(flood[0].text), options)).rejects.toMatchObject({
      code: "aborted",
    });
  });

  test("works in a host's worker threads, even if one is terminated at work", async () => {
    const start = (job) =>
      new Worker(
        `const { parentPort, workerData } = require("node:worker_threads");
         const { rankDocuments } = require(workerData.library);
         rankDocuments(workerData.flood).then(async (ranking) => {
           parentPort.postMessage(ranking);
           ${job}
         });`,
        { eval: true, workerData: { flood, library: shippedFile("dist", "index.cjs") } },
      );
    const endless = start("for (;;) await rankDocuments(workerData.flood);");
    const [first] = await once(endless, "message");
    await endless.terminate();
    const brief = start("");
    const [[second], [status]] = await Promise.all([once(brief, "message"), once(brief, "exit")]);
    const expected = await rankDocuments(flood);
    expect([first, second, status]).toEqual([expected, expected, 0]);
  });
});

const METHODS = METHOD_NAMES.filter((name) => hasMiniLM || !needsEncoder(name));

test.each(METHODS)("with ranking, %s draws on the best document", async (method) => {
  const [best] = await rankDocuments(flood);
  const documents = flood.toSorted((a, b) => (a.id === best.id) - (b.id === best.id));
  const share = async (options) => {
    const { sentences } = await summarize(documents, { method, words: 80, ...options });
    return sentences.filter(({ documentId }) => documentId === best.id).length / sentences.length;
  };
  expect(await share({ rankDocuments: true, rankWeight: 20 })).toBeGreaterThan(await share({}));
});

test("rankDocuments refuses an option that it would ignore", async () => {
  await expect(rankDocuments(["The river rose."], { query: "Why?" })).rejects.toMatchObject({
    code: "invalid-option",
    message: expect.stringContaining('no option "query"'),
  });
});
