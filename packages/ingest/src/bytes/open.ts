import { createReadStream, readFileSync, statSync } from "node:fs";
import type { Allowance } from "../allowance.ts";
import { isTooLarge, LIMITS, tooLarge } from "../limits.ts";
import { type Chunks, peek } from "./peek.ts";

export const STANDARD_INPUT = "-";

const CHUNK_SIZE = 2 ** 18;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

async function* storedBytes(path: string, signal: AbortSignal | undefined, atOnce: number): Chunks {
  if (path === STANDARD_INPUT) return yield* process.stdin;
  const stats = statSync(path);
  // A small file is read in less time than a trip to the thread pool takes.
  if (stats.isFile() && stats.size <= atOnce) yield readFileSync(path);
  else yield* createReadStream(path, { highWaterMark: CHUNK_SIZE, signal });
}

/** `onChunk` hears of each unpacked chunk's size, and of how many packed bytes have been used. */
async function* gunzipped(chunks: Chunks, onChunk: (size: number, used: number) => void): Chunks {
  const [{ createGunzip }, { pipeline }] = await Promise.all([
    import("node:zlib"),
    import("node:stream"),
  ]);
  const gunzip = createGunzip({ chunkSize: CHUNK_SIZE });
  // Errors reach the reader through the returned stream, which the pipeline destroys with them.
  for await (const chunk of pipeline(chunks, gunzip, () => {})) {
    onChunk(chunk.length, gunzip.bytesWritten);
    yield chunk;
  }
}

async function* counted(chunks: Chunks, allowance: Allowance): Chunks {
  for await (const chunk of chunks) {
    allowance.stored += chunk.length;
    yield chunk;
  }
}

/** The bytes of an archive's member were stored once, in the archive, and do not count again. */
async function withoutGzip(
  stored: Chunks,
  allowance?: Allowance,
  isMember = false,
): Promise<Chunks> {
  const [head, chunks] = await peek(stored, GZIP_MAGIC.length);
  if (!GZIP_MAGIC.equals(head.subarray(0, GZIP_MAGIC.length))) {
    return allowance && !isMember ? counted(chunks, allowance) : chunks;
  }
  return gunzipped(chunks, (size, used) => {
    if (allowance && !isMember) allowance.stored = used;
    allowance?.spend("bytes", size);
  });
}

export interface OpenOptions {
  /** Without one, the file may unpack to any size: the caller keeps none of it. */
  allowance?: Allowance;
  /** Closes the file. */
  signal?: AbortSignal;
  /** A file of up to this many bytes comes as a single chunk. */
  atOnce?: number;
}

/** The bytes of a file or of standard input, with gzip undone. */
export function openBytes(path: string, options: OpenOptions = {}): Promise<Chunks> {
  const { allowance, signal, atOnce = CHUNK_SIZE } = options;
  return withoutGzip(storedBytes(path, signal, atOnce), allowance);
}

async function* chunksOf(bytes: Buffer): Chunks {
  for (let at = 0; at < bytes.length; at += CHUNK_SIZE) yield bytes.subarray(at, at + CHUNK_SIZE);
}

/** The same for a file in memory. */
export function openBuffer(stored: Buffer, { allowance }: OpenOptions = {}): Promise<Chunks> {
  return withoutGzip(chunksOf(stored), allowance);
}

export function openMember(bytes: Buffer, allowance: Allowance): Promise<Chunks> {
  return withoutGzip(chunksOf(bytes), allowance, true);
}

export async function wholeBytes(chunks: Chunks, limit = LIMITS.fileSize): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (isTooLarge(size, limit)) throw tooLarge("Its content", limit);
    parts.push(chunk);
  }
  return parts.length === 1 ? parts[0] : Buffer.concat(parts);
}
