import { basename } from "node:path";
import { CrestlineError, collect, describeValue } from "@crestline/foundation";
import { readLines } from "@crestline/ingest";
import type { System } from "./system.ts";

const JSON_REMEDY = 'Give one { "id", "summary" } a line, with "system" if the file holds several.';

function parseRecord(line: string): { system?: unknown; id: string; summary: string } | undefined {
  try {
    // `text` is what `crestline batch` writes.
    const { system, id, text, summary = text } = JSON.parse(line);
    const valid = typeof summary === "string" && ["string", "number"].includes(typeof id);
    return valid ? { system, id: String(id), summary } : undefined;
  } catch {
    return undefined;
  }
}

function byId(name: string, summaries: ReadonlyMap<string, string>): System {
  return {
    name,
    ignoresOrder: true,
    matchesById: true,
    summarize({ id }) {
      const summary = summaries.get(id);
      if (summary !== undefined) return summary;
      throw new CrestlineError(
        "invalid-data",
        `${describeValue(name)} has no summary with this id.`,
        "Add one, or remove the cluster.",
      );
    },
  };
}

function systemsIn(lines: readonly string[], path: string): System[] {
  const systems = new Map<string, Map<string, string>>();
  for (const [i, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const record = parseRecord(line);
    if (!record)
      throw new CrestlineError(
        "invalid-data",
        `${path}:${i + 1} is not a summary with an id.`,
        JSON_REMEDY,
      );
    const name = String(record.system ?? basename(path));
    const summaries = systems.get(name) ?? new Map<string, string>();
    if (summaries.has(record.id)) {
      throw new CrestlineError(
        "invalid-data",
        `${path}:${i + 1} repeats the id ${describeValue(record.id)}.`,
        JSON_REMEDY,
      );
    }
    systems.set(name, summaries.set(record.id, record.summary));
  }
  return Array.from(systems, ([name, summaries]) => byId(name, summaries));
}

function byLine(lines: readonly string[], path: string): System {
  return {
    name: basename(path),
    ignoresOrder: true,
    summarize: (_, { index }) => lines[index] ?? "",
    checkCount(clusters) {
      if (lines.length >= clusters && lines.slice(clusters).every((line) => line.trim() === ""))
        return;
      throw new CrestlineError(
        "invalid-data",
        `${path} has ${lines.length} lines, but ${clusters} clusters were read.`,
        "Give one summary a line in the clusters' order, or JSON Lines with ids.",
      );
    },
  };
}

/**
 * The systems whose ready summaries a file holds: JSON Lines of `{ system?, id, summary }`, or
 * plain text with one summary a line, in the clusters' order.
 */
export async function readSummaries(path: string): Promise<System[]> {
  const lines = await collect(readLines(path));
  const isJson = /^\s*\{\s*"/.test(lines.find((line) => line.trim() !== "") ?? "");
  return isJson ? systemsIn(lines, path) : [byLine(lines, path)];
}
