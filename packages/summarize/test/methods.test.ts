import { buildCorpus } from "@crestline/text";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasMiniLM, MINILM } from "../../neural/test/minilm.ts";
import { rankDocuments, summarize } from "../src/index.ts";
import { PACSUM_PARAMETERS } from "../src/methods/pacsum.ts";
import { taskFor } from "../src/operations/pipeline.ts";
import { checkOptions } from "../src/options/check.ts";
import { trigramBlocking } from "../src/select/trigram-blocking.ts";
import { CosineIndex } from "../src/similarity/cosine-index.ts";
import { sentenceEmbeddings } from "../src/similarity/embeddings.ts";
import { MAX_PEERS } from "../src/similarity/peers.ts";
import { tfidfVectors } from "../src/similarity/tfidf.ts";
import { flood } from "./flood.ts";

const taskOf = async (documents, options) =>
  taskFor(await buildCorpus(documents, { language: "en" }), checkOptions(options));

/** Every sentence's factors, in source order. */
async function factorsOf(documents, options) {
  const all = { sentences: 1000, order: "source", explain: true, language: "en", threads: 1 };
  return (await summarize(documents, { ...all, ...options })).sentences.map((one) => one.factors);
}

const best = async (documents, options) =>
  (await summarize(documents, { order: "rank", language: "en", ...options })).text.split("\n");

test("the cosine index finds what comparing with every member does", () => {
  const word = fc.constantFrom("river", "flood", "levee", "mayor", "rain", "the");
  const sentence = fc.array(word, { minLength: 1 }).map((words) => words.join(" "));
  return fc.assert(
    fc.asyncProperty(fc.array(sentence, { minLength: 2 }), async (sentences) => {
      const vectors = await tfidfVectors(await taskOf([{ sentences }]));
      const dense = sentences.map((_, row) => {
        const vector = new Float64Array(vectors.termCount);
        for (let at = vectors.offsets[row]; at < vectors.offsets[row + 1]; at++)
          vector[vectors.terms[at]] = vectors.weights[at];
        return vector;
      });
      const cosines = dense.map((other) => other.reduce((sum, x, i) => sum + x * dense[0][i], 0));
      const index = new CosineIndex(vectors, [...sentences.keys()].slice(1));
      expect(index.closest(0).cosine).toBeCloseTo(Math.max(...cosines.slice(1)));
    }),
  );
});

// The hub shares two words with each of the others, and they share none among themselves.
const STAR = [
  "The river flooded the valley.",
  "The mayor closed the bridge.",
  "The mayor closed farms and shops by the flooded river.",
  "The farms and shops need money.",
];

describe("lexrank", () => {
  test("gives a star's hub and leaves their PageRank", async () => {
    // hub = 0.15 + 0.85 · 3 · leaf, and leaf = 0.15 + 0.85 · hub / 3.
    const hub = (0.15 + 0.85 * 0.45) / (1 - 0.85 ** 2);
    const leaf = (4 - hub) / 3;
    expect((await factorsOf(STAR, { method: "lexrank" })).map((one) => one.centrality)).toEqual(
      [leaf, leaf, hub, leaf].map((rank) => expect.closeTo(rank, 4)),
    );
  });

  test("finds a hub from a sample of a large input, as it does from all of it", async () => {
    const pairs = Array.from({ length: MAX_PEERS + 100 }, (_, i) => `The x${i >> 1} is y${i}.`);
    const names = Array.from({ length: 12 }, (_, i) => `spoke${i}`);
    const hub = `It is ${names.join(" and ")}.`;
    const sentences = [...pairs, hub, ...names.map((name) => `It is the ${name}.`)];
    for (const exact of [false, true])
      expect(await best([{ sentences }], { method: "lexrank", sentences: 1, exact })).toEqual([
        hub,
      ]);
  });
});

