// The share of questions whose answer survives in 50 words, beside BM25, and how often a question
// from another article is refused.
// Usage: node tools/bench/questions.mjs <folder of question sets> [--sets nq-val,…] [--reranker FOLDER]
// The reranker's folder holds onnx/model.onnx and tokenizer.json of cross-encoder/ms-marco-MiniLM-L6-v2.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { evaluateAnswers, readClusters } from "../../dist/eval.mjs";

const ENGLISH = "squad-val,nq-val,hotpot-val,policyqa-val";
const OTHERS = "xquad-de,xquad-zh,xquad-ar";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sets: { type: "string", default: `${ENGLISH},${OTHERS}` },
    systems: { type: "string", default: "coverage,bm25" },
    reranker: { type: "string" },
    /** Asks at most about this many questions of a set, evenly spaced. */
    questions: { type: "string", default: "Infinity" },
  },
});

async function load(set) {
  const clusters = [];
  for await (const cluster of readClusters([join(positionals[0], `${set}.jsonl.gz`)]))
    clusters.push(cluster);
  const total = clusters.flatMap(({ questions }) => questions).length;
  const step = Math.max(1, Math.round(total / flags.questions));
  let place = 0;
  return clusters
    .map((cluster) => ({
      ...cluster,
      questions: cluster.questions.filter(() => place++ % step === 0),
    }))
    .filter(({ questions }) => questions.length > 0);
}

/** Each article is also asked the questions of the others, which it cannot answer. */
function withStrangers(clusters) {
  return clusters.map((cluster, place) => {
    const strangers = cluster.questions.map((_, i) => {
      const { questions } = clusters[(place + 1 + (i % (clusters.length - 1))) % clusters.length];
      return { query: questions[i % questions.length].query, answers: [] };
    });
    return { ...cluster, questions: [...cluster.questions, ...strangers] };
  });
}

const systems = flags.systems.split(",");
if (flags.reranker) {
  const { reranker } = await import("./questions/reranker.mjs");
  systems.push(await reranker(flags.reranker));
}
const percent = (share) => share && Number((100 * share).toFixed(1));
const table = {};
for (const set of flags.sets.split(",")) {
  const asksStrangers = set.includes("quad") && !flags.reranker;
  const clusters = asksStrangers ? withStrangers(await load(set)) : await load(set);
  const { rows, questions } = await evaluateAnswers(clusters, {
    systems,
    options: { words: 50, threads: 1 },
  });
  table[set] = {
    questions: questions.answerable,
    ...Object.fromEntries(rows.map(({ name, kept }) => [name, percent(kept.mean)])),
    refused: percent(rows[0].refused.answerable),
    "strangers refused": percent(rows[0].refused.unanswerable),
  };
}
for (const [name, sets] of Object.entries({ English: ENGLISH, XQuAD: OTHERS })) {
  const rows = sets.split(",").map((set) => table[set]);
  if (rows.includes(undefined)) continue;
  const mean = (column) =>
    percent(rows.reduce((sum, row) => sum + row[column], 0) / rows.length / 100);
  table[name] = Object.fromEntries(systems.map((own) => [own.name ?? own, mean(own.name ?? own)]));
}
console.table(table);
