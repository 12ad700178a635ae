import { inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import type { Allowance } from "../allowance.ts";
import { damaged, encrypted, unreadable } from "../problems.ts";

export interface ZipEntry {
  name: string;
  /** As the archive declares it. `unpack` gives no more. */
  size: number;
  unpack(): Promise<Buffer>;
}

const [STORED, DEFLATED] = [0, 8];

async function unpack(zip: yauzl.ZipFile, archive: Buffer, entry: yauzl.Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw encrypted();
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = archive.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  if (entry.compressionMethod === STORED) return packed;
  if (entry.compressionMethod !== DEFLATED) {
    throw unreadable("It is packed in a way that is not supported.", "Unpack the archive first.");
  }
  const size = Math.max(entry.uncompressedSize + 1, 64);
  try {
    return inflateRawSync(packed, { chunkSize: size, maxOutputLength: size });
  } catch (thrown) {
    throw thrown instanceof RangeError ? damaged("a part is larger than it claims") : thrown;
  }
}

/** The files in a zip archive. The caller spends the sizes of those that it unpacks. */
export async function zipEntries(archive: Buffer, allowance: Allowance): Promise<ZipEntry[]> {
  if (archive.toString("latin1", 0, 2) !== "PK") throw damaged("it is not a zip archive");
  const zip = await yauzl.fromBufferPromise(archive);
  allowance.spend("elements", zip.entryCount);
  const entries: ZipEntry[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileName: name, uncompressedSize: size } = entry;
    if (!name.endsWith("/"))
      entries.push({ name, size, unpack: () => unpack(zip, archive, entry) });
  }
  return entries;
}
