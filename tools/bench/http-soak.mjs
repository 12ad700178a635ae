// Sends a server of its own a mix of good requests, bad ones and disconnects. It checks every reply
// against the library, and that the server's memory (read from Linux's /proc) stays flat.
import { readFileSync } from "node:fs";
import { summarize } from "../../dist/index.mjs";
import { crestline, launch, readArguments } from "./batch/setup.mjs";
import { soak } from "./http/soak.mjs";

const PARTS = 10;
/** The last fifth of the run may take this many times the memory of the second. */
const MAX_GROWTH = 1.1;

const { clusters, count } = await readArguments(
  "node tools/bench/http-soak.mjs <clusters> <count>",
);
const cases = [];
for (const documents of clusters) cases.push({ documents, summary: await summarize(documents) });

const { pid, match: server } = await launch(crestline("serve", "--port", 0), /http:\S+/);
const resident = () => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`))[1] / 1024;
const samples = Array.from({ length: PARTS }, () => []);
const { counts, wrong } = await soak(server, cases, {
  requests: count,
  onSent: (sent) => samples[Math.floor(((sent - 1) * PARTS) / count)].push(resident()),
});

const means = samples.map((part) => part.reduce((sum, value) => sum + value) / part.length);
const growth = (means[8] + means[9]) / (means[2] + means[3]);
console.table(counts);
console.log(`Wrong replies: ${wrong.length}`, ...wrong.slice(0, 5));
console.log(`Mean resident MB in each tenth: ${means.map(Math.round).join(" ")}`);
console.log(`Last fifth against the second: ${growth.toFixed(2)} (at most ${MAX_GROWTH})`);
process.exit(wrong.length === 0 && growth <= MAX_GROWTH ? 0 : 1);
