import {
  CrestlineError,
  describeValue,
  type ErrorCode,
  isCollection,
  Pace,
  refuseOption,
  type Warning,
} from "@crestline/foundation";
import { type Cluster, type ClusterInput, toCluster } from "../datasets/cluster.ts";
import type { Limit } from "../rouge/limit.ts";
import { RougeScorer } from "../rouge/scorer.ts";
import { type PairReport, PairTally } from "./pair-report.ts";
import { type EvaluateOptions, type Plan, planOf } from "./plan.ts";
import { type Row, rowOf } from "./rows.ts";
import { drawSample, type Placed } from "./sampling.ts";
import { type Measure, Tally } from "./tally.ts";
import { arrangements, runTrials } from "./trials.ts";

export type Clusters = Iterable<ClusterInput> | AsyncIterable<ClusterInput>;

export interface Evaluation {
  /** How many clusters were scored, and how many the data holds. */
  clusters: number;
  clustersRead: number;
  measure: Measure;
  limit?: Limit;
  exactTokens?: number;
  rows: Row[];
  /** The ranker as a classifier, if a row uses it under the exact-length protocol. */
  pairs?: PairReport;
  warnings: Warning[];
}

interface Counts {
  read: number;
  scored: number;
  unicode: number;
  withoutQuery: number;
}

/** The faults that lie in one cluster, unlike those of an option or a model. */
const CLUSTER_FAULTS: readonly ErrorCode[] = [
  "invalid-data",
  "invalid-document",
  "limit-exceeded",
  "unsupported-language",
];

/** Does `work`, and says which cluster a failure is about. */
export async function inCluster<Result>(id: string | number, work: () => Result): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    if (!(thrown instanceof CrestlineError && CLUSTER_FAULTS.includes(thrown.code))) throw thrown;
    const problem = `Cluster ${describeValue(id)}: ${thrown.problem}`;
    throw new CrestlineError(thrown.code, problem, thrown.remedy, { cause: thrown });
  }
}

async function* checked(
  clusters: Clusters,
  plan: Plan,
  counts: Counts,
): AsyncIterable<Placed<Cluster>> {
  const ids = plan.systems.some(({ matchesById }) => matchesById) ? new Set<string>() : undefined;
  for await (const input of clusters) {
    const index = counts.read++;
    const item = await inCluster(index, () => toCluster(input, index));
    if (ids?.has(item.id)) {
      throw new CrestlineError(
        "invalid-data",
        `Two clusters have the same id, ${describeValue(item.id)}.`,
        "Give each its own, so that ready summaries can be matched to it.",
      );
    }
    ids?.add(item.id);
    yield { item, index };
  }
}

async function scoreCluster(
  { item: cluster, index }: Placed<Cluster>,
  plan: Plan,
  tallies: Tally[],
  counts: Counts,
  pairs: PairTally | undefined,
): Promise<void> {
  const { limit, unicode, exactTokens } = plan;
  const scorer = new RougeScorer(cluster.references, { limit, unicode });
  const query = plan.queries ? cluster.query : undefined;
  const context = {
    index,
    scorer,
    exactTokens,
    options: query ? { ...plan.options, query } : plan.options,
  };
  const arranged = arrangements(cluster, index, plan);
  for (const [i, system] of plan.systems.entries())
    tallies[i].add(await runTrials(system, arranged, context, plan));
  await pairs?.add(cluster, context);
  counts.scored++;
  if (scorer.unicode && unicode === undefined) counts.unicode++;
  if (plan.queries && !query) counts.withoutQuery++;
}

function warningsOf({ scored, unicode, withoutQuery }: Counts): Warning[] {
  const warnings: Warning[] = [];
  if (unicode > 0) {
    const message = `${unicode} of ${scored} clusters were scored in Unicode mode, which ROUGE-1.5.5 lacks.`;
    warnings.push({ code: "unicode-mode", message });
  }
  if (withoutQuery > 0) {
    warnings.push({
      code: "missing-query",
      message: `${withoutQuery} of ${scored} clusters have no query.`,
    });
  }
  return warnings;
}

/** Scores systems on the same clusters, which stream through one at a time. */
export async function evaluate(
  clusters: Clusters,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  if (!isCollection(clusters)) {
    refuseOption("the clusters", "an array or an iterable, such as readClusters(path)", clusters);
  }
  const plan = planOf(options);
  const pace = new Pace(plan.signal);
  const tallies = plan.systems.map(() => new Tally(plan.metrics));
  const counts = { read: 0, scored: 0, unicode: 0, withoutQuery: 0 };
  const pairs = PairTally.for(plan);
  const all = checked(clusters, plan, counts);
  for await (const placed of plan.sample ? await drawSample(all, plan.sample, plan.seed) : all) {
    await inCluster(placed.item.id, () => scoreCluster(placed, plan, tallies, counts, pairs));
    plan.onProgress?.({ clusters: counts.scored });
    if (pace.due) await pace.rest();
  }
  if (counts.scored === 0) {
    throw new CrestlineError(
      "invalid-data",
      "There are no clusters to score.",
      "Give at least one { documents, references }.",
    );
  }
  for (const system of plan.systems) system.checkCount?.(counts.read);

  const rows: Row[] = [];
  await pace.over(tallies.length, 1, (index) => rows.push(rowOf(index, tallies, plan)));
  const { measure, limit, exactTokens } = plan;
  return {
    clusters: counts.scored,
    clustersRead: counts.read,
    measure,
    limit,
    exactTokens,
    rows,
    pairs: pairs?.report(plan),
    warnings: warningsOf(counts),
  };
}
