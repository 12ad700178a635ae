// Times a question against baselines, in processor time on one thread.
// Usage: node tools/bench/question-speed.mjs <questions.jsonl[.gz]> [articles.jsonl[.gz]] [--reranker FOLDER]
// Each line of the first file is retrieved passages with a question. With the second, 2,000
// articles are analysed once and then asked questions that are made from their own sentences.
import { parseArgs } from "node:util";
import MiniSearch from "minisearch";
import { readClusters } from "../../dist/eval.mjs";
import { analyze, summarize } from "../../dist/index.mjs";
import { readDocuments } from "../../dist/ingest.mjs";
import { bestByBm25 } from "./compression/baselines.mjs";

const TOKENS = 200;
const ARTICLES = 2000;
const QUESTIONS = 200;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { reranker: { type: "string" } },
});

/** The mean milliseconds for the later half of the items. The earlier half warms the code up. */
async function time(items, work) {
  const half = items.length >> 1;
  for (const item of items.slice(0, half)) await work(item);
  const start = process.cpuUsage();
  for (const item of items.slice(half)) await work(item);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / (items.length - half);
}

async function take(items, count) {
  const taken = [];
  for await (const item of items) if (taken.push(item) === count) break;
  return taken;
}

const sentencesOf = (corpus) => Array.from(corpus.sentences(), ({ text }) => text);

async function overPassages(path) {
  const clusters = await take(readClusters([path]), 1600);
  for (const cluster of clusters) {
    cluster.query = cluster.questions[0].query;
    cluster.sentences = sentencesOf(await analyze(cluster.documents, { threads: 1 }));
  }
  const ours = await time(clusters, ({ documents, query }) =>
    summarize(documents, { query, tokens: TOKENS, threads: 1 }),
  );
  const races = [];
  for (const stops of [false, true]) {
    const baseline = `BM25 over ready sentences, ${stops ? "up to the first too long" : "filling the budget"}`;
    const work = ({ sentences, query }) => bestByBm25(sentences, query, TOKENS, { stops });
    races.push({ baseline, theirs: await time(clusters, work), ours });
  }
  if (flags.reranker) {
    const { read } = await (await import("./questions/reranker.mjs")).reranker(flags.reranker);
    const work = async ({ documents, query }) => (await read(documents, { words: 150 }))(query);
    const theirs = await time(clusters.slice(0, 40), work);
    races.push({ baseline: "A cross-encoder on 20 sentences", theirs, ours });
  }
  return races;
}

async function overCorpus(path) {
  const corpus = await analyze(await take(readDocuments([path]), ARTICLES), { threads: 1 });
  const sentences = sentencesOf(corpus);
  const index = new MiniSearch({ fields: ["text"] });
  index.addAll(sentences.map((text, id) => ({ id, text })));
  const sources = sentences
    .map((text) => text.match(/\p{L}{4,}/gu))
    .filter((own) => own?.length > 9);
  const queries = Array.from({ length: QUESTIONS }, (_, i) => {
    const words = sources[Math.floor((i * sources.length) / QUESTIONS)];
    const asked = words.filter((_, place) => place % 2 === 1).slice(0, 5);
    return `${["Who", "When", "Why", "What"][i % 4]} ${asked.join(" ")}?`;
  });
  return {
    baseline: `MiniSearch on ${sentences.length} sentences`,
    theirs: await time(queries, (query) => index.search(query)),
    ours: await time(queries, (query) => corpus.summarize({ query, threads: 1 })),
  };
}

const [passages, articles] = positionals;
const races = [
  ...(await overPassages(passages)),
  ...(articles ? [await overCorpus(articles)] : []),
];
const round = (number) => Number(number.toPrecision(3));
console.table(
  races.map(({ baseline, theirs, ours }) => ({
    baseline,
    "its ms": round(theirs),
    "our ms": round(ours),
    "ours / its": round(ours / theirs),
  })),
);
