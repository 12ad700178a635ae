import { CrestlineError, type DocumentInput, describeValue } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import {
  checkOptions,
  describeSchema,
  matchesSchema,
  type Schema,
} from "@crestline/summarize/adapters";
import { optionsFor } from "../requests/options.ts";
import { DOCUMENTS_SCHEMA, type JsonSchema, optionProperties } from "../requests/schema.ts";

const DEFAULT_TOP = 50;

/** The arguments that are not options of the library. */
const OWN = {
  documents: { type: "documents", description: "The texts themselves." },
  paths: {
    type: "array",
    items: { type: "string" },
    description: "Files or folders to read: text, Markdown, HTML, PDF, Office, mail, CSV or JSON.",
  },
  textField: { type: "string", description: "The column or field that holds a record's text." },
  top: { type: "integer", minimum: 1, default: DEFAULT_TOP, description: "The most to return." },
} as const satisfies Record<string, Schema & { description: string; default?: unknown }>;

export type OwnArgument = keyof typeof OWN;

/** What a tool accepts. */
export interface Signature {
  own: readonly OwnArgument[];
  options: readonly string[];
}

/** A call's checked arguments. */
export interface Call {
  documents?: DocumentInput[];
  paths?: string[];
  textField?: string;
  top: number;
  options: Options;
}

export function inputSchema({ own, options }: Signature): JsonSchema {
  const properties = own.map((name) => [
    name,
    name === "documents" ? { ...OWN.documents, ...DOCUMENTS_SCHEMA } : OWN[name],
  ]);
  return {
    type: "object",
    properties: { ...Object.fromEntries(properties), ...optionProperties(options) },
    additionalProperties: false,
  };
}

function checked(name: OwnArgument, value: unknown): unknown {
  if (matchesSchema(OWN[name], value)) return value;
  throw new CrestlineError(
    "invalid-option",
    `Expected ${name} to be ${describeSchema(OWN[name])}, but received ${describeValue(value)}.`,
    `Correct ${name}, or leave it out.`,
  );
}

export function parseCall(given: object, signature: Signature, operator: Options): Call {
  const entries = Object.entries(given).filter(([, value]) => value !== null);
  const isOwn = ([name]: [string, unknown]): boolean => signature.own.includes(name as OwnArgument);
  const requested = Object.fromEntries(entries.filter((entry) => !isOwn(entry)));
  const own = entries
    .filter(isOwn)
    .map(([name, value]) => [name, checked(name as OwnArgument, value)]);
  const options = optionsFor(requested, operator, signature.options);
  checkOptions(options);
  const call: Call = { top: DEFAULT_TOP, ...Object.fromEntries(own), options };
  if (call.documents !== undefined || call.paths !== undefined) return call;
  throw new CrestlineError("invalid-option", "There is no input.", "Give documents or paths.");
}
