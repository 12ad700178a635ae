import { CrestlineError, describeValue, type Warning } from "@crestline/foundation";
import { parseJson } from "@crestline/ingest/internal";
import type { Documents, Options } from "@crestline/summarize";
import { OPTIONS } from "@crestline/summarize/adapters";
import { distance } from "fastest-levenshtein";

const SHAPE = 'Put one { "id", "documents" } on each line.';
const FIELDS = ["id", "documents", "query", "known", "pin"];
const BUDGETS = ["words", "sentences", "characters", "tokens"];
const LEADING_ID =
  /^\s*\{\s*"id"\s*:\s*("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?[1-9]\d{0,14}|0)\s*[,}]/u;

/** One line of a batch's input. */
export interface Cluster extends Pick<Options, "query" | "known" | "pin"> {
  id?: unknown;
  documents: Documents;
}

export function parseCluster(line: string): Cluster {
  // Where files were joined, a line may begin with a byte-order mark.
  const value = parseJson(line.trim(), SHAPE);
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new CrestlineError("invalid-data", `It is ${describeValue(value)}.`, SHAPE);
  const { id } = value as Cluster;
  if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    const problem = "Its id is a number too long to be read exactly.";
    throw new CrestlineError("invalid-data", problem, "Write the id in quotes.");
  }
  return value as Cluster;
}

/** The id at the start of a line that is not safe to parse. */
export function leadingId(line: string): unknown {
  const written = LEADING_ID.exec(line.slice(0, 4096))?.[1];
  return written && JSON.parse(written);
}

/** Lines may carry other data, so only a field that seems meant for us gets a warning. */
function hintFor(name: string, cluster: Cluster): string | undefined {
  if (FIELDS.includes(name)) return undefined;
  if (Object.hasOwn(OPTIONS, name)) return "Give that option as a flag.";
  if (name === "options") return "Give options as flags.";
  const isClose = (field: string): boolean =>
    !(field in cluster) && distance(name.toLowerCase(), field) <= field.length / 2.5;
  const meant = FIELDS.find(isClose);
  if (meant) return `Did you mean "${meant}"?`;
  const unit = BUDGETS.find(isClose);
  return unit && `Did you mean the flag --${unit}?`;
}

/** What the writer of a line should know about how it was read. */
export function warningsOn(line: string, cluster: Cluster): Warning[] {
  const warnings = Object.keys(cluster).flatMap((name) => {
    const hint = hintFor(name, cluster);
    const message = `The field ${describeValue(name)} has no effect. ${hint}`;
    return hint ? { code: "unknown-field", message } : [];
  });
  if (!line.includes("\ufffd")) return warnings;
  const message = "Some bytes could not be decoded, and stand as U+FFFD. Name the --encoding.";
  return [...warnings, { code: "undecodable-bytes", message }];
}
