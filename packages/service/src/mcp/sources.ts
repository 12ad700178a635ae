import { statSync } from "node:fs";
import { type CrestlineError, toDocument, type Warning } from "@crestline/foundation";
import { readDocuments, type SourceDocument } from "@crestline/ingest";
import { walk } from "@crestline/ingest/internal";
import { matching } from "../requests.ts";
import type { Folders } from "./folders.ts";
import type { Call } from "./tools.ts";

/** A folder of damaged files should not fill the agent's context. */
const MAX_WARNINGS = 3;
/** Earlier inputs are kept for later calls while they hold no more text than this in all. */
const MAX_KEPT_CHARACTERS = 50e6;
const MAX_KEPT_INPUTS = 16;

/** A call's documents, and what went wrong in reading them. */
export interface Sources {
  documents: SourceDocument[];
  warnings: Warning[];
}

/** By how the files were asked for, the most recently used last. */
const kept = new Map<string, { state: string; characters: number; sources: Sources }>();

/** Text that came with the call is cited like a file, by its id or its place in the list. */
function givenDocument(input: unknown, index: number): SourceDocument {
  const document = toDocument(input, index);
  const path = (input as { id?: unknown }).id == null ? `documents[${index}]` : document.id;
  return { ...document, source: { path, format: "text", verbatim: true } };
}

/** Changes whenever a file under these paths is added, removed or written. */
function stateOf(paths: readonly string[], folders: Folders): string {
  return Array.from(
    walk(paths, (path) => folders.refusalOf(path)),
    (entry) => {
      const stats =
        "size" in entry && statSync(entry.path, { bigint: true, throwIfNoEntry: false });
      return [entry.path, ...(stats ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs] : [])];
    },
  ).join("\n");
}

function briefly(warnings: Warning[], skipped: number): Warning[] {
  const brief = warnings.slice(0, MAX_WARNINGS).map(({ code, message }) => ({ code, message }));
  if (warnings.length > MAX_WARNINGS) {
    const message = `There are ${warnings.length - MAX_WARNINGS} more warnings about the input.`;
    brief.push({ code: "more-warnings", message });
  }
  if (skipped === 0) return brief;
  const message = `Files skipped as no documents: ${skipped}.`;
  return [...brief, { code: "skipped-file", message }];
}

/** A file that cannot be read becomes a warning, unless nothing can be read. */
async function read(call: Call, paths: readonly string[], folders: Folders): Promise<Sources> {
  const { textField, where, encoding, options } = call;
  const documents = matching((call.documents ?? []).map(givenDocument), where);
  const problems: CrestlineError[] = [];
  const warnings: Warning[] = [];
  let skipped = 0;
  const files = readDocuments(paths, {
    textField,
    where,
    encoding,
    threads: options.threads,
    refuse: (path) => folders.refusalOf(path),
    onFile(path, bytes) {
      // A link may have changed since the folders were looked through.
      folders.assertInside(path);
      options.onProgress?.({ stage: "reading", ...bytes });
    },
    onProblem: ({ error }) => problems.push(error),
    onWarning: (warning) => warnings.push(warning),
    onSkip: () => skipped++,
  });
  for await (const document of files) documents.push(document);
  if (documents.length === 0 && problems.length > 0) throw problems[0];
  return { documents, warnings: briefly([...problems, ...warnings], skipped) };
}

/** While the files stay as they are, calls that name them alike get the very same documents. */
export async function sourcesOf(call: Call, folders: Folders): Promise<Sources> {
  const paths = (call.paths ?? []).flatMap((path) => folders.expand(path));
  if (call.documents !== undefined) return read(call, paths, folders);
  const key = JSON.stringify([paths, call.textField, call.where, call.encoding]);
  const state = stateOf(paths, folders);
  const earlier = kept.get(key);
  kept.delete(key);
  let total = [...kept.values()].reduce((sum, { characters }) => sum + characters, 0);
  for (const [oldest, { characters }] of kept) {
    if (total <= MAX_KEPT_CHARACTERS && kept.size < MAX_KEPT_INPUTS) break;
    kept.delete(oldest);
    total -= characters;
  }
  const sources = earlier?.state === state ? earlier.sources : await read(call, paths, folders);
  const characters = sources.documents.reduce((sum, { text }) => sum + text.length, 0);
  kept.set(key, { state, characters, sources });
  return sources;
}
