// Times analysis against a loop that only hashes words, two threads against one, and this build
// against another. Each contestant runs in a fresh process, and its best of three runs counts.
// Usage: node tools/bench/analysis.mjs <files of articles> [--against <another build's folder>]
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { readDocuments } from "../../dist/ingest.mjs";

const ARTICLES = 10_000;
const self = fileURLToPath(import.meta.url);
const root = resolve(self, "../../..");

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { against: { type: "string" }, contestant: { type: "string" } },
});

function hashWords(texts) {
  let sum = 0;
  for (const text of texts) {
    for (let at = 0, hash = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code <= 0x20) sum ^= hash;
      hash = code <= 0x20 ? 0 : Math.imul(hash ^ code, 0x01000193);
    }
  }
  return sum;
}

async function compete({ build, job, threads, articles = ARTICLES, runs = 3 }) {
  const library = await import(pathToFileURL(join(build, "dist/index.mjs")));
  const texts = [];
  for await (const { text } of await readDocuments(paths, { threads: 1 })) {
    if (texts.push(text) === articles) break;
  }
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await (library[job] ?? hashWords)(texts, { threads });
    times.push(performance.now() - start);
  }
  const megabytes = process.resourceUsage().maxRSS / 1024;
  return { first: times[0], best: Math.min(...times), megabytes };
}

function run(job, threads, more) {
  const contestant = JSON.stringify({ build: root, job, threads, ...more });
  return JSON.parse(execFileSync(process.execPath, [self, ...paths, "--contestant", contestant]));
}

function report() {
  const rows = [];
  const compare = (measure, slow, fast) =>
    rows.push({
      measure,
      ms: Math.round(fast.best),
      speed: Number((slow.best / fast.best).toFixed(2)),
      "on the first run": Number((slow.first / fast.first).toFixed(2)),
    });
  const [analysis, summary] = [run("analyze", 1), run("summarize", 1)];
  const parallel = run("summarize", 2);
  compare("analyze, against hashing the words", run("hash", 1), analysis);
  compare("analyze, two threads against one", analysis, run("analyze", 2));
  compare("summarize, two threads against one", summary, parallel);
  if (flags.against) {
    const build = resolve(flags.against);
    compare("analyze, one thread, against the other build", run("analyze", 1, { build }), analysis);
    compare(
      "summarize, one thread, against the other build",
      run("summarize", 1, { build }),
      summary,
    );
    compare(
      "summarize, two threads, against the other build",
      run("summarize", 2, { build }),
      parallel,
    );
  }
  console.table(rows);
  const { megabytes } = run("summarize", undefined, { articles: -1, runs: 1 });
  console.log(`Peak memory for all of the articles: ${Math.round(megabytes)} MB`);
}

if (flags.contestant) console.log(JSON.stringify(await compete(JSON.parse(flags.contestant))));
else report();
