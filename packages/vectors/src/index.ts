export { dot, normalize } from "./arithmetic.ts";
export type { CorpusVectors } from "./corpus-vectors.ts";
export { bySpelling } from "./spelling.ts";
export { keyOf, parseTable, serializeTable, TABLE_FILE, type TermVector } from "./table.ts";
export { matrixOf, type TermVectors } from "./term-vectors.ts";
export { builtInVectors, builtInVectorsFor, WordVectors } from "./word-vectors.ts";
