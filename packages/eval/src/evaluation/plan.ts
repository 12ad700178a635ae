import { refuseOption } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import { checkOptions } from "@crestline/summarize/adapters";
import { assertCount, assertOneOf, assertOptions } from "../checks.ts";
import { DATA_SETS, type DataSetName } from "../datasets/registry.ts";
import {
  checkLimit,
  checkMetrics,
  METRICS,
  type Metric,
  type ScoringOptions,
} from "../rouge/options.ts";
import { hasBudget } from "../systems/methods.ts";
import type { System } from "../systems/system.ts";
import { systemsFor } from "./systems.ts";
import { MEASURES, type Measure } from "./tally.ts";

export interface EvaluateOptions extends ScoringOptions {
  /**
   * The rows: a method, a method with ranked documents ("lead+rank"), a baseline, or your own.
   * Default: the method in `options`.
   */
  systems?: readonly (string | System)[];
  /** Passed to `summarize`. Without a budget among them, the limit is the budget. */
  options?: Options;
  /** Take this data set's usual length, unless `limit` or `exactTokens` is given. */
  dataset?: DataSetName;
  /** Garcia and Berton's protocol: cut each summary to this many tokens, and shuffle by seed. */
  exactTokens?: number;
  /** How many document orders that protocol tries. Default 10. */
  seeds?: number;
  /** Default: all four. */
  metrics?: readonly Metric[];
  /** What intervals and tests are about. Default: recall under a limit, otherwise F1. */
  measure?: Measure;
  /** Give each cluster's query to the methods. */
  queries?: boolean;
  /** Score this many clusters, drawn at random. */
  sample?: number;
  /** Decides the sample, the orders and the bootstrap. Default 0. */
  seed?: number;
  /** The row that all others are compared with. */
  against?: string;
  signal?: AbortSignal;
  onProgress?: (progress: { clusters: number }) => void;
}

type Settled = "options" | "seeds" | "metrics" | "measure" | "seed";

/** The options, checked and with their defaults. */
export type Plan = Omit<EvaluateOptions, "systems"> &
  Required<Pick<EvaluateOptions, Settled>> & { systems: System[] };

const KNOWN =
  `systems options dataset limit unicode exactTokens seeds metrics measure queries sample
  seed against signal onProgress`.split(/\s+/);

function checkEach(given: EvaluateOptions): void {
  assertOptions(given, KNOWN);
  for (const name of ["exactTokens", "seeds", "sample"] as const) {
    if (given[name] !== undefined) assertCount(name, given[name]);
  }
  if (given.limit !== undefined) checkLimit(given.limit);
  if (given.metrics !== undefined) checkMetrics(given.metrics);
  if (given.measure !== undefined) assertOneOf("measure", given.measure, MEASURES);
  if (given.dataset !== undefined) assertOneOf("dataset", given.dataset, Object.keys(DATA_SETS));
  if (!Number.isSafeInteger(given.seed ?? 0)) refuseOption("seed", "a whole number", given.seed);
}

function lengthOf({
  dataset,
  limit,
  exactTokens,
  options = {},
}: EvaluateOptions): Pick<Plan, "limit" | "exactTokens"> {
  if (dataset === undefined || limit || exactTokens) return { limit, exactTokens };
  const preset = DATA_SETS[dataset];
  return { limit: preset.limit, exactTokens: hasBudget(options) ? undefined : preset.exactTokens };
}

function checkTogether(
  { exactTokens, limit, options, systems, against }: Plan,
  given: EvaluateOptions,
): void {
  if (exactTokens !== undefined && (limit || hasBudget(options))) {
    refuseOption("exactTokens", "absent when there is a limit or a budget", exactTokens);
  }
  if (exactTokens === undefined && given.seeds !== undefined) {
    refuseOption("seeds", "absent without exactTokens", given.seeds);
  }
  const names = systems.map(({ name }) => name);
  const repeated = names.find((name, i) => names.indexOf(name) !== i);
  if (repeated !== undefined) refuseOption("each system's name", "different", repeated);
  if (against !== undefined) assertOneOf("against", against, names);
}

export function planOf(given: EvaluateOptions): Plan {
  checkEach(given);
  const { limit, exactTokens } = lengthOf(given);
  const { rankDocuments, ...options } = { ...given.options };
  options.signal ??= given.signal;
  if (limit && !hasBudget(options)) {
    Object.assign(options, "words" in limit ? { words: limit.words } : { characters: limit.bytes });
  }
  const { method } = checkOptions(options);
  // The protocol exists to show what ranking adds, so there each method runs both ways.
  const ranking = !rankDocuments ? "without" : exactTokens === undefined ? "with" : "both";
  const plan: Plan = {
    ...given,
    limit,
    exactTokens,
    options,
    systems: systemsFor(given.systems ?? [method], ranking),
    seeds: given.seeds ?? 10,
    metrics: [...new Set(given.metrics ?? METRICS)],
    measure: given.measure ?? (limit ? "recall" : "f1"),
    seed: given.seed ?? 0,
  };
  checkTogether(plan, given);
  return plan;
}
