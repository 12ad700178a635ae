import {
  assertDocuments,
  type Document,
  type Documents,
  refuseOption,
  toDocument,
} from "@crestline/foundation";
import { groupDocuments } from "@crestline/ingest/internal";
import { type Compiler, EXTRACT, summaryReport, topicReport, withSources } from "@crestline/report";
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
interface Fields {
  where?: string[];
  groupBy?: string;
  offsetUnit?: "utf16" | "codepoint";
}

const { where, groupBy, offsetUnit }: Declarations = {
  where: {
    group: "Input",
    schema: { type: "array", items: { type: "string" } },
    help: 'Keep the documents whose metadata match, such as "rating<=2".',
  },
  groupBy: {
    group: "Input",
    schema: { type: "string" },
    help: "One result for each value of this field of the metadata.",
  },
  offsetUnit: {
    group: "Result",
    schema: { type: "string", enum: ["utf16", "codepoint"] },
    default: "utf16",
    help: "What the result's offsets and lengths count. Python's strings count code points.",
  },
};

/** The body is `{ documents, ...options, ...fields }`. */
function endpointOf(
  { description, options, result }: Omit<Operation, "run">,
  fields: Declarations,
  run: (documents: Documents, options: Options, fields: Fields) => Promise<unknown>,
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
      const [own, rest] = takeFields<Fields>(requested, fields);
      const convert = own.offsetUnit === "codepoint" && codePointConverter(checked(documents));
      const answer = await run(documents, optionsFor(rest, operator, options, fields), own);
      if (convert) convert(answer);
      return answer;
    },
  };
}

const checked = (documents: Documents): Document[] =>
  Array.from(documents as Iterable<unknown>, toDocument);

function wholeEndpoint(operation: Operation): Endpoint {
  return endpointOf(operation, { where, offsetUnit }, (documents, options, { where }) =>
    operation.run(where ? matching(checked(documents), where) : documents, options),
  );
}

/** It has a path of its own, so that each path has one type of result. */
function groupsEndpoint(operation: Operation): Endpoint {
  const properties = {
    group: { type: ["string", "null"] },
    title: { type: "string" },
    documentCount: { type: "integer" },
    result: operation.result,
  };
  const items = { type: "object", properties, required: Object.keys(properties) };
  const description = `${operation.description} Once for each group of documents.`;
  return endpointOf(
    { ...operation, description, result: { type: "array", items } },
    { where, groupBy, offsetUnit },
    async (given, options, { where, groupBy }) => {
      if (groupBy === undefined) refuseOption("groupBy", "the name of a field", groupBy);
      const groups = groupDocuments(matching(withSources(given), where), groupBy);
      const results: object[] = [];
      for (const { documents, ...names } of groups) {
        const result = await operation.run(documents, options);
        results.push({ ...names, documentCount: documents.length, result });
      }
      return results;
    },
  );
}

function reportEndpoint({ description, options }: Operation, compile: Compiler<unknown>): Endpoint {
  const result = { type: "object", description: "Its shape changes with the page." };
  return endpointOf(
    { description: `${description} For the page at /.`, options, result },
    { where, groupBy },
    async (given, options, { where, groupBy }) => {
      const documents = matching(withSources(given), where);
      const groups = groupBy === undefined ? [{ documents }] : groupDocuments(documents, groupBy);
      return (await compile(groups, options, where)).report;
    },
  );
}

export const ENDPOINTS: Readonly<Record<string, Endpoint>> = {
  ...Object.fromEntries(
    Object.entries(OPERATIONS).flatMap(([name, operation]) => [
      [name, wholeEndpoint(operation)],
      [`${name}-groups`, groupsEndpoint(operation)],
    ]),
  ),
  report: reportEndpoint(OPERATIONS.summarize, summaryReport),
  "topic-report": reportEndpoint(OPERATIONS.topics, topicReport),
  extract: EXTRACT,
};
