import { FORMATS, type InputFormat } from "./formats/registry.ts";
import { formatLocation, locate } from "./locate.ts";
import type { Input, Reading } from "./reading.ts";
import { documentMatcher } from "./records/where.ts";
import type { SourceDocument } from "./source.ts";

/** The start of a tag or an entity. */
const MAY_BE_MARKUP = /<\/?[a-z!]|&#?\w+;/i;

const isDocument = (reading: Reading): reading is SourceDocument => "source" in reading;

function mayHoldMarkup({ text, title = "" }: SourceDocument): boolean {
  return (
    (text.includes("<") || text.includes("&") || title !== "") &&
    MAY_BE_MARKUP.test(`${title} ${text}`)
  );
}

/** Names the first place where bytes had no character, if there is one. */
function warnUndecoded(documents: SourceDocument[], isBinary = false): Reading | undefined {
  const document = documents.find(({ text }) => text.includes("\ufffd"));
  if (!document) return undefined;
  const place = formatLocation(locate(document, document.text.indexOf("\ufffd")));
  const remedy = isBinary ? "" : " If many are, name the file's encoding with --encoding.";
  const message = `A character at ${place} could not be decoded, and is shown as \ufffd.${remedy}`;
  return { warning: { code: "undecoded-bytes", message } };
}

/** What the documents of every format go through: `where`, the bound on text, and last checks. */
export async function* refine(
  batches: AsyncIterable<Reading[]>,
  { format, allowance, where = [] }: Input & { format: InputFormat },
): AsyncIterable<Reading[]> {
  const { hasRecords, isBinary } = FORMATS[format];
  let matches: ((document: SourceDocument) => boolean) | undefined;
  let undecoded: Reading | undefined;
  for await (let batch of batches) {
    if (where.length > 0 && !hasRecords && batch.some(isDocument)) {
      matches ??= documentMatcher(where, batch.filter(isDocument));
      batch = batch.filter((reading) => !isDocument(reading) || matches?.(reading));
    }
    const documents = batch.filter(isDocument);
    allowance.spend(
      "characters",
      documents.reduce((sum, { text }) => sum + text.length, 0),
    );
    const marked = hasRecords ? documents.filter(mayHoldMarkup) : [];
    if (marked.length > 0) marked.forEach((await import("./records/cell-markup.ts")).removeMarkup);
    undecoded ??= warnUndecoded(documents, isBinary);
    yield batch;
  }
  if (undecoded) yield [undecoded];
}
