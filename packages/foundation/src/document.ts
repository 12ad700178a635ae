import { CrestlineError } from "./errors.ts";
import { isCollection, unexpected } from "./refusal.ts";
import type { Block } from "./structure.ts";

interface DocumentDetails {
  title?: string;
  /** When it was written. Reading order follows dates. */
  date?: string | Date;
  /** An ISO 639-1 code or an English language name. Default: detected. */
  language?: string;
  /** Its blocks in order, none inside another. Default: recognised in the text. */
  structure?: readonly Block[];
  /** Yours: carried along, never read. */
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

function refuse(what: string, expected: string, received: unknown): never {
  throw new CrestlineError(
    "invalid-document",
    unexpected(what, expected, received),
    "Give a list of documents, each a string, { text } or { sentences }.",
  );
}

/** Checks one document. `index` is its place among all documents, and its default id. */
export function toDocument(input: unknown, index: number): Document {
  if (isString(input)) return { id: String(index), text: input };
  if (typeof input !== "object" || input === null) {
    refuse(`document ${index}`, "a string or an object", input);
  }
  const { id, text, sentences, title, date, language, metadata } = input as Record<string, unknown>;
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
  if (date != null) {
    document.date =
      isString(date) || date instanceof Date
        ? date
        : refuse(field("date"), "a string or a Date", date);
  }
  if (language != null) {
    document.language = isString(language)
      ? language
      : refuse(field("language"), "a string", language);
  }
  if (metadata != null) document.metadata = metadata as Record<string, unknown>;
  return document;
}

export function assertDocuments(documents: unknown): asserts documents is Documents {
  if (!isCollection(documents)) refuse("the documents", "an array or an iterable", documents);
}
