import { CrestlineError, toDocument } from "@crestline/foundation";
import type { Source, SourceDocument } from "@crestline/ingest";
import { AmbiguousText, readBytes } from "@crestline/ingest/internal";
import type { Documents } from "@crestline/summarize";
import type { Extraction } from "./report.ts";

const MAX_PROBLEMS = 5;

/** Reads a file that a request carries. Its name labels it and hints at its format, no more. */
async function extract(body: Record<string, unknown>): Promise<Extraction> {
  const { name, base64, inFolder } = body;
  if (typeof name !== "string" || typeof base64 !== "string" || /[^\w\s+/=-]/.test(base64)) {
    const remedy = 'Send { "name": "notes.pdf", "base64": its bytes }.';
    throw new CrestlineError("invalid-data", "The body is not a file.", remedy);
  }
  const settings = { textField: body.textField == null ? undefined : String(body.textField) };
  const documents: SourceDocument[] = [];
  const problems: string[] = [];
  let isPartial = false;
  let textFields: string[] | undefined;
  for await (const batch of readBytes(name, Buffer.from(base64, "base64"), !inFolder, settings)) {
    for (const reading of batch) {
      if ("source" in reading) documents.push(reading);
      else if ("warning" in reading) problems.push(reading.warning.message);
      else if ("problem" in reading) {
        const { message, cause } = reading.problem;
        problems.push(message);
        isPartial = true;
        if (cause instanceof AmbiguousText) textFields ??= cause.fields;
      }
    }
  }
  const more = problems.splice(MAX_PROBLEMS).length;
  if (more > 0) problems.push(`And ${more} more.`);
  return { documents, problems, isPartial, textFields };
}

function isSource(value: unknown): value is Source {
  const { path, landmarks, ...rest } = Object(value);
  const isNumbers = (list: unknown): boolean => Array.isArray(list) && list.every(Number.isFinite);
  return (
    typeof path === "string" &&
    Object.values(rest).every((field) => typeof field !== "object") &&
    (landmarks == null ||
      (["line", "page", "paragraph"].includes(landmarks.unit) &&
        isNumbers(landmarks.offsets) &&
        isNumbers(landmarks.numbers)))
  );
}

/** A document's `source` is only ever quoted. One that has none is cited by its id. */
export function withSources(documents: Documents): SourceDocument[] {
  return Array.from(documents as Iterable<{ source?: unknown }>, (input, index) => {
    const document = toDocument(input, index);
    const { source = { path: document.id, format: "text", verbatim: true } } = input;
    if (isSource(source)) return { ...document, source };
    throw new CrestlineError(
      "invalid-document",
      `The source of document ${index} names no place.`,
      "Send it as /v1/extract gave it, or leave it out.",
    );
  });
}

export const EXTRACT = {
  description: "Read the documents in a file, from its bytes.",
  request: {
    type: "object",
    properties: {
      name: { type: "string", description: "Labels the file and tells its format. Never opened." },
      base64: { type: "string", contentEncoding: "base64" },
      inFolder: { type: "boolean", description: "Skip it, with no problem, if it is no document." },
      textField: { type: "string", description: "The column or field that holds the text." },
    },
    required: ["name", "base64"],
  },
  result: {
    type: "object",
    properties: {
      documents: { type: "array", items: { $ref: "#/definitions/DocumentInput" } },
      problems: {
        type: "array",
        items: { type: "string" },
        description: "Errors and warnings.",
      },
      isPartial: { type: "boolean", description: "Some of it could not be read." },
      textFields: {
        type: "array",
        items: { type: "string" },
        description: "If several fields could hold the text: their names.",
      },
    },
    required: ["documents", "problems", "isPartial"],
  },
  answer: extract,
};
