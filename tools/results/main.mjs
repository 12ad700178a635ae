// Regenerates docs/results.md and its plots.
// Usage: node tools/results/main.mjs <data folder> [--only <section,...>] [--reuse] [--cache <folder>]
// The data folder holds the cluster files that the page names. --reuse takes the summaries of the
// baselines and the neural methods, and a trained ranker, from the last run's cache.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { duc2004 } from "./duc2004.mjs";
import { meaning } from "./meaning.mjs";
import { pacsumSearch } from "./pacsum-search.mjs";
import { peaks } from "./peaks.mjs";
import { RANKING_SECTIONS } from "./ranking.mjs";
import { Workspace } from "./workspace.mjs";

const SECTIONS = { duc2004, meaning, peaks, ...RANKING_SECTIONS, pacsum: pacsumSearch };
const NAMES = Object.keys(SECTIONS);

const OPENING = `# Results

How Crestline's methods and their [rivals](rivals.md) score in [ROUGE](evaluation.md) points. Brackets hold 95% bootstrap intervals; a difference whose interval holds zero is not reliable.

\`\`\`sh
node tools/results/main.mjs <data folder> # writes this page; --only duc2004 writes one section
\`\`\`
`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: NAMES.join() },
    reuse: { type: "boolean", default: false },
    cache: { type: "string", default: join(homedir(), ".cache", "crestline", "results") },
  },
});
const wanted = flags.only.split(",");
if (positionals.length !== 1 || wanted.some((name) => !NAMES.includes(name))) {
  console.error(`Give one data folder, and for --only any of ${NAMES.join(", ")}.`);
  process.exit(2);
}

const page = new URL("../../docs/results.md", import.meta.url);
const markerOf = (name) => `\n<!-- section: ${name} -->\n`;

/** The page as the linter wants it. */
function formatted(input) {
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  const command = [biome, "format", "--stdin-file-path=results.md"];
  return execFileSync(process.execPath, command, { input, cwd: new URL(".", page) });
}

/** Replaces one section of the page, and keeps the others as they stand. */
function writeSection(name, text) {
  const current = existsSync(page) ? readFileSync(page, "utf8") : "";
  const kept = (other) => current.split(markerOf(other))[1]?.split("\n<!-- section: ")[0] ?? "";
  const parts = NAMES.map((one) => markerOf(one) + (one === name ? `\n${text}\n` : kept(one)));
  writeFileSync(page, formatted(OPENING + parts.join("")));
}

const workspace = new Workspace(positionals[0], flags);
for (const name of wanted) {
  const start = performance.now();
  writeSection(name, (await SECTIONS[name](workspace)).join("\n\n"));
  console.error(`${name}: ${Math.round((performance.now() - start) / 1000)} s`);
}
