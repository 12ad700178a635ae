// Mixes all documents of a set, and compares the topics found with the set's own clusters.
// Usage: node tools/bench/topics-quality.mjs <clusters.jsonl[.gz]> [--words 100] [--encoder name]
//   [--must <adjusted Rand index>]
import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import { adjustedRandIndex, readClusters, rouge } from "../../dist/eval.mjs";
import { summarize, topics } from "../../dist/index.mjs";

const MAX_ROUGE_LOSS = 1.5;

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    words: { type: "string", default: "100" },
    encoder: { type: "string" },
    must: { type: "string", default: "0" },
  },
});
const options = { words: Number(flags.words), encoder: flags.encoder };

const clusters = [];
for await (const cluster of readClusters(paths)) clusters.push(cluster);
const hashOf = (text) => createHash("sha256").update(text).digest("hex");
// In the order of their hashes, so that a document's place says nothing of its cluster.
const pile = clusters
  .flatMap(({ documents }, cluster) =>
    documents.map(({ text }) => ({ text, cluster, hash: hashOf(text) })),
  )
  .sort((a, b) => a.hash.localeCompare(b.hash));

const found = await topics(pile, options);
// Each stray is a group of its own.
const labels = pile.map((_, document) => -1 - document);
for (const [topic, { documentIds }] of found.entries())
  for (const id of documentIds) labels[id] = topic;

async function recallOf(text, { references }) {
  const { rouge1 } = await rouge(text, references, { limit: { words: options.words } });
  return (100 * rouge1.recall) / clusters.length;
}

// A cluster is scored by the topic that holds the most of its documents.
const rouge1 = { topics: 0, clusters: 0 };
for (const [index, cluster] of clusters.entries()) {
  const held = found.map(
    ({ documentIds }) => documentIds.filter((id) => pile[id].cluster === index).length,
  );
  const most = Math.max(1, ...held);
  rouge1.topics += await recallOf(found[held.indexOf(most)]?.summary.text ?? "", cluster);
  rouge1.clusters += await recallOf((await summarize(cluster.documents, options)).text, cluster);
}

const index = adjustedRandIndex(
  labels,
  pile.map(({ cluster }) => cluster),
);
const strays = labels.filter((label) => label < 0).length;
console.log(
  `${pile.length} documents of ${clusters.length} clusters: ${found.length} topics, ${strays} strays`,
);
console.log(`Adjusted Rand index: ${index.toFixed(3)}`);
console.log(
  `ROUGE-1 recall: ${rouge1.topics.toFixed(2)}, and ${rouge1.clusters.toFixed(2)} from the given clusters`,
);
if (index < Number(flags.must) || rouge1.clusters - rouge1.topics > MAX_ROUGE_LOSS)
  process.exitCode = 1;
