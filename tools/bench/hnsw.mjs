// Compares HNSW with exact search on embeddings of a pile's paragraph openings: recall, the
// processor time to find every vector's neighbours, and the size at which the two would be level.
// Usage: node tools/bench/hnsw.mjs <files or folders> [--rows 10000] [--encoder name]
import { parseArgs } from "node:util";
import { readDocuments } from "../../dist/ingest.mjs";
import { nearestNeighbours, quantize } from "../../dist/kernels.mjs";
import { importSource } from "./source.mjs";

const NEIGHBOURS = 20;
const OPENING_WORDS = 8;
const MIN_RECALL = 0.95;

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: "string", default: "10000" },
    encoder: { type: "string", default: "Xenova/all-MiniLM-L6-v2" },
  },
});

async function openings(count) {
  const texts = new Set();
  for await (const { text } of readDocuments(paths)) {
    for (const paragraph of text.split(/\n+/))
      texts.add(paragraph.split(" ", OPENING_WORDS).join(" "));
    if (texts.size >= count) return [...texts].slice(0, count);
  }
  throw new Error(`The input has only ${texts.size} distinct paragraphs.`);
}

const { loadEncoder } = await importSource("packages/neural/src/encoder/load.ts");
const texts = await openings(Number(flags.rows));
const encoder = await loadEncoder(flags.encoder);
const { values, columns } = await encoder.embed(texts.length, (index) => texts[index]);
const rows = quantize(values, columns);

async function timed(approximate) {
  const start = process.cpuUsage();
  const { index } = await nearestNeighbours(rows, { count: NEIGHBOURS, threads: 1, approximate });
  const { user, system } = process.cpuUsage(start);
  return { index, seconds: (user + system) / 1e6 };
}

const [exact, hnsw] = [await timed(false), await timed(true)];
const found = exact.index.filter((neighbour, slot) => {
  const first = slot - (slot % NEIGHBOURS);
  return hnsw.index.subarray(first, first + NEIGHBOURS).includes(neighbour);
});
const recall = found.length / exact.index.length;
// Exact search is quadratic, and HNSW at best linear.
const level = Math.round((texts.length * hnsw.seconds) / exact.seconds);
console.log(
  `${texts.length} vectors: exact ${exact.seconds.toFixed(2)} s, HNSW ${hnsw.seconds.toFixed(2)} s`,
);
console.log(
  `HNSW's recall is ${(100 * recall).toFixed(1)}%, and it cannot win below ${level} vectors.`,
);
if (recall < MIN_RECALL) process.exitCode = 1;
