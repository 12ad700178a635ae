export type { Cluster, ClusterInput, Question } from "./datasets/cluster.ts";
export { type ReadClustersOptions, readClusters } from "./datasets/read-clusters.ts";
export { DATA_SETS, type DataSetName } from "./datasets/registry.ts";
export { type Clusters, type Evaluation, evaluate } from "./evaluation/evaluate.ts";
export type { PairGroup, PairReport, PairScores } from "./evaluation/pair-report.ts";
export type { EvaluateOptions } from "./evaluation/plan.ts";
export type { Cell, Row } from "./evaluation/rows.ts";
export { SYSTEM_NAMES } from "./evaluation/systems.ts";
export { MEASURES, type Measure } from "./evaluation/tally.ts";
export { cutToTokens, tokenLength } from "./protocol/exact-length.ts";
export { greedyOracle, leadScore, type OracleOptions } from "./protocol/oracle.ts";
export type { Answerer } from "./questions/answerer.ts";
export { holdsAnswer } from "./questions/answers.ts";
export { bm25 } from "./questions/bm25.ts";
export {
  type AnswerEvaluation,
  type AnswerOptions,
  type AnswerRow,
  evaluateAnswers,
} from "./questions/evaluate-answers.ts";
export type { Limit } from "./rouge/limit.ts";
export { METRICS, type Metric, type ScoringOptions } from "./rouge/options.ts";
export { RougeScorer, rouge, type Score, type Scores } from "./rouge/scorer.ts";
export { embeddingSimilarity, type SimilarityOptions } from "./similarity/embedding-similarity.ts";
export {
  type BootstrapOptions,
  bootstrapInterval,
  type Difference,
  type Interval,
  pairedBootstrap,
} from "./statistics/bootstrap.ts";
export { adjustedRandIndex } from "./statistics/rand-index.ts";
export { median, rankSumTest, spearman } from "./statistics/ranks.ts";
export { readSummaries } from "./systems/ready.ts";
export type { System, SystemContext } from "./systems/system.ts";
