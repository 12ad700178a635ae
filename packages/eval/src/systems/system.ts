import type { Options } from "@crestline/summarize";
import type { Cluster } from "../datasets/cluster.ts";
import type { RougeScorer } from "../rouge/scorer.ts";

/** What a system is told besides the cluster. */
export interface SystemContext {
  /** The cluster's place in the data, from 0, before any sampling. */
  index: number;
  /** The budget, the query and every other option of `summarize`. */
  options: Options;
  /** The summary will be cut to this many tokens, so give at least as many, best first. */
  exactTokens?: number;
  /** For oracles, which may see the references. */
  scorer: RougeScorer;
}

/** One row of a results table. */
export interface System {
  name: string;
  /** The summary, one sentence a line. */
  summarize(cluster: Cluster, context: SystemContext): string | Promise<string>;
  /** It gives one summary however the documents are ordered, so it runs once for all seeds. */
  ignoresOrder?: boolean;
  /** It looks its summaries up by cluster id, so no two clusters may share one. */
  matchesById?: boolean;
  /** The row to compare with, unless the caller chooses one for all. */
  against?: string;
  /** Called with the number of clusters in the data once all are read; throws if that is wrong. */
  checkCount?(clusters: number): void;
}
