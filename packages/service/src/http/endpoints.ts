import { assertDocuments, toDocument } from "@crestline/foundation";
import { EXTRACT, REPORT_OPERATIONS } from "@crestline/report";
import type { Options } from "@crestline/summarize";
import {
  type Declarations,
  type JsonSchema,
  OPERATIONS,
  type Operation,
} from "@crestline/summarize/adapters";
import { matching, objectSchema, optionsFor, requestOptions, takeFields } from "../requests.ts";
import { codePointConverter } from "./code-points.ts";

/** `POST /v1/<name>`, which takes a JSON object and gives JSON. */
export interface Endpoint {
  description: string;
  request: JsonSchema;
  result: JsonSchema;
  answer(body: Record<string, unknown>, operator: Options): Promise<unknown>;
}

const DOCUMENTS = { type: "array", items: { $ref: "#/definitions/DocumentInput" } };

/** What a request may say beside its operation's options. */
const REQUEST_FIELDS: Declarations = {
  where: {
    group: "Input",
    schema: { type: "array", items: { type: "string" } },
    help: 'Keep the documents whose metadata match, such as "rating<=2".',
  },
  offsetUnit: {
    group: "Result",
    schema: { type: "string", enum: ["utf16", "codepoint"] },
    default: "utf16",
    help: "What the result's offsets and lengths count. Python's strings count code points.",
  },
};

/** The body is `{ documents, ...options }`. */
function endpointOf(
  { description, options, result, run }: Operation,
  fields: Declarations,
): Endpoint {
  const { properties, ...schema } = objectSchema(
    { ...requestOptions(options), ...fields },
    DOCUMENTS,
  );
  return {
    description,
    request: {
      ...schema,
      properties: { documents: DOCUMENTS, ...(properties as object) },
      required: ["documents"],
    },
    result,
    async answer({ documents, ...requested }, operator) {
      assertDocuments(documents);
      const [{ where, offsetUnit }, rest] = takeFields<{ where?: string[]; offsetUnit?: string }>(
        requested,
        fields,
      );
      const settings = optionsFor(rest, operator, options);
      if (where === undefined && offsetUnit !== "codepoint") return run(documents, settings);
      const all = Array.from(documents as Iterable<unknown>, toDocument);
      const convert = offsetUnit === "codepoint" ? codePointConverter(all) : undefined;
      const answer = await run(matching(all, where), settings);
      convert?.(answer);
      return answer;
    },
  };
}

function endpointsOf(
  operations: Record<string, Operation>,
  fields: Declarations,
): Record<string, Endpoint> {
  const entries = Object.entries(operations);
  return Object.fromEntries(
    entries.map(([name, operation]) => [name, endpointOf(operation, fields)]),
  );
}

export const ENDPOINTS: Readonly<Record<string, Endpoint>> = {
  ...endpointsOf(OPERATIONS, REQUEST_FIELDS),
  ...endpointsOf(REPORT_OPERATIONS, {}),
  extract: EXTRACT,
};
