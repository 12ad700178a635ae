// What the command line, the services and the report build on, beside the public library.

export { nameTopics } from "./cluster/mixture.ts";
export type { Outline } from "./cluster/outline.ts";
export { METHOD_NAMES, METHODS, type MethodName, needsEncoder } from "./methods/registry.ts";
export type { Trace } from "./operations/pipeline.ts";
export { summarizeWithTrace } from "./operations/summarize.ts";
export * from "./operations/table.ts";
export {
  planTopics,
  summarizeTopics,
  type TopicHints,
  type TopicPlan,
  topicOf,
  traceTopic,
} from "./operations/topics.ts";
export * from "./options/check.ts";
export * from "./options/declaration.ts";
export type { Settings } from "./options/options.ts";
export { unreadWarning } from "./ranking/corpus-scores.ts";
export * from "./result/decision-graph.ts";
export { runnersUp } from "./result/explanation.ts";
export { describeFields, percent } from "./result/field-wording.ts";
export { runOn } from "./run.ts";
export { tokenCounter } from "./select/tokens.ts";
export { DEFAULT_ENCODER } from "./similarity/choose.ts";
export { MAX_SUPPORT } from "./similarity/matches.ts";
export { automaticThreshold } from "./similarity/threshold.ts";
