// The default method's figures that `crestline eval` cannot give in one call.
// Usage: node tools/bench/coverage-quality.mjs <data folder> [mixed | known | ranked | languages | estimate | ablation]...
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { pairedBootstrap, readClusters, rouge } from "../../dist/eval.mjs";
import { analyze, summarize } from "../../dist/index.mjs";
import { readDocuments } from "../../dist/ingest.mjs";
import { scratch } from "./batch/setup.mjs";

const [data, ...chosen] = process.argv.slice(2);
const MIXED = 5;
const FOLDS = [
  [0, 1, 2, 3, 4],
  [5, 6, 7, 8, 9],
];

async function clustersOf(set) {
  const clusters = [];
  for await (const cluster of readClusters(join(data, `${set}.jsonl.gz`))) clusters.push(cluster);
  return clusters;
}

/** Each cluster's ROUGE-1, -2 and -SU4 recall, in points. */
async function recalls(clusters, words, optionsFor) {
  const rows = [];
  for (const [i, cluster] of clusters.entries()) {
    const { text } = await summarize(cluster.documents, { words, ...optionsFor(cluster, i) });
    const { rouge1, rouge2, rougeSU4 } = await rouge(text, cluster.references, {
      limit: { words },
    });
    rows.push([rouge1, rouge2, rougeSU4].map(({ recall }) => 100 * recall));
  }
  return rows;
}

const column = (rows, metric) => rows.map((row) => row[metric]);
const means = (rows) =>
  rows[0]
    .map((_, metric) => (column(rows, metric).reduce((a, b) => a + b) / rows.length).toFixed(2))
    .join(" / ");
const difference = (a, b, metric) =>
  JSON.stringify(
    pairedBootstrap(column(a, metric), column(b, metric)),
    (_, value) => value.toFixed?.(2) ?? value,
  );

/** Trains the built-in model's recipe with a change. */
function retrain(name, flags, env) {
  const recipe = fileURLToPath(new URL("../models/coverage.mjs", import.meta.url));
  execFileSync(process.execPath, [recipe, data, join(scratch, name), ...flags], {
    env: { ...process.env, ...env },
  });
  return join(scratch, name);
}

const MEASURES = {
  async mixed() {
    for (const [set, words] of Object.entries({ tac2009: 100, duc2006: 250, duc2007: 250 })) {
      const clusters = await clustersOf(set);
      const sources = [];
      for (let first = 0; first + MIXED <= clusters.length; first += MIXED) {
        const group = clusters.slice(first, first + MIXED);
        const corpus = await analyze(
          group.flatMap(({ id, documents }) => documents.map(({ text }) => ({ id, text }))),
        );
        for (const { id, query } of group) {
          const { sentences } = await corpus.summarize({ words, query });
          sources.push(...sentences.map(({ documentId }) => documentId === id));
        }
      }
      console.log(
        `${set}: ${((100 * sources.filter(Boolean).length) / sources.length).toFixed(1)}% from the query's cluster`,
      );
    }
  },

  async known() {
    const all = await clustersOf("duc2007-update");
    const updates = all.filter(({ id }) => !id.endsWith("A"));
    const earlier = ({ id }) =>
      all.filter((other) => other.id < id && other.id.slice(0, -1) === id.slice(0, -1));
    const plain = await recalls(updates, 100, () => ({}));
    const informed = await recalls(updates, 100, (cluster) => ({
      known: earlier(cluster).flatMap(({ documents }) => documents),
    }));
    console.log(
      `without ${means(plain)}; with known ${means(informed)}; ROUGE-2 ${difference(informed, plain, 1)}`,
    );
  },

  async ranked() {
    const clusters = await clustersOf("tac2009");
    const plain = await recalls(clusters, 100, () => ({}));
    const ranked = await recalls(clusters, 100, () => ({ rankDocuments: true }));
    console.log(`with rankDocuments ${means(ranked)}; ROUGE-1 ${difference(ranked, plain, 0)}`);
  },

  async languages() {
    const models = FOLDS.map((topics, fold) =>
      retrain(`fold-${fold}`, [], { SKIP_TOPICS: String(topics) }),
    );
    const unseen = (_, topic) => ({
      model: models[FOLDS.findIndex((topics) => topics.includes(topic))],
    });
    for (const language of ["ar", "cs", "el", "en", "fr", "he", "hi"]) {
      const clusters = await clustersOf(`multiling2011/${language}`);
      const rows = [`coverage ${means(await recalls(clusters, 250, unseen))}`];
      for (const method of ["lead", "textrank"])
        rows.push(`${method} ${means(await recalls(clusters, 250, () => ({ method })))}`);
      console.log(`${language}: ${rows.join("; ")}`);
    }
  },

  // A query keeps the default method on the whole pile, and not on its largest topics.
  async estimate() {
    const documents = [];
    for await (const { text } of readDocuments(join(data, "news-pile"))) documents.push(text);
    for (const options of [{ method: "peaks" }, { query: "What does the health care law do?" }]) {
      let [same, all] = [0, 0];
      for (let part = 0; part < 10; part++) {
        const corpus = await analyze(
          documents.filter((_, i) => i % 10 === part),
          options,
        );
        const estimated = (await corpus.summarize()).text.split("\n");
        const exact = (await corpus.summarize({ exact: true })).text.split("\n");
        same += exact.filter((line) => estimated.includes(line)).length;
        all += exact.length;
      }
      console.log(`${JSON.stringify(options)}: ${same} of the exact summaries' ${all} sentences`);
    }
  },

  // At ω = 1 no sentence has a neighbour, so density says nothing.
  async ablation() {
    const options = { omega: 1, model: retrain("flat", ["--omega", "1"]) };
    for (const set of ["tac2009", "duc2004"]) {
      const clusters = await clustersOf(set);
      const whole = await recalls(clusters, 100, () => ({}));
      const rows = await recalls(clusters, 100, () => options);
      console.log(`${set} without density: ${means(rows)}; ROUGE-1 ${difference(rows, whole, 0)}`);
    }
  },
};

for (const name of chosen.length > 0 ? chosen : Object.keys(MEASURES)) await MEASURES[name]();
