import type { CrestlineError } from "@crestline/foundation";
import type { Allowance } from "./allowance.ts";
import type { Chunks } from "./bytes/peek.ts";
import type { SourceDocument } from "./source.ts";

/** Such as `rating<=2`. The operator `~` means "contains". */
export interface Condition {
  field: string;
  operator: "=" | "!=" | "<" | "<=" | ">" | ">=" | "~";
  value: string;
}

export interface RecordSettings {
  textField?: string;
  where?: readonly Condition[];
}

/** What the caller says about every file. Plain data, so that it can be sent to a worker. */
export interface ReadSettings extends RecordSettings {
  encoding?: string;
  /** The names of a Slack export's users, by id. */
  userNames?: ReadonlyMap<string, string>;
}

/** An opened file. Its `chunks` can be read once. */
export interface Input extends ReadSettings {
  path: string;
  format: string;
  chunks: Chunks;
  /** Gzip and the documents that a reader yields are spent for it. It spends all else. */
  allowance: Allowance;
  /** Reads a file inside this one, as if it were found in a folder. */
  readMember(
    path: string,
    bytes: () => Promise<Buffer>,
    more?: ReadSettings,
  ): AsyncIterable<Reading[]>;
}

/** A document, why one record could not become one, or word of a part that was left out. */
export type Reading =
  | SourceDocument
  | { problem: CrestlineError }
  | { skipped: string; path?: string }
  | { warning: { code: string; message: string } };

/** Yields a file's readings in batches, and throws if the file cannot be read any further. */
export type Reader = (input: Input) => AsyncIterable<Reading[]>;
