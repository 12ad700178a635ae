import { assertDocuments } from "@crestline/foundation";
import { EXTRACT, REPORT_OPERATIONS } from "@crestline/report";
import type { Options } from "@crestline/summarize";
import { type JsonSchema, OPERATIONS, type Operation } from "@crestline/summarize/adapters";
import { objectSchema, optionsFor, requestOptions } from "../requests.ts";

/** `POST /v1/<name>`, which takes a JSON object and gives JSON. */
export interface Endpoint {
  description: string;
  request: JsonSchema;
  result: JsonSchema;
  answer(body: Record<string, unknown>, operator: Options): Promise<unknown>;
}

const DOCUMENTS = { type: "array", items: { $ref: "#/definitions/DocumentInput" } };

/** The body is `{ documents, ...options }`. */
function endpointOf({ description, options, result, run }: Operation): Endpoint {
  const { properties, ...schema } = objectSchema(requestOptions(options), DOCUMENTS);
  return {
    description,
    request: {
      ...schema,
      properties: { documents: DOCUMENTS, ...(properties as object) },
      required: ["documents"],
    },
    result,
    answer({ documents, ...requested }, operator) {
      assertDocuments(documents);
      return run(documents, optionsFor(requested, operator, options));
    },
  };
}

const operations = Object.entries<Operation>({ ...OPERATIONS, ...REPORT_OPERATIONS });

export const ENDPOINTS: Readonly<Record<string, Endpoint>> = {
  ...Object.fromEntries(operations.map(([name, operation]) => [name, endpointOf(operation)])),
  extract: EXTRACT,
};
