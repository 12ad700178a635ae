import { type Declarations, OPTIONS, type Schema } from "@crestline/summarize/adapters";

export type JsonSchema = Readonly<Record<string, unknown>>;

const declarations: Declarations = OPTIONS;

/** The options that a request may set. The others name files, downloads, threads or code. */
export const REQUEST_OPTIONS: readonly string[] = Object.keys(declarations).filter(
  (name) => declarations[name].setBy === undefined,
);

/** The options that whoever starts a service chooses, for all of its requests. */
export const OPERATOR_OPTIONS: readonly string[] = Object.keys(declarations).filter(
  (name) => declarations[name].setBy === "operator",
);

export const DOCUMENTS_SCHEMA: JsonSchema = {
  type: "array",
  items: {
    anyOf: [
      { type: "string" },
      {
        type: "object",
        properties: {
          id: { type: ["string", "number"], description: "Default: the document's index." },
          text: { type: "string" },
          sentences: {
            type: "array",
            items: { type: "string" },
            description: "In place of text: units that must not be split again.",
          },
          title: { type: "string" },
          date: { type: "string" },
          language: { type: "string" },
          metadata: { type: "object" },
        },
        anyOf: [{ required: ["text"] }, { required: ["sentences"] }],
      },
    ],
  },
};

const jsonSchemaOf = (schema: Schema): JsonSchema =>
  schema.type === "documents" ? DOCUMENTS_SCHEMA : schema;

/** A JSON Schema property for each of these options that a request may set. */
export function optionProperties(
  names: readonly string[] = REQUEST_OPTIONS,
): Record<string, JsonSchema> {
  const properties = names
    .filter((name) => REQUEST_OPTIONS.includes(name))
    .map((name) => {
      const { schema, help, default: fallback } = declarations[name];
      const defaulted = fallback === undefined ? {} : { default: fallback };
      return [name, { ...jsonSchemaOf(schema), description: help, ...defaulted }];
    });
  return Object.fromEntries(properties);
}

/** The JSON Schema of `{ documents, ...options }`. */
export function requestSchema(names?: readonly string[]): JsonSchema {
  return {
    type: "object",
    properties: { documents: DOCUMENTS_SCHEMA, ...optionProperties(names) },
    required: ["documents"],
    additionalProperties: false,
  };
}
