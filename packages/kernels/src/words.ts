// Kernels for the tokenizer alone.
import { findTerms, scanWords } from "./js/words.ts";
import { requireAddon, resolveBackend } from "./native/addon.ts";
import type { Backend } from "./options.ts";
import { FACTOR, type WordKernels } from "./word-table.ts";
import { KINDS, UNITS, WORKSPACE } from "./workspace.ts";

export type { Backend } from "./options.ts";
export * from "./word-table.ts";
export * from "./workspace.ts";

const JS: WordKernels = { scanWords, findTerms };
const NATIVE: WordKernels = {
  scanWords: (spans) => requireAddon().scanWords(WORKSPACE, spans, UNITS, KINDS, FACTOR >>> 0),
  findTerms: (spans, slots, termsByLexeme, lastSeen, termCount) =>
    requireAddon().findTerms(WORKSPACE, spans, slots, termsByLexeme, lastSeen, termCount),
};

export const wordKernels = (backend?: Backend): WordKernels =>
  resolveBackend(backend) === "native" ? NATIVE : JS;
