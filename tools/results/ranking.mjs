import { existsSync } from "node:fs";
import { join } from "node:path";
import { library } from "./library.mjs";
import { code, difference, points, pValue, table } from "./markdown.mjs";
import { ONE_THREAD } from "./workspace.mjs";

const { evaluate, Plot, train } = library;

const METHODS = ["lead", "textrank", "pacsum", "bertsum"];
const ORACLES = ["oracle-lead", "oracle"];
/** The fewest with which the rank-sum test can reach p < 0.05. */
const SEEDS = 4;
const OPENING = [
  "## Ranking documents",
  `ROUGE-1 F1 under the [exact-length protocol](evaluation.md#the-exact-length-protocol), on random samples with ${SEEDS} seeds. Judge a gain by its interval.`,
];

/** `paper` is Table 3 of Garcia and Berton (2024), in the order of the methods and the oracles. */
const MULTI_NEWS = {
  tokens: 300,
  ranker: "news",
  paper: ["44.00 → 45.84", "42.56 → 44.89", "44.29 → 45.87", "44.32 → 45.60", "48.19", "51.58"],
};
const SETS = {
  articles: {
    ...MULTI_NEWS,
    title: "Multi-News, whole articles",
    folder: "multinews-raw",
    about: "News stories with editors' summaries (Fabbri et al. 2019; Choi et al. 2024).",
    clusters: 100,
  },
  multinews: {
    ...MULTI_NEWS,
    title: "Multi-News, cut short",
    folder: "multinews",
    about: "The same, cut to about 500 tokens a cluster.",
    clusters: 150,
  },
  sections: {
    title: "Sections of papers",
    folder: "scisummnet-sections",
    about:
      "A paper's sections are the documents and its abstract the reference (Yasunaga et al. 2019). The last column is for arXiv papers.",
    tokens: 220,
    clusters: 30,
    ranker: "papers",
    paper: ["35.39 → 44.12", "39.76 → 43.09", "38.36 → 44.07", "35.74 → 42.93", "46.03", "55.98"],
  },
  xscience: {
    title: "Cited abstracts",
    folder: "multixscience-abstract",
    about:
      "The abstracts that a paper cites, with its own as the reference (after Multi-XScience; Lu, Dong and Charlin 2020). The last column is for the official task.",
    tokens: 120,
    clusters: 50,
    paper: ["29.22 → 30.43", "31.46 → 31.33", "30.33 → 30.56", "31.61 → 32.04", "34.08", "39.23"],
  },
};

async function trainedRanker(workspace, { folder, tokens }) {
  const output = join(workspace.cache, `ranker-${folder}`);
  if (workspace.reuse && existsSync(join(output, "card.json"))) return output;
  await train("ranker", await workspace.clusters(`${folder}/train.jsonl.gz`), {
    ...ONE_THREAD,
    output,
    source: folder,
    validation: await workspace.clusters(`${folder}/val.jsonl.gz`),
    settings: { length: tokens, epochs: 4 },
  });
  return output;
}

function gainPlot(workspace, name, scoreOf) {
  const data = METHODS.map((method) => ({ method, ...scoreOf(`${method}+rank`).difference }));
  return workspace.plot(name, "What ranking adds", {
    marginLeft: 72,
    x: { label: "Gain in ROUGE-1 F1", percent: true, grid: true, nice: true },
    y: { label: null, domain: METHODS },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleY(data, { y: "method", x1: "low", x2: "high", stroke: "#1f5fa8" }),
      Plot.dot(data, { y: "method", x: "mean", fill: "#1f5fa8" }),
    ],
  });
}

async function section(workspace, name, set) {
  const { title, folder, about, tokens, paper } = set;
  const ranker = set.ranker ?? (await trainedRanker(workspace, set));
  const ranked = (method) => ({ ...workspace.system(`${method}+rank`), ignoresOrder: true });
  const systems = METHODS.flatMap((method) => [workspace.system(method), ranked(method)]);
  const file = `${folder}/test.jsonl.gz`;
  const { rows, clusters, clustersRead } = await evaluate(await workspace.clusters(file), {
    systems: [...systems, ...ORACLES],
    exactTokens: tokens,
    sample: set.clusters,
    seeds: SEEDS,
    metrics: ["rouge1"],
    options: { ...ONE_THREAD, ranker },
  });
  const scoreOf = (row) => rows.find((one) => one.name === row).scores.rouge1;
  const median = (row) => points(scoreOf(row).seeds.median);
  const methodLine = (method, i) => {
    const gain = scoreOf(`${method}+rank`).difference;
    const scores = `${median(method)} → ${median(`${method}+rank`)}`;
    return [code(method), scores, difference(gain), pValue(gain.rankSumP), paper[i]];
  };
  const oracleLine = (oracle, i) => [
    code(oracle),
    median(oracle),
    "",
    "",
    paper[METHODS.length + i],
  ];
  const whichRanker = set.ranker ? code(ranker) : "trained on the set";
  const sample = `${clusters} of ${clustersRead.toLocaleString("en")}`;
  return [
    ...(name === Object.keys(SETS)[0] ? OPENING : []),
    `### ${title}`,
    about,
    table(["File", "Clusters", "Tokens", "Ranker"], [[code(file), sample, tokens, whichRanker]]),
    table(
      ["Method", "Without → with ranking", "Paired gain", "Rank-sum p", "Garcia and Berton (2024)"],
      [...METHODS.map(methodLine), ...ORACLES.map(oracleLine)],
    ),
    gainPlot(workspace, name, scoreOf),
  ];
}

export const RANKING_SECTIONS = Object.fromEntries(
  Object.entries(SETS).map(([name, set]) => [name, (workspace) => section(workspace, name, set)]),
);
