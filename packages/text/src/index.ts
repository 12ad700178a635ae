export { type AnalysisOptions, Analyzer, buildCorpus, selectDocuments } from "./analyzer.ts";
export * from "./corpus.ts";
export type { ClaimWords, Marker } from "./languages/claim-words.ts";
export { languageCode } from "./languages/code.ts";
export { detectLanguage } from "./languages/detect.ts";
export { type Language, wordSet } from "./languages/language.ts";
export { languageOf, loadLanguage } from "./languages/registry.ts";
export {
  MAX_SENTENCE_LENGTH,
  MAX_SENTENCE_LENGTH as LONGEST_SENTENCE,
} from "./sentences/splitter.ts";
export { tokenSpans } from "./words/spans.ts";
export { segmentRun } from "./words/unspaced.ts";
