// For each option, the CPU time of a job over that of a tenth of its input, on one thread.
// Usage: node tools/bench/growth.mjs <files or folders of 4,000 articles or more> [--only <pattern>]
// It fails if a job grows more than 15 times. Only `exact`, which compares every pair, may do so.
// A trivial `embed` stands in for `encoder`, whose cost is the same for every sentence.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { analyze, rankDocuments, summarize, topics } from "../../dist/index.mjs";
import { readDocuments } from "../../dist/ingest.mjs";

const ARTICLES = 2000;
const RECORDS = 20_000;
const MAX_GROWTH = 15;

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" } },
});

const texts = [];
for await (const { text } of readDocuments(paths)) if (texts.push(text) === 2 * ARTICLES) break;
const sentences = [...(await analyze(texts.slice(0, ARTICLES))).sentences()].map(
  ({ text }) => text,
);

const times = (count, item) => Array.from({ length: count }, (_, i) => item(i));
const EVENTS = ["accepted a connection from", "timed out waiting for", "sent a report to"];

/** Each gives its documents at a scale of 0.1 or 1. */
const INPUTS = {
  articles: (scale) => texts.slice(0, scale * ARTICLES),
  "dated articles": (scale) =>
    times(scale * ARTICLES, (i) => ({ text: texts[i], date: new Date(2024, 0, i % 300) })),
  records: (scale) => times(scale * RECORDS, (i) => sentences.slice(2 * i, 2 * i + 2).join(" ")),
  "near duplicates": (scale) =>
    times(scale * ARTICLES, (i) => texts[i % 5].slice(0, 2000).replace(/ the /g, ` ${i + 2} `)),
  "log lines": (scale) =>
    times(
      scale * RECORDS,
      (i) => `Worker ${i % 97} ${EVENTS[i % 3]} host db${i % 389} after ${(i * 31) % 5003} ms.`,
    ),
};

const known = (scale) => ({ known: texts.slice(ARTICLES, ARTICLES + scale * ARTICLES) });
const modelFolder = (name) => fileURLToPath(new URL(`../../models/${name}`, import.meta.url));
const query = "What did the Senate decide on health care?";

function embed(batch) {
  return batch.map((text) => {
    const vector = new Float32Array(64);
    for (const word of text.split(" ")) vector[(31 * word.charCodeAt(0) + word.length) % 64]++;
    return vector;
  });
}

const METHODS = ["peaks", "lead", "centroid", "textrank", "lexrank", "mmr"];

/** The input, and the options or what makes them from the scale. */
const JOBS = [
  ["articles", {}],
  ...["sentences", "characters", "tokens"].map((unit) => ["articles", { [unit]: 500 }]),
  ["articles", { tokens: 500, countTokens: (text) => text.length >> 2 }],
  ["articles", { query }],
  ["articles", { query, ratio: 0.02 }],
  ["articles", { query, questionModel: modelFolder("questions"), vectors: modelFolder("vectors") }],
  ["articles", { pin: [sentences[1]], order: "source", explain: true, omega: 0.3 }],
  ["articles", { model: modelFolder("coverage"), order: "rank", backend: "js" }],
  ["articles", { language: "de" }],
  ["articles", { rankDocuments: true, ranker: modelFolder("news"), rankWeight: 0.5 }],
  ["articles", {}, rankDocuments],
  ["articles", { embed }],
  ["articles", { method: "pacsum", embed }],
  ["articles", { method: "peaks", alpha: 2, beta: 2, gamma: 2, without: ["length"] }],
  ["articles", { exact: true }],
  ["articles", known],
  ["articles", known, topics],
  ["articles", {}, topics],
  ["records", { count: 20, top: 10, unassigned: true }, topics],
  ...Object.keys(INPUTS).map((input) => [input, { ratio: 0.02 }]),
  ...METHODS.map((method) => ["articles", { method, ratio: 0.02 }]),
  ["log lines", { method: "mmr", ratio: 0.02 }],
];

async function cpuSeconds([input, options, operation = summarize], scale) {
  const documents = INPUTS[input](scale);
  const all = { ...(typeof options === "function" ? options(scale) : options), threads: 1 };
  const before = process.cpuUsage();
  await operation(documents, all);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

console.log("growth  CPU s  job");
for (const job of JOBS) {
  const [input, options, operation = summarize] = job;
  const given =
    options.name ??
    Object.entries(options).map(([name, value]) => (name === "method" ? value : name));
  const name = `${operation.name}, ${input}: ${given}`;
  if (!new RegExp(flags.only).test(name)) continue;
  // The first run warms up the code.
  const tenth = Math.min(await cpuSeconds(job, 0.1), await cpuSeconds(job, 0.1));
  const whole = await cpuSeconds(job, 1);
  console.log(`${(whole / tenth).toFixed(1).padStart(6)} ${whole.toFixed(2).padStart(6)}  ${name}`);
  if (whole > MAX_GROWTH * tenth && !options.exact) process.exitCode = 1;
}
