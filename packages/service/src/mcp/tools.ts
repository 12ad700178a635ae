import { CrestlineError, type DocumentInput } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import {
  checkOptions,
  type Declarations,
  type JsonSchema,
  OPERATIONS,
  type OperationName,
} from "@crestline/summarize/adapters";
import { objectSchema, optionsFor, takeFields } from "../requests.ts";

const text = { type: "string" } as const;
const texts = { type: "array", items: text } as const;
const argument = (schema: Declarations[string]["schema"], help: string) => ({
  schema,
  help,
  group: "Input",
});

/** The arguments that every tool has, beside its operation's options. */
const INPUT: Declarations = {
  paths: argument(
    texts,
    "Files, folders or globs: text, HTML, PDF, Office, mail, CSV, JSON and more.",
  ),
  documents: argument({ type: "documents" }, "The texts themselves, in place of paths."),
  where: argument(texts, 'Conditions that records must meet, such as "rating<=2".'),
  groupBy: argument(text, 'One result for each value of this field, or for each "file".'),
  textField: argument(text, "The column or field that holds a record's text."),
  encoding: argument(text, "The files' encoding."),
  top: argument(
    { type: "integer", minimum: 1 },
    "The most to list. Default: what fits 10,000 tokens.",
  ),
};

/** What an agent is told of. A call may use any other option that a request may set. */
const LISTED = [
  "paths",
  "documents",
  "query",
  "words",
  "tokens",
  "count",
  "top",
  "where",
  "groupBy",
  "textField",
];

const DOCUMENTS: JsonSchema = {
  type: "array",
  items: { anyOf: [text, { type: "object", properties: { id: text, title: text, text } }] },
};

/** When an agent should use a tool, beyond what its operation says of itself. */
const ADVICE: Partial<Record<OperationName, string>> = {
  summarize:
    "Each is word for word, with a citation. Give a query to get the answer to a question.",
  topics: "The largest come first, with counts and cited sentences. The budget is for each topic.",
  rank: "Use it to choose which to read in full.",
};

/** A call's checked arguments. */
export interface Call {
  name: OperationName;
  paths?: string[];
  documents?: DocumentInput[];
  where?: string[];
  groupBy?: string;
  textField?: string;
  encoding?: string;
  top?: number;
  options: Options;
}

export function describeTool(name: OperationName): {
  description: string;
  inputSchema: JsonSchema;
} {
  const { description, options, result } = OPERATIONS[name];
  const all: Declarations = { ...options, ...INPUT };
  const listed = LISTED.filter((key) => key in all && (key !== "top" || result.type === "array"));
  const { properties } = objectSchema(
    Object.fromEntries(listed.map((key) => [key, all[key]])),
    DOCUMENTS,
  );
  return {
    description: `${description} ${ADVICE[name] ?? ""}`.trim(),
    inputSchema: { type: "object", properties },
  };
}

export function parseCall(name: OperationName, given: object, operator: Options): Call {
  const declared = OPERATIONS[name].options;
  const [fields, requested] = takeFields<Omit<Call, "name" | "options">>(given, INPUT);
  const call = { name, ...fields, options: optionsFor(requested, operator, declared, INPUT) };
  checkOptions(call.options, declared);
  if (call.documents !== undefined || call.paths !== undefined) return call;
  throw new CrestlineError("invalid-option", "There is no input.", "Give documents or paths.");
}
