import { checkOptions, METHODS } from "@crestline/summarize/adapters";
import { taskFor } from "@crestline/summarize/stages";
import { buildCorpus } from "@crestline/text";
import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { describe, expect, test } from "vitest";
import { hasMiniLM } from "../../neural/test/minilm.ts";
import { flood } from "../../summarize/test/flood.ts";
import { clusterHits } from "../src/baselines/cluster-hits.ts";
import { bstm, fgb, fitTopics, variationalShares } from "../src/baselines/given-bases.ts";
import { kMeans } from "../src/baselines/k-means.ts";
import { lsa } from "../src/baselines/lsa.ts";
import { tfidfMatrix, toShares } from "../src/baselines/matrices.ts";
import { nmf } from "../src/baselines/nmf.ts";
import { PAPER_BASELINES } from "../src/baselines/registry.ts";
import { rtc } from "../src/baselines/rtc.ts";
import { inTurns } from "../src/baselines/topics.ts";
import { consensus, wcs } from "../src/baselines/wcs.ts";
import { embeddingSimilarity, evaluate } from "../src/index.ts";

/** Two stories that share no word. The first sentence of each holds all that the others share. */
const FLOOD = [
  "The river flooded the town, the farms and the bridge.",
  "The river flooded the cellars.",
  "The town counts its losses.",
  "The farms lost their sheep.",
  "The bridge needs repairs.",
];
const STRIKE = [
  "The nurses began a strike over pay and shifts.",
  "The nurses began to march.",
  "The strike may spread.",
  "The pay and the shifts anger many.",
];
const documents = [FLOOD, STRIKE].map((sentences, id) => ({ id: String(id), sentences }));

const taskOf = async (given, options) => taskFor(await buildCorpus(given), checkOptions(options));

async function summaryBy(name, given, options) {
  const system = PAPER_BASELINES.find((baseline) => baseline.name === name);
  return (await system.summarize({ documents: given }, { options })).split("\n");
}

test.each(["km", "nmf", "fgb", "bstm", "rtc", "wcs"])(
  "%s takes the central sentence of each story",
  async (name) => {
    const lines = await summaryBy(name, documents, { sentences: 2 });
    expect(lines.sort()).toEqual([STRIKE[0], FLOOD[0]]);
  },
);

test.each(["fgb", "bstm"])("%s prefers a central sentence to a long one", async (name) => {
  const aside =
    "A visiting poet recited seven ballads praising ancient owls, lanterns and violins.";
  const given = [{ id: "0", sentences: [aside, ...FLOOD] }];
  expect(await summaryBy(name, given, { sentences: 1 })).toEqual([FLOOD[0]]);
});

describe("the baselines differ as their models do", () => {
  const ranksBy = async (scorer, given, options) => [
    ...(await scorer(await taskOf(given, options))),
  ];

  test("no two give one summary of the same news", async () => {
    const names = PAPER_BASELINES.map(({ name }) => name);
    const summaries = await Promise.all(
      names.map((name) => summaryBy(name, flood, { sentences: 6 })),
    );
    expect(new Set(summaries.map(String)).size).toBe(names.length);
  });

  test("fgb and bstm learn topics from which sentences share a document, and rtc from words", async () => {
    const all = [...FLOOD, ...STRIKE];
    const recut = [all.slice(0, 2), all.slice(2)].map((sentences) => ({ sentences }));
    const same = (scorer) =>
      Promise.all([documents, recut].map((given) => ranksBy(scorer, given, { sentences: 2 }))).then(
        ([a, b]) => String(a) === String(b),
      );
    expect(await Promise.all([fgb, bstm, rtc].map(same))).toEqual([false, false, true]);
  });

  test("fgb all but drops a sentence that others explain, which bstm's prior keeps", async () => {
    const task = await taskOf(documents, { sentences: 2 });
    const lowest = async (estimate) => (await fitTopics(task, estimate)).topics.min();
    expect(await lowest(toShares)).toBeLessThan(0.001);
    expect(await lowest(variationalShares)).toBeGreaterThan(0.01);
  });

  test("rtc shares out each cluster's size among its sentences", async () => {
    const scores = await ranksBy(rtc, documents, { sentences: 2 });
    const total = (own) => own.reduce((sum, score) => sum + score);
    expect(total(scores.slice(0, FLOOD.length))).toBeCloseTo(FLOOD.length);
    expect(total(scores.slice(FLOOD.length))).toBeCloseTo(STRIKE.length);
  });

  test("wcs keeps every order on which its four rankings agree", async () => {
    const task = await taskOf(flood, { sentences: 4 });
    const byMethod = async (name) => (await METHODS[name].run(task, {})).scores;
    const four = await Promise.all([
      byMethod("centroid"),
      byMethod("lexrank"),
      lsa(task),
      nmf(task),
    ]);
    const joint = await wcs(task);
    const agreed = [...joint.keys()].flatMap((a) =>
      [...joint.keys()].filter((b) => four.every((own) => own[a] > own[b])).map((b) => [a, b]),
    );
    expect(agreed.length).toBeGreaterThan(50);
    expect(agreed.filter(([a, b]) => joint[a] <= joint[b])).toEqual([]);
  });
});

