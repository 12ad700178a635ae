// Times this build against another, such as the last release. Each figure is the median of some
// rounds, in which fresh processes take turns, so that a busy moment weighs on both alike.
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Inputs } from "./everything/inputs.mjs";
import { median, node, runCapped, script } from "./everything/process.mjs";

const USAGE = `Usage: node tools/bench/against.mjs <data folder> <the other build's folder>
  [--rounds 3] [--only <pattern of measures>]`;
const CAP_MS = 120_000;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "3" }, only: { type: "string", default: "" } },
});
if (positionals.length !== 2) {
  console.error(USAGE);
  process.exit(2);
}
const inputs = new Inputs(positionals[0]);
const [own, other] = [script("../../.."), resolve(positionals[1])];

/** One call of the library, once warm. */
const call = (build, job, size, options) => async () => {
  const file = await inputs.clusterFile(size);
  const task = { build, job, options, file, isLong: true, minCalls: job === "topics" ? 2 : 3 };
  const { stdout } = runCapped(node(script("contestant.mjs"), JSON.stringify(task)), CAP_MS);
  return JSON.parse(stdout);
};

/** A whole process of the command. */
const command = (build, input) => async () =>
  runCapped(node(join(build, "dist/cli.mjs"), await input()), CAP_MS);

const inBoth = (contestant, ...args) => [own, other].map((build) => contestant(build, ...args));
const byThreads = (job) => [2, 1].map((threads) => call(own, job, 10_000, { threads }));
const tenFiles = () => inputs.folder(10);
const bareNode = () => runCapped(node("-e", "0"), CAP_MS);

const MEASURES = {
  "10 articles": inBoth(call, "summarize", 10),
  "10 articles, tokens: 400": inBoth(call, "summarize", 10, { tokens: 400 }),
  "100 articles, lexrank": inBoth(call, "summarize", 100, { method: "lexrank" }),
  "1,000 articles on one topic": inBoth(call, "summarize", 1000),
  "10,000 articles": inBoth(call, "summarize", 10_000),
  "10,000 articles, topics": inBoth(call, "topics", 10_000),
  "10,000 articles, two threads against one": byThreads("summarize"),
  "10,000 articles, analyze, two threads against one": byThreads("analyze"),
  "the command on the whole pile": inBoth(command, () => inputs.pileFolder),
  "the command on ten files": inBoth(command, tenFiles),
  "the command on ten files, against node -e 0": [command(own, tenFiles), bareNode],
};

const brief = (value) => Number(value.toPrecision(3));

for (const [measure, contestants] of Object.entries(MEASURES)) {
  if (!new RegExp(flags.only).test(measure)) continue;
  const results = [[], []];
  // A process that starts in a moment needs many more rounds for a steady median.
  const rounds = Number(flags.rounds) * (measure.includes("ten files") ? 7 : 1);
  for (let round = 0; round < rounds; round++)
    for (const [side, run] of contestants.entries()) results[side].push(await run());
  const compared = (key, unit) => {
    const [ours, theirs] = results.map((runs) => median(runs.map((result) => result[key])));
    return ours && `${brief(ours)} against ${brief(theirs)} ${unit} (${brief(theirs / ours)}x)`;
  };
  const figures = [
    compared("ms", "ms"),
    compared("firstMs", "ms at first"),
    compared("megabytes", "MB"),
  ];
  console.log(`${measure}: ${figures.filter(Boolean).join("; ")}`);
}
