import { mean } from "simple-statistics";
import type { Metric } from "../rouge/options.ts";
import type { Score } from "../rouge/scorer.ts";
import {
  bootstrapInterval,
  type Difference,
  type Interval,
  pairedBootstrap,
} from "../statistics/bootstrap.ts";
import { median, rankSumTest } from "../statistics/ranks.ts";
import type { Plan } from "./plan.ts";
import type { Tally } from "./tally.ts";

/** One metric of one system: mean recall, precision and F1, then more on the chosen measure. */
export interface Cell extends Score {
  /** The 95% bootstrap interval over clusters. */
  interval: Interval;
  /** Under the exact-length protocol: each seed's mean, and their median. */
  seeds?: { means: number[]; median: number };
  /** This row less the `against` row, paired by cluster. `rankSumP` compares their seeds' means. */
  difference?: Difference & { rankSumP?: number };
}

export interface Row {
  name: string;
  /** Mean summary length in words, before any ROUGE limit. */
  words: number;
  against?: string;
  scores: Partial<Record<Metric, Cell>>;
}

function cellOf(metric: Metric, own: Tally, other: Tally | undefined, plan: Plan): Cell {
  const { measure, seed } = plan;
  const values = own.byCluster(metric, measure);
  const cell: Cell = {
    recall: mean(own.byCluster(metric, "recall")),
    precision: mean(own.byCluster(metric, "precision")),
    f1: mean(own.byCluster(metric, "f1")),
    interval: bootstrapInterval(values, { seed }),
  };
  if (other) cell.difference = pairedBootstrap(values, other.byCluster(metric, measure), { seed });
  if (plan.exactTokens === undefined) return cell;
  const means = own.bySeed(metric, measure);
  cell.seeds = { means, median: median(means) };
  if (other && cell.difference)
    cell.difference.rankSumP = rankSumTest(means, other.bySeed(metric, measure)).p;
  return cell;
}

/** The row of the plan's `index`th system. `tallies` are in the plan's order. */
export function rowOf(index: number, tallies: readonly Tally[], plan: Plan): Row {
  const { name, against: usual } = plan.systems[index];
  const against = plan.against ?? usual;
  const other =
    against === name
      ? undefined
      : tallies[plan.systems.findIndex((system) => system.name === against)];
  const own = tallies[index];
  return {
    name,
    words: mean(own.words),
    ...(other && { against }),
    scores: Object.fromEntries(
      plan.metrics.map((metric) => [metric, cellOf(metric, own, other, plan)]),
    ),
  };
}
