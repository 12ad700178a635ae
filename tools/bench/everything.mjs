// Times every feature through every interface, on both back ends and five inputs, beside the peers.
// Each cell is a fresh process with a time cap. Rewrites the tables and the plot of docs/speed.md.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { FEATURES } from "./everything/features.mjs";
import { Inputs, SIZES } from "./everything/inputs.mjs";
import { INTERFACES } from "./everything/interfaces.mjs";
import { isShown, writePage } from "./everything/page.mjs";
import { PEERS } from "./everything/peers.mjs";

const USAGE = `Usage: node tools/bench/everything.mjs <data folder> [--python python3] [--cap 30]
  [--sizes ${SIZES}] [--only <pattern of feature names>] [--full] [--cells <file>]

It needs LibreOffice, and a Python with sumy. Without --full, it measures only what the page shows.
--cells keeps the measurements, so that a later run redoes only some of them.`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    python: { type: "string", default: "python3" },
    cap: { type: "string", default: "30" },
    sizes: { type: "string", default: String(SIZES) },
    only: { type: "string", default: "" },
    full: { type: "boolean" },
    cells: { type: "string" },
  },
});
if (positionals.length !== 1) {
  console.error(USAGE);
  process.exit(2);
}

const inputs = new Inputs(positionals[0]);
const run = { inputs, python: flags.python, capMs: 1000 * Number(flags.cap) };
const cells = flags.cells && existsSync(flags.cells) ? JSON.parse(readFileSync(flags.cells)) : {};

async function record(cell, measure) {
  const { name, path, backend, size } = cell;
  if (!new RegExp(flags.only).test(name) || !(flags.full || isShown(cell))) return;
  const result = await measure();
  const key = [name, path, backend, size].join(", ");
  cells[key] = { ...cell, ...result, cap: Number(flags.cap) };
  console.log(key, result.ms === null ? "over the cap" : `${result.ms.toFixed(2)} ms`);
  if (flags.cells) writeFileSync(flags.cells, JSON.stringify(cells));
}

for (const size of flags.sizes.split(",").map(Number)) {
  for (const feature of FEATURES) {
    for (const [path, { measure, offers }] of Object.entries(INTERFACES)) {
      for (const backend of offers(feature) ? ["native", "js"] : []) {
        const cell = { name: feature.name, path, backend, size };
        await record(cell, () => measure(run, feature, backend, size));
      }
    }
  }
  for (const [name, measure] of Object.entries(PEERS))
    await record({ name, path: "peer", backend: "", size }, () => measure(run, size));
}
await writePage(Object.values(cells));
// Ends the servers that are still listening.
process.exit();
