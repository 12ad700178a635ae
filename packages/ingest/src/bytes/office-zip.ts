import { inflateRawSync } from "node:zlib";
import yauzl from "yauzl";
import type { Allowance } from "../allowance.ts";
import { isTooLarge, tooLarge } from "../limits.ts";
import { damaged, encrypted, unreadable } from "../problems.ts";

/** The container of both the pre-2007 formats and of encrypted new ones. */
const COMPOUND_FILE = Buffer.from("d0cf11e0a1b11ae1", "hex");
const PICTURES_AND_ATTACHMENTS =
  /\/(media|embeddings|fonts)\/[^/]+(?<!\.xml|\.rels)$|\.(jpe?g|png|gif|webp|svg|[ew]mf|[ot]tf|woff2?|mp[34]|m4a)$/i;

function refuseOtherContainers(bytes: Buffer): void {
  if (bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) {
    if (bytes.includes("EncryptedPackage", 0, "utf16le")) throw encrypted();
    throw unreadable("It is in an older Office format.", "Save it as DOCX, XLSX or PPTX.");
  }
  if (bytes.toString("latin1", 0, 2) !== "PK") throw damaged("it is not a zip archive");
}

async function unpack(zip: yauzl.ZipFile, archive: Buffer, entry: yauzl.Entry): Promise<Buffer> {
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = archive.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  if (entry.compressionMethod === 0) return packed;
  const size = Math.max(entry.uncompressedSize + 1, 64);
  try {
    return inflateRawSync(packed, { chunkSize: size, maxOutputLength: size });
  } catch (thrown) {
    throw thrown instanceof RangeError ? damaged("a part is larger than it claims") : thrown;
  }
}

/**
 * Unpacks each XML part of a document's archive under a limit on their total. The libraries that parse
 * these formats trust the sizes that an archive declares.
 */
export async function* checkedParts(
  bytes: Buffer,
  limit: number,
  allowance: Allowance,
): AsyncIterable<[name: string, part: Buffer]> {
  refuseOtherContainers(bytes);
  const zip = await yauzl.fromBufferPromise(bytes);
  let total = 0;
  for await (const entry of zip.eachEntry()) {
    if (PICTURES_AND_ATTACHMENTS.test(entry.fileName)) continue;
    if (entry.isEncrypted()) throw encrypted();
    total += entry.uncompressedSize;
    allowance.spend("bytes", entry.uncompressedSize);
    if (isTooLarge(total, limit)) throw tooLarge("Its unpacked content", limit);
    yield [entry.fileName, await unpack(zip, bytes, entry)];
  }
}
