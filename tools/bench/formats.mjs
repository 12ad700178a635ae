// Times reading against each format's bare library, and a folder on one thread against all cores.
// Usage: node tools/bench/formats.mjs <scratch folder> [extension | lines | threads]...
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readDocuments, readJsonLines, readLines } from "../../dist/ingest.mjs";
import { BARE } from "./formats/bare.mjs";
import { inputAt } from "./formats/inputs.mjs";

const TARGET = 1.5;
const PDF_COPIES = 300;

if (!process.argv[2]) {
  console.error("Usage: node tools/bench/formats.mjs <scratch folder> [what to time]...");
  process.exit(2);
}
const folder = resolve(process.argv[2]);

async function drain(items) {
  for await (const _ of items);
}

/** The median time of each contestant, in milliseconds. They take turns. */
async function race(rounds, ...contestants) {
  const times = contestants.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, run] of contestants.entries()) {
      const start = performance.now();
      await run();
      times[i].push(performance.now() - start);
    }
  }
  return times.map((all) => all.sort((a, b) => a - b)[rounds >> 1]);
}

const ms = (time) => `${time.toFixed(0)} ms`;
const megabytes = (path) => statSync(path).size / 1e6;

async function timeFormat(extension) {
  const path = inputAt(folder, `large.${extension}`);
  const [ours, bare] = await race(
    // A run of a few milliseconds needs more rounds for a steady median.
    extension === "eml" ? 51 : 7,
    () => drain(readDocuments(path)),
    () => BARE[extension](path),
  );
  const verdict = `${(ours / bare).toFixed(2)}x${ours > TARGET * bare ? `, over ${TARGET}x` : ""}`;
  console.log(
    `${extension}, ${megabytes(path).toFixed(1)} MB: ${ms(ours)}, bare ${ms(bare)}: ${verdict}`,
  );
}

const OTHERS = {
  async lines() {
    const path = inputAt(folder, "large.jsonl");
    const times = await race(
      7,
      () => drain(readLines(path)),
      () => drain(readJsonLines(path)),
    );
    const [lines, values] = times.map((time) => Math.round((1000 * megabytes(path)) / time));
    console.log(`readLines ${lines} MB/s, readJsonLines ${values} MB/s`);
  },
  async threads() {
    const pile = join(folder, "pile");
    mkdirSync(pile, { recursive: true });
    for (let i = 0; i < PDF_COPIES; i++)
      copyFileSync(inputAt(folder, "short.pdf"), join(pile, `${i}.pdf`));
    const extract =
      (...flags) =>
      () =>
        command("extract", pile, ...flags);
    const [one, all] = await race(1, extract("--threads", "1"), extract());
    console.log(
      `${PDF_COPIES} PDFs: one thread ${ms(one)}, all cores ${ms(all)}: ${(one / all).toFixed(2)}x`,
    );
  },
};

function command(...args) {
  const binary = fileURLToPath(new URL("../../dist/cli.mjs", import.meta.url));
  execFileSync(process.execPath, [binary, ...args], { stdio: "ignore" });
}

const chosen = process.argv.slice(3);
for (const name of chosen.length > 0 ? chosen : [...Object.keys(BARE), ...Object.keys(OTHERS)]) {
  await (OTHERS[name] ?? timeFormat)(name);
}
