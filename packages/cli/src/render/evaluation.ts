import type {
  AnswerEvaluation,
  AnswerRow,
  Cell,
  Evaluation,
  Metric,
  PairReport,
  Row,
} from "@crestline/eval";
import { plural } from "../terminal/messages.ts";
import { formatTable } from "../terminal/table.ts";

const MEASURE_NAMES = { recall: "Recall", precision: "Precision", f1: "F1" };

const points = (value: number): string => (100 * value).toFixed(2);
const signed = (value: number): string => `${value < 0 ? "" : "+"}${points(value)}`;
const pValue = (p: number): string => (p < 0.001 ? "p<0.001" : `p=${p.toFixed(3)}`);

function section(
  title: string,
  rows: Row[],
  second: [string, (row: Row) => string],
  render: (cell: Cell) => string,
): string {
  const metrics = Object.keys(rows[0].scores) as Metric[];
  const head = ["System", second[0], ...metrics.map((metric) => metric.replace("rouge", "ROUGE-"))];
  const body = rows.map((row) => [
    row.name,
    second[1](row),
    ...Object.values(row.scores).map(render),
  ]);
  return `${title}\n${formatTable([head, ...body])}`;
}

function scoresTitle({ measure, clusters, clustersRead, limit, exactTokens }: Evaluation): string {
  const count = clusters < clustersRead ? `${clusters} of ${clustersRead}` : clusters;
  const parts = [
    `${MEASURE_NAMES[measure]} on ${count} ${clustersRead === 1 ? "cluster" : "clusters"}`,
  ];
  if (limit) parts.push(`first ${Object.values(limit)[0]} ${Object.keys(limit)[0]}`);
  if (exactTokens) parts.push(`cut to ${exactTokens} tokens`, "median of the seeds");
  return `${parts.join(", ")} [95% interval]`;
}

function score({ seeds, interval }: Pick<Cell, "seeds" | "interval">): string {
  return `${points(seeds?.median ?? interval.mean)} [${points(interval.low)}, ${points(interval.high)}]`;
}

function gain({ difference: gap }: Pick<Cell, "difference">): string {
  return gap ? `${signed(gap.mean)} [${signed(gap.low)}, ${signed(gap.high)}]` : "";
}

function pairSection({ pairs, accuracy, f1, correlation }: PairReport): string {
  const rho = (value: number | undefined): string => value?.toFixed(2) ?? "none";
  return `The ranker on ${plural(pairs, "pair")} of documents, median of the seeds\n${formatTable([
    ["Measure", "Score", "Spearman with the ROUGE gap"],
    ["Accuracy", points(accuracy), rho(correlation.accuracy)],
    ["F1", points(f1), rho(correlation.f1)],
  ])}`;
}

export function renderEvaluation(evaluation: Evaluation): string {
  const { rows, exactTokens } = evaluation;
  const sections = [
    section(scoresTitle(evaluation), rows, ["Words", ({ words }) => words.toFixed(0)], score),
  ];
  const compared = rows.filter(({ against }) => against !== undefined);
  const comparison = (title: string, render: (cell: Cell) => string): string =>
    section(title, compared, ["Against", ({ against }) => against ?? ""], render);
  if (compared.length > 0) {
    sections.push(comparison("Difference, paired by cluster [95% interval]", gain));
    if (exactTokens) {
      sections.push(
        comparison("Wilcoxon rank-sum over the seeds", ({ difference }) =>
          pValue(difference?.rankSumP ?? 1),
        ),
      );
    }
  }
  if (evaluation.pairs) sections.push(pairSection(evaluation.pairs));
  return sections.join("\n");
}

export function renderAnswers({ questions, rows }: AnswerEvaluation): string {
  const { answerable, unanswerable } = questions;
  const against = rows.find((row) => row.against)?.against;
  const columns: [string | false | undefined, (row: AnswerRow) => string][] = [
    ["System", ({ name }) => name],
    ["Words", ({ words }) => words.toFixed(0)],
    ["Answer kept", ({ kept }) => score({ interval: kept })],
    [against && `Against ${against}`, gain],
    ["Refused", ({ refused }) => points(refused.answerable)],
    [
      unanswerable > 0 && `Refused, of ${unanswerable} with no answer`,
      ({ refused }) => points(refused.unanswerable ?? 0),
    ],
  ];
  const shown = columns.filter(([head]) => head);
  const body = rows.map((row) => shown.map(([, cell]) => cell(row)));
  const table = formatTable([shown.map(([head]) => String(head)), ...body]);
  return `Percent of ${plural(answerable, "question")} [95% interval]\n${table}`;
}
