import { CrestlineError, toDocument } from "@crestline/foundation";
import type { Source, SourceDocument } from "@crestline/ingest";
import { readBytes } from "@crestline/ingest/internal";
import type { Documents } from "@crestline/summarize";
import { OPTIONS, type Operation, planTopics, TOPIC_OPTIONS } from "@crestline/summarize/adapters";
import { summaryReport, topicReport } from "./compile/compile.ts";
import type { Extraction } from "./report.ts";

const MAX_PROBLEMS = 5;

/** Reads a file that a request carries. Its name labels it and hints at its format, no more. */
async function extract({ name, base64, inFolder }: Record<string, unknown>): Promise<Extraction> {
  if (typeof name !== "string" || typeof base64 !== "string" || /[^\w\s+/=-]/.test(base64)) {
    const remedy = 'Send { "name": "notes.pdf", "base64": its bytes }.';
    throw new CrestlineError("invalid-data", "The body is not a file.", remedy);
  }
  const documents: SourceDocument[] = [];
  const problems: string[] = [];
  for await (const batch of readBytes(name, Buffer.from(base64, "base64"), !inFolder)) {
    for (const reading of batch) {
      if ("source" in reading) documents.push(reading);
      else if ("problem" in reading) problems.push(reading.problem.message);
      else if ("warning" in reading) problems.push(reading.warning.message);
    }
  }
  const more = problems.splice(MAX_PROBLEMS).length;
  return { documents, problems: more > 0 ? [...problems, `And ${more} more.`] : problems };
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
function withSources(documents: Documents): SourceDocument[] {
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

const REPORT = {
  type: "object",
  description: "What the page shows. Its shape changes with the page.",
};

/** What the server's page asks of the server, beside `EXTRACT`. */
export const REPORT_OPERATIONS: Readonly<Record<string, Operation>> = {
  report: {
    description: "Summarize documents for the page at /.",
    options: OPTIONS,
    result: REPORT,
    run: async (documents, options = {}) =>
      (await summaryReport(withSources(documents), options)).report,
  },
  "topic-report": {
    description: "Summarize each topic for the page at /.",
    options: TOPIC_OPTIONS,
    result: REPORT,
    async run(documents, options) {
      const sources = withSources(documents);
      return (await topicReport(await planTopics(sources, options), sources)).report;
    },
  },
};

export const EXTRACT = {
  description: "Read the documents in a file, from its bytes.",
  request: {
    type: "object",
    properties: {
      name: { type: "string", description: "Labels the file and tells its format. Never opened." },
      base64: { type: "string", contentEncoding: "base64" },
      inFolder: { type: "boolean", description: "Skip it, with no problem, if it is no document." },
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
        description: "What could not be read.",
      },
    },
    required: ["documents", "problems"],
  },
  answer: extract,
};
