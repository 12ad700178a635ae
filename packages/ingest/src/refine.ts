import { stripVTControlCharacters } from "node:util";
import type { Allowance } from "./allowance.ts";
import { FORMATS, type InputFormat } from "./formats/registry.ts";
import { countMarks } from "./limits.ts";
import { formatLocation, locate } from "./locate.ts";
import type { Input, Reading } from "./reading.ts";
import { documentMatcher } from "./records/where.ts";
import type { SourceDocument } from "./source.ts";

/** The start of a tag or an entity. */
const MARKUP = /<\/?[a-z!]|&#?\w+;/i;
/** An error takes as much time and memory as this many records. */
const ELEMENTS_PER_PROBLEM = 20;

const isDocument = (reading: Reading): reading is SourceDocument => "source" in reading;

let cellMarkup: typeof import("./records/cell-markup.ts") | undefined;

/** Most texts have none of these characters, and `includes` is far quicker than a pattern. */
function isSuspect(text = ""): boolean {
  return (
    text.includes("<") || text.includes("&") || text.includes("\x1b") || text.includes("\ufffd")
  );
}

function spendOn(batch: Reading[], allowance: Allowance): void {
  let [characters, elements] = [0, 0];
  for (const reading of batch) {
    if (isDocument(reading)) {
      characters += reading.text.length;
      elements += reading.sentences?.length ?? 0;
      allowance.spendMarks("values", reading.text, ".!?。");
    } else if ("problem" in reading) elements += ELEMENTS_PER_PROBLEM;
  }
  allowance.spend("characters", characters);
  allowance.spend("elements", elements);
}

/** Takes out what is not text: a terminal's colour codes, and the tags and entities in a record. */
async function clean(
  document: SourceDocument,
  allowance: Allowance,
  isRecord?: boolean,
): Promise<void> {
  const { text, title = "", structure, sentences } = document;
  if (!structure && !sentences && text.includes("\x1b")) {
    allowance.spend("values", countMarks(text, "\x1b", allowance.left("values")));
    document.text = stripVTControlCharacters(text);
  }
  if (isRecord && (MARKUP.test(text) || MARKUP.test(title))) {
    allowance.spend("values", countMarks(text, "<&", allowance.left("values")));
    cellMarkup ??= await import("./records/cell-markup.ts");
    cellMarkup.removeMarkup(document);
  }
}

/** Names the first place where bytes had no character, if there is one. */
function warnUndecoded(document: SourceDocument, isBinary?: boolean): Reading | undefined {
  const offset = document.text.indexOf("\ufffd");
  if (offset === -1) return undefined;
  const place = formatLocation(locate(document, offset));
  const remedy = isBinary ? "" : " If many are, name the file's encoding with --encoding.";
  const message = `A character at ${place} could not be decoded, and is shown as \ufffd.${remedy}`;
  return { warning: { code: "undecoded-bytes", message } };
}

/** What the documents of every format go through: `where`, the bound on expansion, and cleaning. */
export async function* refine(
  batches: AsyncIterable<Reading[]>,
  { format, allowance, where = [] }: Input & { format: InputFormat },
): AsyncIterable<Reading[]> {
  const { hasRecords, isBinary } = FORMATS[format];
  let matches: ((document: SourceDocument) => boolean) | undefined;
  let undecoded: Reading | undefined;
  for await (let batch of batches) {
    spendOn(batch, allowance);
    if (where.length > 0 && !hasRecords && batch.some(isDocument)) {
      matches ??= documentMatcher(where, batch.filter(isDocument));
      batch = batch.filter((reading) => !isDocument(reading) || matches?.(reading));
    }
    for (const reading of batch) {
      if (!isDocument(reading) || !(isSuspect(reading.text) || isSuspect(reading.title))) continue;
      await clean(reading, allowance, hasRecords);
      undecoded ??= warnUndecoded(reading, isBinary);
    }
    yield batch;
  }
  if (undecoded) yield [undecoded];
}
