import { library } from "./library.mjs";
import { points, table } from "./markdown.mjs";
import { ONE_THREAD } from "./workspace.mjs";

const { evaluate, PACSUM_PARAMETERS, pacsumWith, systemOf } = library;

const VALIDATION = "multinews/val.jsonl.gz";
const CLUSTERS = 100;
const BETAS = [0, 0.2, 0.4, 0.6];
const LAMBDAS = [0, -0.1, -0.3, -0.5, -0.7];

export async function pacsumSearch(workspace) {
  await workspace.openEncoder();
  const grid = BETAS.flatMap((beta) => LAMBDAS.map((lambda1) => ({ beta, lambda1 })));
  const systems = grid.map((own, i) => systemOf(String(i), pacsumWith(own).run));
  const { rows } = await evaluate(await workspace.clusters(VALIDATION, CLUSTERS), {
    systems,
    exactTokens: 300,
    seeds: 1,
    metrics: ["rouge1"],
    options: ONE_THREAD,
  });
  const f1 = (row, column) => points(rows[row * LAMBDAS.length + column].scores.rouge1.f1);
  const { beta, lambda1 } = PACSUM_PARAMETERS;
  return [
    "## The parameters of `pacsum`",
    `ROUGE-1 F1 at 300 tokens on the first ${CLUSTERS} clusters of \`${VALIDATION}\`, with λ2 = 1 + λ1. \`pacsum\` uses β = ${beta} and λ1 = ${lambda1}.`,
    table(
      ["β", ...LAMBDAS.map((value) => `λ1 = ${value}`)],
      BETAS.map((value, row) => [value, ...LAMBDAS.map((_, column) => f1(row, column))]),
    ),
  ];
}
