// The stages that training and the comparison baselines share with the engine.

export type { Network } from "@crestline/kernels/perceptron";
export { isOfGrammar, surfaceFeatures } from "./annotate/role-features.ts";
export { OUTPUTS, RoleModel, slotOf } from "./annotate/role-model.ts";
export { HEAD_FILE, type Head, signatureOf } from "./bertsum/model.ts";
export { featuresOf, windowOf } from "./bertsum/window.ts";
export { describeCandidates } from "./coverage/candidate-features.ts";
export { PIVOT_WORDS } from "./coverage/curves.ts";
export { signsOfMinor } from "./coverage/minor.ts";
export { featuresFor, NETWORKS_FILE, type Networks } from "./coverage/model.ts";
export { pairKey, type TermPrior, type TermPriors } from "./coverage/term-priors.ts";
export { topicalityOf } from "./coverage/topicality.ts";
export { derived } from "./derived.ts";
export { translateTerms } from "./focus/terms.ts";
export { PACSUM_PARAMETERS, pacsumWith } from "./methods/pacsum.ts";
export { byScore } from "./numeric/ranking.ts";
export { taskFor } from "./operations/pipeline.ts";
export { MIN_CANDIDATES } from "./questions/answers.ts";
export {
  describe as describeAnswers,
  FEATURES as ANSWER_FEATURES,
  QUERY_FEATURES,
} from "./questions/features.ts";
export { QUESTION_NETWORKS_FILE, type QuestionModel } from "./questions/model.ts";
export { retrieve } from "./questions/retrieve.ts";
export { searchFor } from "./questions/search.ts";
export { type Run, runOn } from "./run.ts";
export { budgetOf, expectedSentences } from "./select/budget.ts";
export { complete } from "./select/completion.ts";
export { takeNovel } from "./select/novel.ts";
export { steerAll } from "./select/steering.ts";
export type { Selector, Task } from "./select/task.ts";
export { embedderFor, openEncoder, sentenceEmbeddings } from "./similarity/embeddings.ts";
export { sentenceFrequencies, tfidfVectors } from "./similarity/tfidf.ts";
export { loadVectors } from "./similarity/word-vectors.ts";
