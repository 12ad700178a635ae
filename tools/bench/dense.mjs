// Times the dense kernels against FAISS's flat index, on one thread. The vectors are random around
// 50 centres: an exact search takes the same time on any.
// Usage: node tools/bench/dense.mjs [--rows 50000] [--dimensions 128] [--python python3]
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import {
  density,
  instructionSets,
  nearestDenser,
  nearestNeighbours,
  quantize,
} from "../../dist/kernels.mjs";

const THRESHOLD = 0.6;
const NEIGHBOURS = 15;
const CENTRES = 50;
const MIN_SPEEDUP = 5;

const { values: flags } = parseArgs({
  options: {
    rows: { type: "string", default: "50000" },
    dimensions: { type: "string", default: "128" },
    python: { type: "string", default: "python3" },
  },
});
const dimensions = Number(flags.dimensions);

const centres = Float32Array.from({ length: CENTRES * dimensions }, () => Math.random() - 0.5);
const values = new Float32Array(flags.rows * dimensions).map(
  (_, at) => centres[at % centres.length] + Math.random() - 0.5,
);
const rows = quantize(values, dimensions);

/** The least processor time of three runs, in seconds. */
async function secondsOf(work) {
  const runs = [];
  while (runs.length < 3) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    runs.push((user + system) / 1e6);
  }
  return Math.min(...runs);
}

const script = fileURLToPath(new URL("dense/faiss_flat.py", import.meta.url));
const args = [script, dimensions, THRESHOLD, NEIGHBOURS];
const faiss = JSON.parse(execFileSync(flags.python, args, { input: rows.vectors }));

const way = { backend: "native", threads: 1, threshold: THRESHOLD };
const counts = await density(rows, way);
const pairs = counts.reduce((sum, count) => sum + count, 0);
// FAISS works in floats, so it may differ on a pair that lies at the threshold.
if (Math.abs(pairs - faiss.pairs) > 1e-4 * pairs)
  throw new Error(`FAISS found ${faiss.pairs} pairs, not ${pairs}.`);

const results = [];
async function race(kernel, theirs, work) {
  const seconds = await secondsOf(work);
  const round = (number) => number && Number(number.toPrecision(3));
  results.push({
    kernel,
    seconds: round(seconds),
    FAISS: round(theirs),
    times: round(theirs && theirs / seconds),
  });
}
for (const instructionSet of instructionSets().filter((name, i) => i === 0 || name !== "portable"))
  await race(`density, ${instructionSet}`, faiss.density, () =>
    density(rows, { ...way, instructionSet }),
  );
await race(`${NEIGHBOURS} nearest`, faiss.nearest, () =>
  nearestNeighbours(rows, { ...way, count: NEIGHBOURS }),
);
await race("nearest denser", undefined, () => nearestDenser(rows, counts, way));

console.log(`${cpus()[0].model}, ${flags.rows} rows of ${dimensions}, FAISS ${faiss.version}`);
console.table(results);
if (results[0].times < MIN_SPEEDUP) process.exitCode = 1;
