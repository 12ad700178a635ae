// One contestant in a process of its own. It prints the median time of a call, once warm; a call that
// takes seconds is made once, cold.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const { job, options, file, folder, peers, isScored, isLong, build, minCalls } = JSON.parse(
  process.argv[2],
);
const RUN_MS = isLong ? 3000 : 1500;
/** Calls quicker than this together are made at least three times, so that one is warm. */
const WARMING_MS = 2500;
/** Enough to fill the 100 words that are scored, even with short sentences. */
const PEER_SENTENCES = 12;

const root = build ?? fileURLToPath(new URL("../../..", import.meta.url));
const crestline = (entry = "index") => import(pathToFileURL(join(root, `dist/${entry}.mjs`)));
const operation = (name) => async () => {
  const run = (await crestline())[name];
  return (texts) => run(texts, options);
};
const peer = (name) => createRequire(`${peers}/`)(name);

/** Each loads what it needs, and returns the call to be timed. */
const JOBS = {
  async summarize() {
    const { summarize } = await crestline();
    if (!folder) return async (texts) => (await summarize(texts, options)).text;
    const { readDocuments } = await crestline("ingest");
    const onProblem = ({ error }) => {
      if (error.code !== "limit-exceeded") throw error;
      console.log(JSON.stringify({ ms: null, isRefused: true }));
      process.exit();
    };
    return () => summarize(readDocuments(folder, { onProblem }), options);
  },
  async again(clusters) {
    const { analyze } = await crestline();
    const analysed = new Map();
    for (const texts of clusters) {
      analysed.set(texts, await analyze(texts, { backend: options.backend }));
      await analysed.get(texts).summarize();
    }
    return (texts) => analysed.get(texts).summarize(options);
  },
  analyze: operation("analyze"),
  topics: operation("topics"),
  rankDocuments: operation("rankDocuments"),

  "ts-textrank"() {
    const t = peer("ts-textrank");
    const similarity = new t.SorensenDiceSimilarity();
    const config = new t.AbsoluteSummarizerConfig(
      PEER_SENTENCES,
      similarity,
      new t.DefaultTextParser(),
      0.85,
      t.Summarizer.SORT_SCORE,
    );
    return (texts) =>
      new t.Summarizer(config, new t.NullLogger()).summarize(texts.join("\n\n"), "en").join("\n");
  },
  "node-summarizer"() {
    const { SummarizerManager } = peer("node-summarizer");
    return (texts) =>
      new SummarizerManager(texts.join("\n\n"), PEER_SENTENCES).getSummaryByFrequency().summary;
  },
};

const lines = folder ? ["{}"] : readFileSync(file, "utf8").trim().split("\n");
const clusters = lines.map((line) => JSON.parse(line).documents);
const call = await JOBS[job](clusters);
const times = [];
const texts = [];
const began = performance.now();
const isDue = (calls) =>
  calls < minCalls ||
  performance.now() - began < (calls < 3 ? Math.max(RUN_MS, WARMING_MS) : RUN_MS);
for (let i = 0; isDue(i) || (isScored && i < clusters.length); i++) {
  const start = performance.now();
  const text = await call(clusters[i % clusters.length]);
  times.push(performance.now() - start);
  if (isScored && i < clusters.length) texts.push(String(text));
}
const warm = times.slice(times.length >> 1).sort((a, b) => a - b);
console.log(JSON.stringify({ ms: warm[(warm.length - 1) >> 1], firstMs: times[0], texts }));
