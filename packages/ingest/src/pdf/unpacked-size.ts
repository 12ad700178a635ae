import { constants, inflateSync } from "node:zlib";
import type { Allowance } from "../allowance.ts";
import { LIMITS } from "../limits.ts";

/** PDF.js makes a value, such as a glyph or a number, from about this many bytes of a page. */
const BYTES_PER_VALUE = 3;
/** Only repetition packs more tightly, and that may be one string with a glyph for each byte. */
const MAX_USUAL_RATIO = 100;
const MAX_DICTIONARY_SIZE = 2000;
/** The places where a page names the streams that draw it. */
const CONTENTS = /\/Contents\s*\d+\s+\d+\s+R|\[(?:\s*\d+\s+\d+\s+R){1,100000}/g;

/** Undoes Deflate as often as it was applied. Gives nothing if that passes `maxOutputLength`. */
function unpacked(packed: Buffer, layers: number, maxOutputLength: number): Buffer | undefined {
  try {
    let bytes = packed;
    for (let layer = 0; layer < layers; layer++) {
      bytes = inflateSync(bytes, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
    }
    return bytes;
  } catch (thrown) {
    return thrown instanceof RangeError ? undefined : packed;
  }
}

/** PDF.js unpacks without a limit, so each stream is measured first, times the pages that list it. */
export function spendStreams(pdf: Buffer, allowance: Allowance): void {
  const sizes = new Map<string, number>();
  const listings: string[] = [];
  const spend = (size: number): void => {
    allowance.spend("bytes", size);
    allowance.spend("values", size / BYTES_PER_VALUE);
  };
  const findListings = (objects: string): void => {
    for (const [list] of objects.matchAll(CONTENTS)) listings.push(list);
  };
  let from = 0;
  for (let end = pdf.indexOf("endstream"); end !== -1; end = pdf.indexOf("endstream", from)) {
    const objects = pdf.toString("latin1", from, pdf.indexOf("stream", from));
    const start = pdf.indexOf("\n", from + objects.length) + 1;
    from = end + "endstream".length;
    findListings(objects);
    const opening = objects.lastIndexOf("obj");
    const dictionary = objects.slice(opening, opening + MAX_DICTIONARY_SIZE);
    if (/\/Subtype\s*\/Image|\/EmbeddedFile/.test(dictionary)) continue;
    const maxSize = Math.floor(Math.min(allowance.left("bytes"), LIMITS.fileSize)) + 1;
    const layers = dictionary.match(/\/Fl(ateDecode)?\b/g)?.length ?? 0;
    const content = unpacked(pdf.subarray(start, end), layers, maxSize);
    spend(content?.length ?? Infinity);
    allowance.spend(
      "values",
      Math.max(0, (content?.length ?? 0) - MAX_USUAL_RATIO * (end - start)),
    );
    if (dictionary.includes("/ObjStm")) findListings(content?.toString("latin1") ?? "");
    const number = /(\d+)\s+\d+\s*$/.exec(objects.slice(Math.max(0, opening - 24), opening))?.[1];
    if (number) sizes.set(number, content?.length ?? 0);
  }
  findListings(pdf.toString("latin1", from));
  const listed = new Set<string>();
  for (const [, number] of listings.join().matchAll(/(\d+)\s+\d+\s+R/g)) {
    if (listed.has(number)) spend(sizes.get(number) ?? 0);
    listed.add(number);
  }
}
