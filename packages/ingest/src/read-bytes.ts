import { Allowance } from "./allowance.ts";
import { openBuffer } from "./bytes/open.ts";
import { formatOfName, mayBeDocument } from "./formats/identify.ts";
import { LIMITS } from "./limits.ts";
import { readFile } from "./read-file.ts";
import type { Reading, ReadSettings } from "./reading.ts";

/**
 * All that a file in memory holds, as `readFile` gives it for one on disk. `name` is never opened.
 * `named` is false for one that was found in a folder.
 */
export async function* readBytes(
  name: string,
  stored: Buffer,
  named: boolean,
  settings?: ReadSettings,
): AsyncIterable<Reading[]> {
  if (!named && !mayBeDocument(name)) return yield [{ skipped: "is not a document" }];
  const job = { path: name, named, size: stored.length, format: formatOfName(name), settings };
  yield* readFile(
    job,
    (_, options) => openBuffer(stored, options),
    new Allowance(LIMITS.uploadCredit),
  );
}
