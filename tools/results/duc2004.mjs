import { join } from "node:path";
import { library } from "./library.mjs";
import { code, difference, interval, points, pValue, table } from "./markdown.mjs";
import { BASELINES, ONE_THREAD } from "./workspace.mjs";

const { evaluate, OPTIONS, Plot, readSummaries } = library;

export const DUC2004 = "duc2004.jsonl.gz";
export const METRICS = ["rouge1", "rouge2", "rougeSU4"];
export const METRIC_NAMES = ["ROUGE-1", "ROUGE-2", "ROUGE-SU4"];
export const IN_WORDS = { limit: { words: 100 }, metrics: METRICS, options: ONE_THREAD };
export const IN_BYTES = { ...IN_WORDS, limit: { bytes: 665 } };

const PUBLISHED = "rouge/duc2004-systems.jsonl.gz";
const METHODS = OPTIONS.method.schema.enum;
const RIVALS = ["DPP", "ICSISumm", "ProCluster"];
const COLOURS = { method: "#1f5fa8", baseline: "#c2571a", published: "#666666" };

export const kindOf = (name) =>
  METHODS.includes(name) ? "method" : BASELINES.includes(name) ? "baseline" : "published";
export const labelOf = (name) => (kindOf(name) === "published" ? name : code(name));

/** Every method, every baseline, and the systems whose summaries were published. */
export async function allSystems(workspace) {
  const own = [...METHODS, ...BASELINES].map((name) => workspace.system(name));
  return [...own, ...(await readSummaries(join(workspace.data, PUBLISHED)))];
}

async function ranked(clusters, systems, protocol) {
  const { rows } = await evaluate(clusters, { ...protocol, systems });
  return rows.sort((a, b) => b.scores.rouge1.recall - a.scores.rouge1.recall);
}

function scoreTable(rows) {
  return table(
    ["System", "Kind", "Words", ...METRIC_NAMES],
    rows.map(({ name, words, scores }) => [
      labelOf(name),
      kindOf(name),
      words.toFixed(0),
      ...METRICS.map((metric) => interval(scores[metric].interval)),
    ]),
  );
}

async function leadTable(clusters, systems, protocol, own, rivals) {
  const lines = [];
  for (const against of rivals) {
    const pair = [own, systems.find(({ name }) => name === against)];
    const [{ scores }] = (await evaluate(clusters, { ...protocol, systems: pair, against })).rows;
    const gaps = METRICS.map((metric) => scores[metric].difference);
    lines.push([against, ...gaps.map((gap) => `${difference(gap)}, p ${pValue(gap.p)}`)]);
  }
  return table([`Lead of ${code(own)} over`, ...METRIC_NAMES], lines);
}

function intervalPlot(workspace, rows) {
  const data = rows.map(({ name, scores }) => ({ name, ...scores.rouge1.interval }));
  const colour = ({ name }) => COLOURS[kindOf(name)];
  return workspace.plot("duc2004", "ROUGE-1 recall at 100 words", {
    marginLeft: 96,
    color: { type: "identity" },
    x: { label: "ROUGE-1 recall", percent: true, grid: true },
    y: { label: null, domain: data.map(({ name }) => name) },
    marks: [
      Plot.ruleY(data, { y: "name", x1: "low", x2: "high", stroke: colour }),
      Plot.dot(data, { y: "name", x: "mean", fill: colour }),
    ],
  });
}

function headline(rows, name) {
  const { scores } = rows.find((row) => row.name === name);
  return METRICS.map((metric) => points(scores[metric].recall)).join(" / ");
}

export async function duc2004(workspace) {
  const clusters = await workspace.clusters(DUC2004);
  const systems = await allSystems(workspace);
  const inWords = await ranked(clusters, systems, IN_WORDS);
  const inBytes = await ranked(clusters, systems, IN_BYTES);
  return [
    "## DUC 2004",
    `Recall on NIST's news benchmark (\`${DUC2004}\`): ${clusters.length} clusters of ten articles, each with four references. *Baselines* are rebuilt here. *Published* rows score the systems' own summaries, cut at the limit (\`${PUBLISHED}\`; Hong et al. 2014; Ernst et al. 2022). CLASSY04 won in 2004. ProCluster rewrites its sentences.`,
    "### At 100 words",
    `\`coverage\`, the default, scores **${headline(inWords, "coverage")}** in ROUGE-1 / ROUGE-2 / ROUGE-SU4.`,
    await leadTable(clusters, systems, IN_WORDS, "coverage", RIVALS),
    "Methods are blue, baselines orange and published systems grey.",
    intervalPlot(workspace, inWords),
    scoreTable(inWords),
    "### At 665 bytes",
    `At DUC's own limit, \`peaks\` scores **${headline(inBytes, "peaks")}**. Its paper reports 39.6 / 9.4 / 14.3, and states no limit.`,
    await leadTable(clusters, systems, IN_BYTES, "peaks", ["CLASSY04", "DPP"]),
    scoreTable(inBytes),
  ];
}
