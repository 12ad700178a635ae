import { DUC2004, IN_BYTES, METRIC_NAMES, METRICS } from "./duc2004.mjs";
import { library } from "./library.mjs";
import { difference, points, table } from "./markdown.mjs";
import { ONE_THREAD } from "./workspace.mjs";

const { evaluate, OPTIONS, Plot, systemsFor } = library;

const DUC2007 = "duc2007.jsonl.gz";
const EXPONENTS = { alpha: "α", beta: "β", gamma: "γ" };
const PAPER = Object.fromEntries(Object.keys(EXPONENTS).map((key) => [key, OPTIONS[key].default]));
const SWEEP = Array.from({ length: 11 }, (_, step) => (15 * step) / 100);
const GRID = [0.3, 0.7, 1.1, 1.5];

function peaksWith(name, changes) {
  const [system] = systemsFor(["peaks"], "without");
  const summarize = (cluster, task) =>
    system.summarize(cluster, { ...task, options: { ...task.options, ...changes } });
  return { name, summarize };
}

async function ablation(workspace) {
  const factors = OPTIONS.without.schema.items.enum;
  const systems = ["peaks", ...factors.map((name) => peaksWith(name, { without: [name] }))];
  const clusters = await workspace.clusters(DUC2004);
  const { rows } = await evaluate(clusters, { ...IN_BYTES, systems, against: "peaks" });
  return table(
    ["Without", ...METRIC_NAMES],
    rows
      .slice(1)
      .map(({ name, scores }) => [name, ...METRICS.map((m) => difference(scores[m].difference))]),
  );
}

/** Each setting with its ROUGE-1, and the difference from the paper's exponents. */
async function tried(clusters, settings) {
  const systems = ["peaks", ...settings.map((changes, i) => peaksWith(String(i), changes))];
  const protocol = { limit: { words: 250 }, metrics: ["rouge1"], options: ONE_THREAD };
  const { rows } = await evaluate(clusters, { ...protocol, systems, against: "peaks" });
  return settings.map((changes, i) => ({ ...PAPER, ...changes, ...rows[i + 1].scores.rouge1 }));
}

async function sweepPlot(workspace, clusters) {
  const data = [];
  for (const [key, exponent] of Object.entries(EXPONENTS)) {
    const settings = SWEEP.map((value) => ({ [key]: value }));
    for (const row of await tried(clusters, settings))
      data.push({ exponent, value: row[key], recall: row.recall });
  }
  const at = { fx: "exponent", x: "value", y: "recall" };
  return workspace.plot("exponents", "ROUGE-1 as each exponent varies", {
    height: 280,
    marginTop: 44,
    fx: { label: null, padding: 0.2 },
    x: { label: "The exponent, with the other two at the paper's values", ticks: 3 },
    y: { label: "ROUGE-1 recall", percent: true, grid: true, nice: true },
    marks: [Plot.line(data, { ...at, stroke: "#1f5fa8" }), Plot.dot(data, { ...at, r: 2 })],
  });
}

export async function peaks(workspace) {
  const clusters = await workspace.clusters(DUC2007);
  const grid = GRID.flatMap((alpha) =>
    GRID.flatMap((beta) => GRID.map((gamma) => ({ alpha, beta, gamma }))),
  );
  const [paper, ...others] = await tried(clusters, [PAPER, ...grid]);
  others.sort((a, b) => b.recall - a.recall);
  const line = (name, row) => [
    name,
    ...Object.keys(EXPONENTS).map((key) => row[key]),
    points(row.recall),
    row === paper ? "" : difference(row.difference),
  ];
  return [
    "## The factors of `peaks`",
    "The change in recall on DUC 2004 at 665 bytes when one factor is switched off:",
    await ablation(workspace),
    `The paper chose its exponents on DUC 2007, another news benchmark. We tried ${grid.length} settings on ${clusters.length} of its 45 clusters (\`${DUC2007}\`), at 250 words. The best is flattered by that choice, so \`peaks\` keeps the paper's.`,
    table(
      ["Setting", ...Object.values(EXPONENTS), "ROUGE-1", "Change"],
      [line("The paper's", paper), line("Best", others[0]), line("Worst", others.at(-1))],
    ),
    await sweepPlot(workspace, clusters),
  ];
}
