import { parseDate } from "./date.ts";
import { CrestlineError } from "./errors.ts";
import { isCollection, unexpected } from "./refusal.ts";
import { BLOCK_KINDS, type Block } from "./structure.ts";

interface DocumentDetails {
  title?: string;
  /** When it was written, such as "2024-03-04". Without a zone it is in UTC. */
  date?: string | Date;
  /** An ISO 639-1 code or an English language name. Default: detected. */
  language?: string;
  /** Its blocks in order, none inside another. More are recognised between them. */
  structure?: readonly Block[];
  /** How relevant it is to the query, as a retriever scores it: higher is better, on any scale. */
  score?: number;
  /** Your own fields, such as a rating. `topics` describes them for each topic. */
  metadata?: Record<string, unknown>;
}

/** A document as callers give it. `sentences` are units that must not be split again. */
export type DocumentInput =
  | string
  | (DocumentDetails & { id?: string | number; text: string })
  | (DocumentDetails & { id?: string | number; sentences: readonly string[] });

export type Documents = Iterable<DocumentInput> | AsyncIterable<DocumentInput>;

/** A checked document. All offsets refer to its `text`. */
export interface Document extends DocumentDetails {
  id: string;
  text: string;
  /** The caller's own units; `text` is these joined by `\n`. */
  sentences?: readonly string[];
}

const isString = (value: unknown): value is string => typeof value === "string";

function refuse(
  what: string,
  expected: string,
  received: unknown,
  remedy = "Give a list of documents, each a string, { text } or { sentences }.",
): never {
  throw new CrestlineError("invalid-document", unexpected(what, expected, received), remedy);
}

function checkedDate(date: unknown, what: string): string | Date {
  if ((isString(date) || date instanceof Date) && !Number.isNaN(parseDate(date))) return date;
  refuse(
    what,
    "a date",
    date,
    'Write it as "2024-03-04" or "2024-03-04T09:30:00Z", or leave it out.',
  );
}

/** The first thing wrong with a block that may lie in `[from, to)`: its key, and what it must be. */
function faultOf(block: Block, from: number, to: number): [keyof Block, string] | undefined {
  const { kind, offset, length, level, columns, speaker, time } = block;
  const isWithin = (value: number, min: number, max: number): boolean =>
    Number.isInteger(value) && value >= min && value <= max;
  if (!BLOCK_KINDS.includes(kind)) return ["kind", `one of ${BLOCK_KINDS.join(", ")}`];
  if (!isWithin(offset, from, to)) return ["offset", `a whole number from ${from} to ${to}`];
  if (!isWithin(length, 0, to - offset)) return ["length", `a whole number up to ${to - offset}`];
  if (level != null && !isWithin(level, 1, Infinity)) return ["level", "a whole number from 1"];
  if (columns != null && !(Array.isArray(columns) && columns.every(isString))) {
    return ["columns", "an array of strings"];
  }
  if (speaker != null && !isString(speaker)) return ["speaker", "a string"];
  return time != null && !isString(time) ? ["time", "a string"] : undefined;
}

function checkedStructure(structure: unknown, text: string, what: string): readonly Block[] {
  const remedy = "List the blocks in order, each inside the text and none inside another.";
  if (!Array.isArray(structure)) refuse(what, "an array of blocks", structure, remedy);
  let end = 0;
  for (const [place, block] of structure.entries()) {
    const fault = faultOf(block ?? {}, end, text.length);
    if (fault)
      refuse(`"${fault[0]}" of block ${place} in ${what}`, fault[1], block?.[fault[0]], remedy);
    end = block.offset + block.length;
  }
  return structure;
}

/** Checks one document. `index` is its place among all documents, and its default id. */
export function toDocument(input: unknown, index: number): Document {
  if (isString(input)) return { id: String(index), text: input };
  if (typeof input !== "object" || input === null) {
    refuse(`document ${index}`, "a string or an object", input);
  }
  const { id, text, sentences, title, date, language, structure, score, metadata } =
    input as Record<string, unknown>;
  const field = (name: string): string => `"${name}" of document ${index}`;
  if (id != null && !isString(id) && typeof id !== "number") refuse(field("id"), "a string", id);
  const document: Document = { id: String(id ?? index), text: "" };

  if (sentences != null) {
    if (!Array.isArray(sentences) || !sentences.every(isString)) {
      refuse(field("sentences"), "an array of strings", sentences);
    }
    document.sentences = sentences;
    document.text = sentences.join("\n");
  } else {
    document.text = isString(text) ? text : refuse(field("text"), "a string", text);
  }
  if (title != null) {
    document.title = isString(title) ? title : refuse(field("title"), "a string", title);
  }
  if (date != null && date !== "") document.date = checkedDate(date, field("date"));
  if (language != null) {
    document.language = isString(language)
      ? language
      : refuse(field("language"), "a string", language);
  }
  if (structure != null)
    document.structure = checkedStructure(structure, document.text, field("structure"));
  if (score != null) {
    document.score = Number.isFinite(score)
      ? (score as number)
      : refuse(field("score"), "a number", score);
  }
  if (metadata != null) document.metadata = metadata as Record<string, unknown>;
  return document;
}

/** When a document was written, in milliseconds since 1970, if it says. */
export function timeOf({ date }: Pick<Document, "date">): number | undefined {
  return date === undefined ? undefined : parseDate(date);
}

/** A document's date as YYYY-MM-DD, if it has one: the day where it was written, if that is known. */
export function dayOf(document: Pick<Document, "date">): string | undefined {
  const time = timeOf(document);
  if (time === undefined) return undefined;
  return (
    /^\d{4}-\d\d-\d\d/.exec(String(document.date))?.[0] ?? new Date(time).toISOString().slice(0, 10)
  );
}

export function assertDocuments(documents: unknown): asserts documents is Documents {
  if (!isCollection(documents)) refuse("the documents", "an array or an iterable", documents);
}
