import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CrestlineError } from "@crestline/foundation";
import { cannotRead, lineBatches, openBytes } from "@crestline/ingest/internal";
import { type Entry, entryAt } from "./entries.ts";

/** The raw release has the first separator and the preprocessed one the second. */
const SEPARATOR = /\|{5}|story_separator_special_tag/;
const LEADING_DASH = /^\s*[-–]\s+/;

/** Only a line feed ends a record: the raw articles have carriage returns inside them. */
async function* recordsOf(path: string): AsyncIterable<string> {
  async function* withoutReturns(): AsyncIterable<Buffer> {
    for await (const chunk of await openBytes(path))
      yield Buffer.from(chunk.toString("latin1").replaceAll("\r", " "), "latin1");
  }
  try {
    for await (const lines of lineBatches(withoutReturns())) yield* lines;
  } catch (thrown) {
    throw cannotRead(path, thrown);
  }
}

function articlesOf(line: string): string[] {
  return line
    .split(SEPARATOR)
    .map((article) => article.replace(/ ?NEWLINE_CHAR ?/g, "\n").trim())
    .filter((article) => article !== "");
}

function targetPathOf(path: string): string {
  const name = basename(path);
  const candidates = [name.replace(".src", ".tgt"), name.replace(/\.src.*/, ".tgt")];
  if (candidates[0] === name) {
    throw new CrestlineError(
      "invalid-data",
      `${path} is not a Multi-News source file.`,
      "Name the .src file; the .tgt file must lie beside it.",
    );
  }
  const paths = candidates.map((candidate) => join(dirname(path), candidate));
  return paths.find(existsSync) ?? paths[0];
}

/** Multi-News (Fabbri et al. 2019): a `.src` and a `.tgt` file, one cluster on each line of both. */
export async function* readMultiNews(path: string): AsyncIterable<Entry> {
  const targetPath = targetPathOf(path);
  const targets: string[] = [];
  for await (const line of recordsOf(targetPath))
    targets.push(line.replace(LEADING_DASH, "").trim());
  while (targets.at(-1) === "") targets.pop();
  let count = 0;
  for await (const line of recordsOf(path)) {
    if (count >= targets.length && line.trim() === "") continue;
    const references = targets[count++];
    if (references !== undefined)
      yield entryAt(path, count, () => ({ documents: articlesOf(line), references }));
  }
  if (count !== targets.length) {
    throw new CrestlineError(
      "invalid-data",
      `${path} has ${count} lines but ${targetPath} has ${targets.length}, so they do not pair up.`,
      "Use files of one split and release.",
    );
  }
}
