import { Allowance } from "./allowance.ts";
import { openBytes } from "./bytes/open.ts";
import { type Chunks, peek, startOf } from "./bytes/peek.ts";
import { conversionFor, formatOfContent, START_SIZE } from "./formats/identify.ts";
import { FORMATS, type InputFormat } from "./formats/registry.ts";
import { refuseFullHeap } from "./limits.ts";
import { cannotRead, NotADocument, NotText, unreadable } from "./problems.ts";
import type { Input, Reading } from "./reading.ts";
import { isTabbedSheet } from "./records/header-line.ts";

/** Where a format needs the whole file, reading it in one go saves joining its chunks. */
const LARGEST_AT_ONCE = 2 ** 26;
const HEADER_SIZE = 2 ** 12;

/** One file to read. Plain data, so that it can be sent to a worker. */
export interface FileJob {
  path: string;
  /** The caller named this very file, as opposed to a folder around it. */
  named: boolean;
  size: number;
  /** Without it, the content decides. */
  format?: InputFormat;
  /** The caller chose the format, and not the file's name. */
  isForced?: boolean;
  textField?: string;
}

async function open(
  job: FileJob,
  bytes: () => Promise<Chunks>,
): Promise<Omit<Input, "allowance"> & { format: InputFormat }> {
  const { path, format, textField } = job;
  if (format === "text" && !job.isForced) {
    const [head, chunks] = await peek(await bytes(), HEADER_SIZE);
    const isSheet = isTabbedSheet(startOf(head, HEADER_SIZE), textField);
    return { path, format: isSheet ? "tsv" : format, textField, chunks };
  }
  if (format) return { path, format, textField, chunks: await bytes() };
  const conversion = conversionFor(path);
  if (conversion) throw unreadable("Its format is not supported.", `Save it as ${conversion}.`);
  const [head, chunks] = await peek(await bytes(), START_SIZE);
  return { path, format: formatOfContent(head, textField), textField, chunks };
}

/** Holds readings back while their file heads for its bound, so that one that is refused gives none. */
async function* withinAllowance(
  batches: AsyncIterable<Reading[]>,
  allowance: Allowance,
): AsyncIterable<Reading[]> {
  const held: Reading[][] = [];
  for await (const batch of batches) {
    let characters = 0;
    for (const reading of batch) if ("source" in reading) characters += reading.text.length;
    allowance.spend("characters", characters);
    held.push(batch);
    if (!allowance.isOutgrowing) yield* held.splice(0);
    else if (held.length > 1) refuseFullHeap();
  }
  yield* held;
}

/** All that one file holds. It never throws: a failure is its last reading. */
export async function* readFile(job: FileJob, bytesOf = openBytes): AsyncIterable<Reading[]> {
  const closer = new AbortController();
  const atOnce = job.format && !FORMATS[job.format].streams ? LARGEST_AT_ONCE : undefined;
  try {
    const allowance = new Allowance();
    const options = { allowance, signal: closer.signal, atOnce };
    const input = await open(job, () => bytesOf(job.path, options));
    const { read } = await FORMATS[input.format].load();
    yield* withinAllowance(read({ ...input, allowance }), allowance);
  } catch (thrown) {
    // A file whose name promises text is missed if it turns out to be binary.
    const isExpected = job.named || (job.format !== undefined && thrown instanceof NotText);
    if (thrown instanceof NotADocument && !isExpected) yield [{ skipped: thrown.reason }];
    else yield [{ problem: cannotRead(job.path, thrown) }];
  } finally {
    // A reader that gave up after a look at the start has left the file open.
    closer.abort("done");
  }
}