test("clusterhits gives the leading singular vector of the links to the clusters", async () => {
  const task = await taskOf(documents.slice(0, 1));
  const { cosines } = await kMeans(await tfidfMatrix(task), 2, task.pace);
  const { leftSingularVectors } = new SingularValueDecomposition(cosines.transpose());
  expect([...(await clusterHits(task))]).toEqual(
    leftSingularVectors.getColumn(0).map((value) => expect.closeTo(Math.abs(value), 4)),
  );
});

test("lsa agrees with a full singular value decomposition", async () => {
  const task = await taskOf(documents, { sentences: 2 });
  const tfidf = await tfidfMatrix(task);
  const full = new SingularValueDecomposition(tfidf, { autoTranspose: true });
  const lengths = full.leftSingularVectors
    .to2DArray()
    .map((row) => Math.hypot(row[0] * full.diagonal[0], row[1] * full.diagonal[1]));
  expect([...(await lsa(task))]).toEqual(lengths.map((length) => expect.closeTo(length, 1)));
});

test("topics take turns, the heavier first", () => {
  const affinity = new Matrix([
    [9, 8, 0, 0],
    [0, 0, 1, 2],
  ]);
  expect([...inTurns(affinity, [1, 5])]).toEqual([1 / 1.5, 1 / 2.5, 1 / 2, 1]);
});

test("the consensus gives a lone dissenter no weight", () => {
  const agreed = [1, 0];
  expect(consensus(new Matrix([agreed, agreed, [0, 1]]))).toEqual({
    ranking: [expect.closeTo(1), expect.closeTo(0)],
    weights: [expect.closeTo(0.5), expect.closeTo(0.5), 0],
  });
});

test.each(PAPER_BASELINES.map(({ name }) => name))(
  "%s scores clusters with nothing to group",
  async (name) => {
    const texts = [["The dam broke."], ["", "The dam broke.", "It is so."], [""]];
    const clusters = texts.map((own) => ({ documents: own, references: ["The dam broke."] }));
    const { rows } = await evaluate(clusters, { systems: [name], limit: { words: 20 } });
    expect(rows[0].scores.rouge1.recall).toBeCloseTo(2 / 3);
  },
);

test("a baseline refuses a cluster whose matrices would be huge", async () => {
  const sentences = Array.from({ length: 8000 }, (_, i) => `The x${i >> 1} is here.`);
  await expect(summaryBy("km", [{ sentences }], {})).rejects.toMatchObject({
    code: "limit-exceeded",
  });
});

describe.skipIf(!hasMiniLM)("embedding similarity", { timeout: 60_000 }, () => {
  const [car, rain] = ["The doctor bought a car.", "Heavy rain is expected tomorrow."];
  const score = (summary, reference, limit) =>
    embeddingSimilarity(summary, [reference], { threads: 1, limit });

  test("credits a paraphrase, and not another subject or nothing", async () => {
    expect((await score("A physician purchased an automobile.", car)).f1).toBeGreaterThan(0.7);
    expect((await score(rain, car)).f1).toBeLessThan(0.15);
    expect(await score("", car)).toEqual({ recall: 0, precision: 0, f1: 0 });
  });

  test("recalls half of a reference from half of it, and all within a limit", async () => {
    const both = `${car} ${rain}`;
    expect(await score(car, both)).toMatchObject({
      recall: expect.closeTo(0.5, 1),
      precision: expect.closeTo(1),
    });
    expect((await score(car, both, { words: 5 })).recall).toBeCloseTo(1);
  });
});
