import { asError, CrestlineError, describeValue, type ErrorCode } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { parseJson } from "@crestline/ingest/parse-json";
import { type Documents, type Options, summarize } from "@crestline/summarize";
import type { Chunk } from "./chunks.ts";

/** Rises when a reader of today's output lines would misread the new ones. */
export const BATCH_FORMAT = 1;

/** No line is to blame for these, and every other would meet them too. They end the run. */
const NOT_THE_LINES_FAULT: readonly ErrorCode[] = [
  "aborted",
  "invalid-model",
  "missing-dependency",
  "native-unavailable",
];

const SHAPE = 'Put one { "id", "documents" } on each line.';

/** A chunk's output. */
export interface Results {
  /** A line for each line of input that is not blank. */
  text: string;
  clusters: number;
  /** How many of the lines are errors. */
  failures: number;
}

interface Cluster extends Pick<Options, "query" | "known" | "pin"> {
  id?: unknown;
  documents: Documents;
}

function parseCluster(line: string): Cluster {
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

function idOf(line: string): unknown {
  try {
    return parseCluster(line).id;
  } catch {
    return undefined;
  }
}

/** The output for a line that could not be summarized. */
export function failedLine(line: string, number: number, error: CrestlineError): Results {
  const id = idOf(line) ?? String(number);
  const { code, message } = error;
  const text = jsonLine({ id, format: BATCH_FORMAT, error: { code, message, line: number } });
  return { text, clusters: 1, failures: 1 };
}

async function summarizeLine(line: string, number: number, options: Options): Promise<Results> {
  try {
    const { id, documents, query, known, pin } = parseCluster(line);
    const own = { query: query ?? options.query, known, pin };
    const summary = await summarize(documents, { ...options, ...own });
    const text = jsonLine({ id: id ?? String(number), format: BATCH_FORMAT, ...summary });
    return { text, clusters: 1, failures: 0 };
  } catch (thrown) {
    const error = asError(thrown);
    if (NOT_THE_LINES_FAULT.includes(error.code)) throw error;
    return failedLine(line, number, error);
  }
}

export function joinResults(parts: readonly Results[]): Results {
  return {
    text: parts.map(({ text }) => text).join(""),
    clusters: parts.reduce((sum, { clusters }) => sum + clusters, 0),
    failures: parts.reduce((sum, { failures }) => sum + failures, 0),
  };
}

export async function summarizeLines({ first, lines }: Chunk, options: Options): Promise<Results> {
  const parts: Results[] = [];
  for (const [i, line] of lines.entries())
    if (line.trim() !== "") parts.push(await summarizeLine(line, first + i, options));
  return joinResults(parts);
}
