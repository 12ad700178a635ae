import { Allowance } from "./allowance.ts";
import { openBytes, openMember } from "./bytes/open.ts";
import { type Chunks, peek } from "./bytes/peek.ts";
import { formatOfContent, formatOfName, mayBeDocument, START_SIZE } from "./formats/identify.ts";
import { FORMATS, type InputFormat } from "./formats/registry.ts";
import { LIMITS, overLimit, refuseFullHeap } from "./limits.ts";
import { cannotRead, NotADocument, NotText } from "./problems.ts";
import type { Input, Reading, ReadSettings } from "./reading.ts";
import { refine } from "./refine.ts";

/** Where a format needs the whole file, reading it in one go saves joining its chunks. */
const MAX_SIZE_AT_ONCE = 2 ** 26;

/** One file to read. Plain data, so that it can be sent to a worker. */
export interface FileRequest {
  path: string;
  /** The caller named this very file, as opposed to a folder around it. */
  named: boolean;
  size: number;
  /** Without it, the content decides. */
  format?: InputFormat;
  /** The caller chose the format, and not the file's name. */
  isForced?: boolean;
  settings?: ReadSettings;
}

async function identify(
  { path, format, isForced, settings }: FileRequest,
  bytes: Chunks,
): Promise<{ format: InputFormat; chunks: Chunks }> {
  if (format && (isForced || format !== "text")) return { format, chunks: bytes };
  const [head, chunks] = await peek(bytes, START_SIZE);
  return { format: formatOfContent(path, head, settings?.textField), chunks };
}

function readingOfFailure(job: FileRequest, thrown: unknown): Reading {
  // A file whose name promises text is missed if it turns out to be binary.
  const isExpected = job.named || (job.format !== undefined && thrown instanceof NotText);
  return thrown instanceof NotADocument && !isExpected
    ? { skipped: thrown.reason, path: job.path }
    : { problem: cannotRead(job.path, thrown) };
}

/** `depth` is the number of archives around the file, which all share one allowance. */
async function* readOpened(
  job: FileRequest,
  bytes: Chunks,
  allowance: Allowance,
  depth: number,
): AsyncIterable<Reading[]> {
  async function* readMember(
    path: string,
    unpack: () => Promise<Buffer>,
    more?: ReadSettings,
  ): AsyncIterable<Reading[]> {
    const member = {
      path,
      named: false,
      size: 0,
      format: formatOfName(path),
      settings: { ...job.settings, ...more },
    };
    try {
      if (!mayBeDocument(path)) return yield [{ skipped: "is not a document", path }];
      if (depth === LIMITS.archiveNesting) {
        throw overLimit(
          `It is inside more than the limit of ${depth} archives.`,
          "Unpack them first.",
        );
      }
      yield* readOpened(member, await openMember(await unpack(), allowance), allowance, depth + 1);
    } catch (thrown) {
      if (allowance.isSpent) throw thrown;
      yield [readingOfFailure(member, thrown)];
    }
  }
  const { format, chunks } = await identify(job, bytes);
  const input: Input = { ...job.settings, path: job.path, format, chunks, allowance, readMember };
  const { read } = await FORMATS[format].load();
  yield* format === "zip" ? read(input) : refine(read(input), { ...input, format });
}

/** Holds readings back while their file heads for its bound, so that one that is refused gives none. */
async function* withinAllowance(
  batches: AsyncIterable<Reading[]>,
  allowance: Allowance,
): AsyncIterable<Reading[]> {
  const held: Reading[][] = [];
  for await (const batch of batches) {
    held.push(batch);
    if (!allowance.isOutgrowing) yield* held.splice(0);
    else if (held.length > 1) refuseFullHeap();
  }
  yield* held;
}

/** All that one file holds. It never throws: a failure is its last reading. */
export async function* readFile(
  job: FileRequest,
  bytesOf = openBytes,
  allowance = new Allowance(),
): AsyncIterable<Reading[]> {
  const closer = new AbortController();
  const atOnce = job.format && !FORMATS[job.format].streams ? MAX_SIZE_AT_ONCE : undefined;
  try {
    const bytes = await bytesOf(job.path, { allowance, signal: closer.signal, atOnce });
    yield* withinAllowance(readOpened(job, bytes, allowance, 0), allowance);
  } catch (thrown) {
    yield [readingOfFailure(job, thrown)];
  } finally {
    // A reader that gave up after a look at the start has left the file open.
    closer.abort("done");
  }
}
