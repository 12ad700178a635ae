export {
  CrestlineError,
  type Document,
  type DocumentInput,
  type Documents,
  type ErrorCode,
  type Warning,
} from "@crestline/foundation";
export type { TopicGroup } from "./cluster/groups.ts";
export { type AnalyzedCorpus, analyze } from "./operations/analyze.ts";
export { type RankedDocument, rankDocuments } from "./operations/rank.ts";
export { summarize } from "./operations/summarize.ts";
export { type Topic, topics } from "./operations/topics.ts";
export type { Options, RankOptions, TopicOptions } from "./options/options.ts";
export type { Fields, LabelField, NumberField } from "./result/fields.ts";
export type {
  Conflict,
  Explanation,
  Passage,
  RejectedSentence,
  Sentence,
  Summary,
  SummarySentence,
} from "./result/summary.ts";
export type { Progress } from "./run.ts";
