// Compares the themes of short texts with people's labels, beside BERTopic's if a Python is given.
// A line of a file is { text, label, group? }, and each group is clustered alone. Times are
// processor seconds on one thread, with embedding, and without loading or compiling.
// Usage: node tools/bench/themes.mjs <rows.jsonl.gz…> [--encoder name] [--python python3]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { adjustedRandIndex } from "../../dist/eval.mjs";
import { topics } from "../../dist/index.mjs";

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { encoder: { type: "string" }, python: { type: "string" } },
});

function pilesOf(path) {
  const groups = new Map();
  for (const line of String(gunzipSync(readFileSync(path)))
    .trim()
    .split("\n")) {
    const { text, label, group } = JSON.parse(line);
    if (!groups.has(group)) groups.set(group, { path, texts: [], labels: [] });
    groups.get(group).texts.push(text);
    groups.get(group).labels.push(label);
  }
  return [...groups.values()].map((pile) => ({ ...pile, count: new Set(pile.labels).size }));
}

async function labelsOf(texts, options) {
  const labels = texts.map(() => -1);
  const found = await topics(texts, { ...options, threads: 1 });
  for (const [topic, { documentIds }] of found.entries())
    for (const id of documentIds) labels[id] = topic;
  return labels;
}

async function runCrestline(piles, options) {
  await labelsOf(piles[0].texts.slice(0, 300), options);
  const results = [];
  for (const { texts, count } of piles) {
    const start = process.cpuUsage();
    const found = await labelsOf(texts, options);
    const { user, system } = process.cpuUsage(start);
    const told = await labelsOf(texts, { ...options, count });
    results.push({ found, told, seconds: (user + system) / 1e6 });
  }
  return results;
}

function runBertopic(piles) {
  const script = fileURLToPath(new URL("topics/bertopic_themes.py", import.meta.url));
  const env = { ...process.env, OMP_NUM_THREADS: "1", NUMBA_NUM_THREADS: "1" };
  const input = JSON.stringify(piles);
  return JSON.parse(execFileSync(flags.python, [script], { input, env, maxBuffer: 2 ** 28 }));
}

/** A row in no theme counts as a group of its own. */
const scoreOf = (found, { labels }) =>
  adjustedRandIndex(
    found.map((topic, row) => (topic < 0 ? -1 - row : topic)),
    labels.map((label) => labels.indexOf(label)),
  );

const piles = paths.flatMap(pilesOf);
const systems = { Crestline: await runCrestline(piles, {}) };
if (flags.encoder)
  systems["Crestline with encoder"] = await runCrestline(piles, { encoder: flags.encoder });
if (flags.python) {
  const { version, results } = runBertopic(piles);
  systems[`BERTopic ${version}`] = results;
}

console.table(
  paths.flatMap((path) =>
    Object.entries(systems).map(([system, results]) => {
      const own = [...piles.keys()].filter((pile) => piles[pile].path === path);
      const mean = (measure, digits) => {
        const sum = own.reduce((total, pile) => total + measure(results[pile], piles[pile]), 0);
        return Number((sum / own.length).toFixed(digits));
      };
      return {
        set: basename(path, ".jsonl.gz"),
        system,
        "Rand index": mean(({ found }, pile) => scoreOf(found, pile), 3),
        "told the count": mean(({ told }, pile) => scoreOf(told, pile), 3),
        themes: mean(({ found }) => new Set(found).add(-1).size - 1, 1),
        "% in none": mean(({ found }) => (100 * found.filter((t) => t < 0).length) / found.length),
        seconds: mean(({ seconds }) => seconds, 2),
      };
    }),
  ),
);
