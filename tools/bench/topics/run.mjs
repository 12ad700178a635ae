// One contestant of topics-growth.mjs: reads a text a line, and prints its time, memory and stalls.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createInterface } from "node:readline";
import { summarize, topics } from "../../../dist/index.mjs";

const [job] = process.argv.slice(2);
const documents = [];
for await (const line of createInterface({ input: process.stdin }))
  documents.push(JSON.parse(line));

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
const cpu = process.cpuUsage();
const start = performance.now();
const result = await { summarize, topics }[job](documents);
console.log(
  JSON.stringify({
    job,
    documents: documents.length,
    topics: result.length,
    seconds: Number(((performance.now() - start) / 1000).toFixed(2)),
    "processor, s": Number((process.cpuUsage(cpu).user / 1e6).toFixed(1)),
    megabytes: Math.round(process.resourceUsage().maxRSS / 1024),
    "stall p99, ms": Math.round(delays.percentile(99) / 1e6),
    "longest, ms": Math.round(delays.max / 1e6),
  }),
);
