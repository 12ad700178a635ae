export { type Recipe, recipeOf } from "../fingerprints.ts";
export { type Chunk, readChunks } from "./chunks.ts";
export { writeResumably } from "./resumable.ts";
export { LocalRunner, type Runner } from "./runner.ts";
export { type FinishedChunk, summarizeChunks } from "./summarize-chunks.ts";
