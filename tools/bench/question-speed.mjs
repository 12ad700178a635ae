// Times a question against two baselines, in processor time on one thread.
// Usage: node tools/bench/question-speed.mjs <questions.jsonl[.gz]> [articles.jsonl[.gz]]
// Each line of the first file is retrieved passages with a question. With the second, 2,000
// articles are analysed once and then asked questions that are made from their own sentences.
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import MiniSearch from "minisearch";
import { readClusters } from "../../dist/eval.mjs";
import { analyze, summarize } from "../../dist/index.mjs";
import { readDocuments } from "../../dist/ingest.mjs";
import { bestByBm25 } from "./compression/baselines.mjs";

const TOKENS = 200;
const ARTICLES = 2000;
const QUESTIONS = 200;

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
  // The tokenizer remembers the words that it has seen, which would favour whoever runs second.
  for (const { sentences } of clusters) countTokens(sentences.join("\n"));
  return {
    baseline: "BM25 over ready sentences",
    theirs: await time(clusters, ({ sentences, query }) => bestByBm25(sentences, query, TOKENS)),
    ours: await time(clusters, ({ documents, query }) =>
      summarize(documents, { query, tokens: TOKENS, threads: 1 }),
    ),
  };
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

const [passages, articles] = process.argv.slice(2);
const races = [await overPassages(passages), ...(articles ? [await overCorpus(articles)] : [])];
const round = (number) => Number(number.toPrecision(3));
console.table(
  races.map(({ baseline, theirs, ours }) => ({
    baseline,
    "its ms": round(theirs),
    "our ms": round(ours),
    "ours / its": round(ours / theirs),
  })),
);
