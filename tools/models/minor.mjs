// Trains the model that tells a minor detail from a key fact.
// Usage: node tools/models/minor.mjs DATA OUTPUT
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readClusters } from "../../dist/eval.mjs";
import { importSource } from "../bench/source.mjs";

const source = await importSource("tools/models/minor/internals.ts");
const [data, output] = process.argv.slice(2);

const SHORTLIST = { size: 54, maxWords: Infinity };
const STEPS = 20_000;
const RATE = 0.5;
const L2 = 0.3;

const digestOf = (text) => createHash("sha256").update(text).digest("hex");
const labels = JSON.parse(readFileSync(new URL("minor/labels.json", import.meta.url)));
const [minor, key] = [labels.minor, labels.key].map((digests) => new Set(digests.split(" ")));

async function examplesOf({ documents }) {
  const corpus = await source.buildCorpus(documents.map(({ text }) => text));
  const task = await source.taskFor(corpus, source.checkOptions({}));
  const described = await source.describeCandidates(task, { ...SHORTLIST, ...task.comparison });
  const signs = source.signsOfMinor(corpus, described, source.topicalityOf(corpus, described));
  return described.candidates.flatMap(({ first, isBarred }, item) => {
    const digest = digestOf(source.sentenceLine(corpus, first)).slice(0, 8);
    const isLabelled = !isBarred && (minor.has(digest) || key.has(digest));
    return isLabelled
      ? { values: Object.values(signs[item]), signs: signs[item], isMinor: minor.has(digest) }
      : [];
  });
}

const logOdds = (weights, { values }) =>
  values.reduce((sum, value, i) => sum + value * weights[i], 0);

/** Logistic regression by gradient descent. */
function fit(examples) {
  let weights = examples[0].values.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => L2 * weight);
    for (const example of examples) {
      const error = 1 / (1 + Math.exp(-logOdds(weights, example))) - Number(example.isMinor);
      for (let i = 0; i < gradient.length; i++) gradient[i] += error * example.values[i];
    }
    weights = weights.map((weight, i) => weight - (RATE * gradient[i]) / examples.length);
  }
  return weights;
}

/** The share of a story's pairs of a minor and a key sentence that the weights put in order. */
function pairsRight(weights, examples) {
  const scoresOf = (isMinor) =>
    examples.filter((own) => own.isMinor === isMinor).map((own) => logOdds(weights, own));
  const pairs = scoresOf(true).flatMap((a) => scoresOf(false).map((b) => Number(a > b)));
  return pairs.reduce((a, b) => a + b) / pairs.length;
}

const stories = [];
for await (const cluster of readClusters(join(data, "multiling2011/en.jsonl.gz")))
  stories.push(await examplesOf(cluster));
const heldOut = stories.map((story) =>
  pairsRight(fit(stories.filter((other) => other !== story).flat()), story),
);
const names = Object.keys(stories[0][0].signs);
const fitted = fit(stories.flat()).map((weight, i) => [names[i], Number(weight.toFixed(2))]);
const weights = `${JSON.stringify(Object.fromEntries(fitted), null, 2)}\n`;

const card = {
  format: 1,
  kind: "minor",
  data: {
    source: "MultiLing 2011, English (Giannakopoulos et al. 2011; Wikinews; CC BY 3.0)",
    labelledSentences: stories.flat().length,
  },
  terms: "MIT. The weights hold no text of the data.",
  scores: {
    method: "Each story by a model fitted on the other nine.",
    pairsRight: Number((heldOut.reduce((a, b) => a + b) / heldOut.length).toFixed(2)),
  },
  limits: [
    "All labels are model-labelled. No person checked them.",
    "It learned from ten news stories, and reads only a sentence's place, length and shared words.",
  ],
  files: { "weights.json": digestOf(weights) },
};
writeFileSync(join(output, "weights.json"), weights);
writeFileSync(join(output, "card.json"), `${JSON.stringify(card, null, 2)}\n`);
console.log(weights, card.data, card.scores);
