import { type CrestlineError, Pace, throwIfAborted, type Warning } from "@crestline/foundation";
import { Allowance } from "./allowance.ts";
import { checkEncoding } from "./bytes/encoding.ts";
import { openBytes, wholeBytes } from "./bytes/open.ts";
import { userNamesIn } from "./conversation/slack.ts";
import { formatNamed, formatOfName, mayBeDocument } from "./formats/identify.ts";
import { refuseFullHeap } from "./limits.ts";
import { formatLocation } from "./locate.ts";
import { cannotRead } from "./problems.ts";
import type { FileRequest } from "./read-file.ts";
import type { Reading } from "./reading.ts";
import { parseConditions } from "./records/where.ts";
import { readFiles } from "./schedule.ts";
import type { SourceDocument } from "./source.ts";
import { walk } from "./walk.ts";

export interface ReadOptions {
  /** The column or field that holds a record's text. Default: the one that plainly does. */
  textField?: string;
  /** Conditions such as `"rating<=2"`. Only the records that meet them all are read. */
  where?: string | readonly string[];
  /** Of every file that is stored as text, such as `windows-1250`. Default: detected. */
  encoding?: string;
  /** One of `INPUT_FORMATS`. Default: told from each file's name, or else its content. */
  inputFormat?: string;
  /** The most threads to read with. Default: all cores. The result never depends on it. */
  threads?: number;
  signal?: AbortSignal;
  /** Asked of each file and folder. An error that it returns is a problem, and the path is left shut. */
  refuse?: (path: string) => CrestlineError | undefined;
  /** Hears of each file or record that could not be read. Without it, the error is thrown. */
  onProblem?: (problem: { path: string; error: CrestlineError }) => void;
  /** Hears of each file in a folder that is not a document. */
  onSkip?: (skip: { path: string; reason: string }) => void;
  /** Hears of a part of a readable file that was left out, such as an attachment. */
  onWarning?: (warning: Warning & { path: string }) => void;
  /** Hears of each file that is opened, with the bytes before it and in all: `Infinity` for a pipe. */
  onFile?: (path: string, bytes: { done: number; total: number }) => void;
}

/** As many as a `Set` holds. */
const MAX_IDS = 2 ** 24;
const ROW_NUMBER = /^(0|[1-9]\d*)$/;

/** A reading that pauses no more often than this is too short to fill the heap. */
const BRIEF_READING = 4;

function report(path: string, news: Exclude<Reading, SourceDocument>, options: ReadOptions): void {
  if ("skipped" in news) options.onSkip?.({ path: news.path ?? path, reason: news.skipped });
  else if ("warning" in news) options.onWarning?.({ path, ...news.warning });
  else if (options.onProblem) options.onProblem({ path, error: news.problem });
  else throw news.problem;
}

async function addUserNames(path: string, names: Map<string, string>): Promise<void> {
  const allowance = new Allowance();
  const json = await wholeBytes(await openBytes(path, { allowance }));
  for (const [id, name] of userNamesIn(json, allowance)) names.set(id, name);
}

async function plan(
  paths: readonly string[],
  options: ReadOptions,
  pace: Pace,
): Promise<FileRequest[]> {
  const { inputFormat, textField, encoding } = options;
  await checkEncoding(encoding);
  const userNames = new Map<string, string>();
  const settings = { textField, encoding, userNames, where: parseConditions(options.where) };
  const forced = inputFormat === undefined ? undefined : formatNamed(inputFormat);
  const jobs: FileRequest[] = [];
  for (const entry of walk(paths, options.refuse)) {
    if (pace.due) await pace.rest();
    const { path } = entry;
    if ("error" in entry) report(path, { problem: entry.error }, options);
    else if ("skipped" in entry) report(path, entry, options);
    else if (entry.listsUsers) {
      await addUserNames(path, userNames).catch((thrown) =>
        report(path, { problem: cannotRead(path, thrown) }, options),
      );
    } else if (entry.named || forced || mayBeDocument(path)) {
      const format = forced ?? formatOfName(path);
      jobs.push({ ...entry, format, isForced: forced !== undefined, settings });
    } else report(path, { skipped: "is not a document" }, options);
  }
  return jobs;
}

/** The ids that documents have taken. Most are row numbers, and those take a byte each. */
class Ids {
  private numbers?: Uint8Array;
  private readonly others = new Set<string>();

  /** Whether `id` was still free. */
  take(id: string): boolean {
    const number = id.length < 8 && ROW_NUMBER.test(id) ? Number(id) : undefined;
    if (number !== undefined) {
      this.numbers ??= new Uint8Array(1e7);
      const isFree = this.numbers[number] === 0;
      this.numbers[number] = 1;
      return isFree;
    }
    if (this.others.has(id)) return false;
    // A copy: a slice would keep the whole chunk of text that it was cut from.
    if (this.others.size < MAX_IDS) this.others.add(` ${id}`.slice(1));
    return true;
  }
}

/** Two tables often number their rows alike, and a shared id would cite the wrong one. */
function withUniqueId(document: SourceDocument, ids: Ids): SourceDocument {
  const { id, source } = document;
  if (id.startsWith(source.path) || ids.take(id)) return document;
  document.id = formatLocation({ ...source, title: undefined, url: undefined });
  return document;
}

/** The documents in files, folders and standard input (`"-"`), in a stable order. */
export async function* readDocuments(
  paths: string | readonly string[],
  options: ReadOptions = {},
): AsyncIterable<SourceDocument> {
  const { signal, threads } = options;
  const pace = new Pace(signal);
  const jobs = await plan(typeof paths === "string" ? [paths] : paths, options, pace);
  const total = jobs.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  let rests = 0;
  const rest = (): Promise<void> => {
    if (++rests > BRIEF_READING) refuseFullHeap();
    return pace.rest();
  };
  const ids = new Ids();
  for await (const { job, batches } of readFiles(jobs, threads)) {
    options.onFile?.(job.path, { done, total });
    done += job.size;
    for await (const batch of batches) {
      if (pace.due) await rest();
      for (const reading of batch) {
        throwIfAborted(signal);
        if ("source" in reading) yield withUniqueId(reading, ids);
        else report(job.path, reading, options);
      }
    }
  }
}
