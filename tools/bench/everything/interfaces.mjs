import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent } from "node:http";
import { post } from "../http/client.mjs";
import { median, megabytesIn, node, runCapped, runContestant, script } from "./process.mjs";

const REPEAT_MS = 700;
/** A batch holds about this many documents, or one cluster if that is more. */
const BATCH_DOCUMENTS = 10_000;

const crestline = (...args) => node(script("../../../dist/cli.mjs"), ...args);
const COMMANDS = { summarize: [], topics: ["topics"], rankDocuments: ["rank"] };
const ROUTES = { summarize: "summarize", topics: "topics", rankDocuments: "rank" };

/** The ranker has one back end. */
const optionsOf = ({ job, options }, backend) =>
  job === "rankDocuments" ? options : { ...options, backend };

function flagsOf(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return value === true ? [flag] : [flag, String(value)];
  });
}

async function library(run, feature, backend, size) {
  const { job = "summarize", language, format } = feature;
  const source = format
    ? { folder: await run.inputs.folder(size, language, format) }
    : { file: await run.inputs.clusterFile(size, language) };
  const isScored = feature.isScored && size === 10;
  const task = {
    job,
    options: optionsOf(feature, backend),
    isScored,
    isLong: feature.isScored,
    ...source,
  };
  return runContestant(run, node(script("contestant.mjs"), JSON.stringify(task)), isScored);
}

/** The median wall time of a whole process. */
export function timeProcess(command, capMs) {
  const deadline = performance.now() + REPEAT_MS;
  const runs = [runCapped(command, capMs)];
  while (performance.now() < deadline) runs.push(runCapped(command, capMs));
  return { ms: median(runs.map(({ ms }) => ms)), megabytes: runs[0].megabytes };
}

async function commandLine({ inputs, capMs }, feature, backend, size) {
  const folder = await inputs.folder(size, feature.language, feature.format);
  return timeProcess(
    crestline(
      ...COMMANDS[feature.job ?? "summarize"],
      folder,
      ...flagsOf(optionsOf(feature, backend)),
    ),
    capMs,
  );
}

async function batch({ inputs, capMs }, feature, backend, size) {
  const count = Math.ceil(BATCH_DOCUMENTS / size);
  const file = await inputs.clusterFile(size, feature.language, count);
  const { ms, megabytes } = runCapped(
    crestline("batch", file, ...flagsOf(optionsOf(feature, backend))),
    capMs,
  );
  return { ms: ms && ms / count, megabytes };
}

async function http({ inputs, capMs }, feature, backend, size) {
  const { encoder, ...options } = optionsOf(feature, backend);
  const bodies = (await inputs.clusters(size, feature.language)).map((documents) =>
    Buffer.from(JSON.stringify({ documents, ...options })),
  );
  const [file, ...args] = crestline(
    "serve",
    ...flagsOf({ port: 0, maxBody: 200, timeout: capMs / 1000, ...(encoder && { encoder }) }),
  );
  const server = spawn(file, args);
  let log = "";
  server.stderr.on("data", (text) => {
    log += text;
  });
  while (!/http:\S+\d/.test(log)) await once(server.stderr, "data");
  const url = `${/http:\S+\d/.exec(log)[0]}/v1/${ROUTES[feature.job ?? "summarize"]}`;

  const agent = new Agent({ keepAlive: true });
  const times = [];
  let reply;
  for (
    let i = 0, spent = 0;
    i === 0 || (reply.status === 200 && spent < 2 * REPEAT_MS);
    spent += times[i++]
  ) {
    const start = performance.now();
    reply = await post(url, bodies[i % bodies.length], { agent });
    times.push(performance.now() - start);
  }
  agent.destroy();
  server.kill();
  await once(server, "close");
  if (reply.status === 504) return { ms: null };
  if (reply.status !== 200) throw new Error(`${feature.name}: ${reply.body}`);
  return { ms: median(times.slice(times.length >> 1)), megabytes: megabytesIn(log) };
}

export const INTERFACES = {
  library: { measure: library, offers: () => true },
  "command line": { measure: commandLine, offers: ({ job }) => job !== "again" },
  batch: { measure: batch, offers: ({ job, format }) => !job && !format },
  HTTP: { measure: http, offers: ({ job, format }) => job !== "again" && !format },
};
