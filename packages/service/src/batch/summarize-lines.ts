import { asError, type CrestlineError, type ErrorCode } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { type Options, summarize } from "@crestline/summarize";
import type { Chunk } from "./chunks.ts";
import { type Cluster, parseCluster, warningsOn } from "./cluster.ts";

/** Rises when a reader of today's output lines would misread the new ones. */
export const BATCH_FORMAT = 1;

/** No line is to blame for these, and every other would meet them too. They end the run. */
const NOT_THE_LINES_FAULT: readonly ErrorCode[] = [
  "aborted",
  "invalid-model",
  "missing-dependency",
  "native-unavailable",
];

/** A chunk's output. */
export interface Results {
  /** A line for each line of input that is not blank. */
  text: string;
  clusters: number;
  /** How many of the lines are errors. */
  failures: number;
  /** The warnings about how lines were read. */
  notices?: { line: number; message: string }[];
}

/** The output for a line that could not be summarized. */
export function failedLine(id: unknown, line: number, { code, message }: CrestlineError): Results {
  const error = { code, message, line };
  const text = jsonLine({ id: id ?? String(line), format: BATCH_FORMAT, error });
  return { text, clusters: 1, failures: 1 };
}

async function summarizeLine(line: string, number: number, options: Options): Promise<Results> {
  let cluster: Cluster | undefined;
  try {
    cluster = parseCluster(line);
    const { id, documents, query, known, pin } = cluster;
    const own = { query: query ?? options.query, known, pin };
    const summary = await summarize(documents, { ...options, ...own });
    const warnings = warningsOn(line, cluster);
    summary.warnings.push(...warnings);
    const text = jsonLine({ id: id ?? String(number), format: BATCH_FORMAT, ...summary });
    const notices = warnings.map(({ message }) => ({ line: number, message }));
    return { text, clusters: 1, failures: 0, notices };
  } catch (thrown) {
    const error = asError(thrown);
    if (NOT_THE_LINES_FAULT.includes(error.code)) throw error;
    return failedLine(cluster?.id, number, error);
  }
}

export function joinResults(parts: readonly Results[]): Results {
  return {
    text: parts.map(({ text }) => text).join(""),
    clusters: parts.reduce((sum, { clusters }) => sum + clusters, 0),
    failures: parts.reduce((sum, { failures }) => sum + failures, 0),
    notices: parts.flatMap(({ notices = [] }) => notices),
  };
}

export async function summarizeLines({ first, lines }: Chunk, options: Options): Promise<Results> {
  const parts: Results[] = [];
  for (const [i, line] of lines.entries())
    if (line.trim() !== "") parts.push(await summarizeLine(line, first + i, options));
  return joinResults(parts);
}
