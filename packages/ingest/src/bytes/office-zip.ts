import type { Allowance } from "../allowance.ts";
import { isTooLarge, tooLarge } from "../limits.ts";
import { encrypted, unreadable } from "../problems.ts";
import { zipEntries } from "./zip.ts";

/** The container of both the pre-2007 formats and of encrypted new ones. */
const COMPOUND_FILE = Buffer.from("d0cf11e0a1b11ae1", "hex");
const PICTURES_AND_ATTACHMENTS =
  /\/(media|embeddings|fonts)\/[^/]+(?<!\.xml|\.rels)$|\.(jpe?g|png|gif|webp|svg|[ew]mf|[ot]tf|woff2?|mp[34]|m4a)$/i;

function refuseCompoundFile(bytes: Buffer): void {
  if (!bytes.subarray(0, COMPOUND_FILE.length).equals(COMPOUND_FILE)) return;
  if (bytes.includes("EncryptedPackage", 0, "utf16le")) throw encrypted();
  throw unreadable("It is in an older Office format.", "Save it as DOCX, XLSX or PPTX.");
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
  refuseCompoundFile(bytes);
  const entries = await zipEntries(bytes, allowance);
  const parts = entries.filter(({ name }) => !PICTURES_AND_ATTACHMENTS.test(name));
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  if (isTooLarge(total, limit)) throw tooLarge("Its unpacked content", limit);
  allowance.spend("bytes", total);
  for (const { name, unpack } of parts) yield [name, await unpack()];
}
