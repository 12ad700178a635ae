import type { Warning } from "@crestline/foundation";
import type { SourceDocument } from "@crestline/ingest";
import { groupDocuments } from "@crestline/ingest/internal";
import type { Options, Progress } from "@crestline/summarize";
import { type OperationName, tokenCounter } from "@crestline/summarize/adapters";
import type { CallToolResult } from "@modelcontextprotocol/server";
import { becomeWorker } from "../pool.ts";
import { DEFAULT_TOP, listing, type Result, resultOf } from "./answers.ts";
import { Folders } from "./folders.ts";
import { sourcesOf } from "./sources.ts";
import { type Call, parseCall } from "./tools.ts";

/** Of a reply's text and data together. Hosts warn of more, or cut it off. */
const MAX_TOKENS = 10_000;
const PROGRESS_MS = 250;

becomeWorker();

/** Tells the parent of each new stage, and of the same one now and then. */
function progressSender(): (progress: Progress) => void {
  let last = { stage: "", at: 0 };
  return (progress) => {
    if (progress.stage === last.stage && performance.now() - last.at < PROGRESS_MS) return;
    last = { stage: progress.stage, at: performance.now() };
    process.send?.(progress);
  };
}

async function groupedResult(documents: SourceDocument[], call: Call): Promise<Result> {
  if (call.groupBy === undefined) return resultOf(documents, call);
  const groups = groupDocuments(documents, call.groupBy);
  const results: Result[] = [];
  for (const group of groups.slice(0, call.top ?? DEFAULT_TOP))
    results.push(await resultOf(group.documents, call));
  return (count) => {
    const items = results.slice(0, count).map((result, place) => {
      const { group, title, documents } = groups[place];
      const { data, lines, warnings } = result(count);
      return {
        data: { group, documentCount: documents.length, ...data },
        lines: [`${title}:`, ...lines.map((line) => `  ${line}`)],
        warnings,
      };
    });
    return listing("groups", items, groups.length, "There are no documents.");
  };
}

function replyWith(result: Result, count: number, inputWarnings: Warning[]): CallToolResult {
  const { data, lines, warnings: own } = result(count);
  const warnings = [...inputWarnings, ...own];
  const all = [...lines, ...warnings.map(({ message }) => `Warning: ${message}`)];
  // A file's name or a record's id must not pass for a line of its own.
  const text = all.map((line) => line.replace(/[\r\n]/g, " ")).join("\n");
  return { content: [{ type: "text", text }], structuredContent: { ...data, warnings } };
}

async function fits(reply: CallToolResult): Promise<boolean> {
  const json = JSON.stringify(reply);
  // No token is shorter than a byte, so a short reply needs no tokenizer.
  return Buffer.byteLength(json) <= MAX_TOKENS || (await tokenCounter({}))(json) <= MAX_TOKENS;
}

/** Answers a call. Unless it names a `top`, its lists are cut until the reply fits. */
export async function answer(task: {
  name: OperationName;
  given: object;
  folders: readonly string[];
  operator: Options;
}): Promise<CallToolResult> {
  const call = parseCall(task.name, task.given, { ...task.operator, onProgress: progressSender() });
  const { documents, warnings } = await sourcesOf(call, new Folders(task.folders));
  const result = await groupedResult(documents, call);
  for (let count = call.top ?? DEFAULT_TOP; ; count = Math.floor(0.85 * count)) {
    const reply = replyWith(result, count, warnings);
    if (call.top !== undefined || count === 1 || (await fits(reply))) return reply;
  }
}
