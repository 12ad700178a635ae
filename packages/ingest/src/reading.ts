import type { CrestlineError } from "@crestline/foundation";
import type { Allowance } from "./allowance.ts";
import type { Chunks } from "./bytes/peek.ts";
import type { SourceDocument } from "./source.ts";

/** An opened file. Its `chunks` can be read once. */
export interface Input {
  path: string;
  format: string;
  chunks: Chunks;
  /** Gzip and the documents that a reader yields are spent for it. It spends all else. */
  allowance: Allowance;
  textField?: string;
}

/** A document, why one record could not become one, or word of a part that was left out. */
export type Reading =
  | SourceDocument
  | { problem: CrestlineError }
  | { skipped: string }
  | { warning: { code: string; message: string } };

/** Yields a file's readings in batches, and throws if the file cannot be read any further. */
export type Reader = (input: Input) => AsyncIterable<Reading[]>;
