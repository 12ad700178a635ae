import { createHash, randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Answer } from "./request.ts";

const WEB_PAGE = /^\s*<(?:!doctype|html|head|body)/i;

export interface DownloadOptions {
  signal?: AbortSignal;
  /** Hears how many of a file's bytes have come. */
  onDownload?: (file: string, done: number, total?: number) => void;
}

/** Writes a file so that no other process sees it before it is whole and has passed `check`. */
export async function writeWhole(
  path: string,
  content: string | AsyncIterable<Uint8Array>,
  check?: (written: string) => Promise<void>,
): Promise<void> {
  const partial = `${path}.${randomUUID()}.incomplete`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(partial, content);
    await check?.(partial);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

async function verify(path: string, expected: Answer): Promise<void> {
  const { size } = await stat(path);
  if (size !== (expected.size ?? size)) throw new Error(`${size} of ${expected.size} bytes came`);
  if (expected.hash === undefined) return;
  const isBlob = expected.hash.length === 40;
  const hash = isBlob ? createHash("sha1").update(`blob ${size}\0`) : createHash("sha256");
  for await (const bytes of createReadStream(path)) hash.update(bytes);
  if (hash.digest("hex") !== expected.hash) throw new Error("the file does not match its hash");
}

/** Saves the body of an answer, unless it is not what the hub announced. */
export function save(answer: Answer, path: string, onBytes: (done: number) => void): Promise<void> {
  async function* chunks(): AsyncIterable<Uint8Array> {
    let done = 0;
    for await (const chunk of answer.body) {
      if (done === 0 && WEB_PAGE.test(new TextDecoder().decode(chunk.subarray(0, 256))))
        throw new Error("a web page came in place of the file, as from a proxy or a login");
      done += chunk.length;
      onBytes(done);
      yield chunk;
    }
  }
  return writeWhole(path, chunks(), (written) => verify(written, answer));
}
