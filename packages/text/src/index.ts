export { type AnalysisOptions, Analyzer, buildCorpus, selectDocuments } from "./analyzer.ts";
export { isSpace, isUpper, normalizeWord, skipSpace } from "./characters.ts";
export * from "./corpus.ts";
export type { ClaimWords, Marker } from "./languages/claim-words.ts";
export { languageCode } from "./languages/code.ts";
export { detectLanguage } from "./languages/detect.ts";
export {
  type Cues,
  type Language,
  type ReferringWords,
  type SectionRole,
  wordSet,
} from "./languages/language.ts";
export type { AnswerKind, IntentKind } from "./languages/question-words.ts";
export { languageOf, loadLanguage } from "./languages/registry.ts";
export { MAX_SENTENCE_LENGTH } from "./sentences/splitter.ts";
export { withCitableStructure } from "./structure/recognise.ts";
export { sectionRole } from "./structure/sections.ts";
export { cellsOf } from "./structure/tables.ts";
export { unitsOf } from "./window.ts";
export { isWordUnit } from "./words/alphabet.ts";
export { countWords, tokenBounds } from "./words/spans.ts";
export { segmentRun } from "./words/unspaced.ts";
