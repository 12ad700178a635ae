import { createWriteStream, rmSync, type Stats } from "node:fs";
import { chmod, open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { CrestlineError, messageOf } from "@crestline/foundation";
import { STANDARD_INPUT } from "./bytes/open.ts";

const DESCRIPTOR_PATH = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;
const MAX_LINKS = 40;

type Piece = string | Uint8Array;
export type FileContent = Piece | Iterable<Piece> | AsyncIterable<Piece>;

export interface ReplaceOptions {
  /** Files that must survive. They are checked before writing and again before replacing. */
  inputs?: Iterable<string>;
}

function unwritable(path: string, cause: string, remedy: string): CrestlineError {
  return new CrestlineError("unwritable-output", `Cannot write ${path}: ${cause}`, remedy);
}

export function statIfAny(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/** Compares files, not names, so links and a file redirected to standard input count. */
async function refuseInputs(path: string, target: Stats, inputs: Iterable<string>): Promise<void> {
  for (const input of inputs) {
    const other = await statIfAny(input === STANDARD_INPUT ? "/dev/stdin" : input);
    if (other?.ino === target.ino && other.dev === target.dev) {
      throw unwritable(path, `It would overwrite the input ${input}.`, "Choose another output.");
    }
  }
}

/** The file that `path` names once links are followed, even if it does not exist yet. */
async function destinationOf(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== "ENOENT") throw thrown;
    const link = await readlink(path).catch(() => undefined);
    return link === undefined ? path : destinationOf(resolve(dirname(path), link));
  }
}

/** The open descriptor that `path` stands for, as `/dev/stdout` does for 1. */
async function descriptorOf(path: string, linksLeft = MAX_LINKS): Promise<number | undefined> {
  const number = DESCRIPTOR_PATH.exec(resolve(path))?.[1];
  if (number !== undefined) return Number(number);
  const link = await readlink(path).catch(() => undefined);
  if (link === undefined || linksLeft === 0) return undefined;
  return descriptorOf(resolve(dirname(path), link), linksLeft - 1);
}

/** False for a pipe, a device or an open descriptor, which are written to as they are. */
export async function isReplaced(path: string): Promise<boolean> {
  return ((await statIfAny(path))?.isFile() ?? true) && (await descriptorOf(path)) === undefined;
}

async function write(content: FileContent, stream: NodeJS.WritableStream): Promise<void> {
  const { pipeline } = await import("node:stream/promises");
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  await pipeline(pieces, stream);
}

/** Opening a descriptor's path anew would truncate its file, or lose the place in it. */
async function streamTo(path: string): Promise<NodeJS.WritableStream> {
  const fd = await descriptorOf(path);
  if (fd === 1 || fd === 2) return fd === 1 ? process.stdout : process.stderr;
  return createWriteStream(path, { fd, autoClose: fd === undefined });
}

async function replace(
  path: string,
  content: FileContent,
  inputs: Iterable<string>,
): Promise<void> {
  const existing = await statIfAny(path);
  if (existing?.isFile()) await refuseInputs(path, existing, inputs);
  if (!(await isReplaced(path))) return write(content, await streamTo(path));
  const destination = await destinationOf(path);
  const draftName = `.${basename(destination).slice(0, 40)}.${crypto.randomUUID()}`;
  const draft = join(dirname(destination), draftName);
  // A signal ends the process without running `finally`.
  const { onExit } = await import("signal-exit");
  const stopWatching = onExit(() => rmSync(draft, { force: true }));
  try {
    // Opened first: a stream's own opening could create the draft after a failure had removed it.
    const fd = await open(draft, "wx", existing?.mode);
    await write(content, createWriteStream(draft, { fd, flush: true }));
    if (existing) {
      // Streamed content may have opened more inputs meanwhile.
      await refuseInputs(path, existing, inputs);
      await chmod(draft, existing.mode);
    }
    await rename(draft, destination);
  } finally {
    await rm(draft, { force: true }).finally(stopWatching);
  }
}

/** Replaces the file at `path` whole or not at all, and never overwrites one of `inputs`. */
export async function replaceFile(
  path: string,
  content: FileContent,
  { inputs = [] }: ReplaceOptions = {},
): Promise<void> {
  try {
    await replace(path, content, inputs);
  } catch (thrown) {
    if (!(thrown instanceof Error && "syscall" in thrown)) throw thrown;
    const cause = `${messageOf(thrown).split(",")[0]}.`;
    throw unwritable(path, cause, "Name a file in a folder that exists and that you may write to.");
  }
}