test("centroid scores what the others share, and an early place", async () => {
  const sentences = ["The river flooded.", "The river flooded!", "The cats sleep.", "A dog barks."];
  expect(await factorsOf([{ sentences }], { method: "centroid" })).toMatchObject([
    { centroid: expect.closeTo(1), position: 1 },
    { centroid: expect.closeTo(1), position: 0.75 },
    { centroid: expect.closeTo(0), position: 0.5 },
    { centroid: expect.closeTo(0), position: 0.25 },
  ]);
});

test.each(["mmr", "centroid", "lexrank"])(
  "%s passes over a rewording of a pick",
  async (method) => {
    const floods = ["flooded the town", "has flooded the town", "had flooded that town"];
    const schools = ["closed the school", "has closed the school"];
    const documents = [
      ...[...floods, "is flooding the town"].map((rest) => `The river ${rest}.`),
      ...[...schools, "is closing the school"].map((rest) => `The mayor ${rest}.`),
    ];
    expect(await best(documents, { method, sentences: 2 })).toEqual([documents[0], documents[4]]);
  },
);

test("trigram blocking turns down three words in a row, and not two", async () => {
  const { corpus } = await taskOf([
    "Crews closed the old bridge.",
    "Police closed the road.",
    "Nobody likes the old bridge.",
    "Fog closed the road early.",
  ]);
  expect([1, 2, 3].map(trigramBlocking(corpus, [0]))).toEqual([true, false, false]);
});

describe.skipIf(!hasMiniLM)("the neural methods", { timeout: 60_000 }, () => {
  test("pacsum sums the edges above its threshold, in each direction", async () => {
    const task = await taskOf(STAR, { encoder: MINILM, threads: 1 });
    const { values, columns } = await sentenceEmbeddings(task, task.comparison.similarity.embedder);
    const rows = STAR.map((_, row) => values.subarray(row * columns, (row + 1) * columns));
    const cosines = rows.map((a) => rows.map((b) => a.reduce((sum, x, i) => sum + x * b[i], 0)));
    const least = Math.min(...cosines.flat());
    const threshold = least + PACSUM_PARAMETERS.beta * (1 - least);
    const weight = (some) =>
      expect.closeTo(
        some.reduce((sum, cosine) => sum + Math.max(0, cosine - threshold), 0),
        4,
      );
    expect(await factorsOf(STAR, { method: "pacsum" })).toMatchObject(
      cosines.map((row, i) => ({
        earlier: weight(row.slice(0, i)),
        later: weight(row.slice(i + 1)),
      })),
    );
  });

  test("bertsum judges the first 512 tokens, and prefers news to a site's chatter", async () => {
    const news = "Two people died on Monday when the Alder River flooded Millbrook, police said.";
    const sentences = ["Click here to sign up for our newsletter.", news];
    for (let i = 0; i < 80; i++) sentences.push(`Please enable cookies for page ${i}.`);
    const factors = await factorsOf([{ sentences }], { method: "bertsum" });
    const judged = factors.filter(({ probability }) => probability > 0).length;
    // Eleven tokens or so, then nineteen, then nine each.
    expect(judged).toBeGreaterThan(50);
    expect(judged).toBeLessThan(60);
    expect(await best([{ sentences }], { method: "bertsum", sentences: 1, threads: 1 })).toEqual([
      news,
    ]);
  });

  describe.each(["pacsum", "bertsum"])("%s", (method) => {
    const options = { method, words: 60, order: "rank", threads: 1 };

    test("reads ranked documents best first", async () => {
      const ranking = await rankDocuments(flood);
      const ordered = ranking.map(({ id }) => flood.find((document) => document.id === id));
      const { text } = await summarize(ordered.toReversed(), { ...options, rankDocuments: true });
      expect(text).toBe((await summarize(ordered, options)).text);
      expect(text).not.toBe((await summarize(ordered.toReversed(), options)).text);
    });

    test("keeps to a budget, a pin and a query", async () => {
      const query = "Is the tap water safe to drink or should we boil it?";
      const { text } = await summarize(flood, { ...options, query, pin: ["winter wheat"] });
      expect(text).toMatch(/winter wheat[\s\S]*boil tap water/);
      expect(text.split(/\s+/).length).toBeLessThanOrEqual(60);
    });
  });
});
