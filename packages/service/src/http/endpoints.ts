import { assertDocuments, CrestlineError, describeValue, messageOf } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { EXTRACT, REPORT_OPERATIONS } from "@crestline/report";
import {
  type Documents,
  type Options,
  rankDocuments,
  summarize,
  topics,
} from "@crestline/summarize";
import { optionsAmong, RANK_OPTIONS } from "@crestline/summarize/adapters";
import { optionsFor } from "../requests/options.ts";
import { RANKING_SCHEMA, SUMMARY_SCHEMA, TOPICS_SCHEMA } from "../requests/result-schemas.ts";
import { type JsonSchema, REQUEST_OPTIONS, requestSchema } from "../requests/schema.ts";

/** A POST route that takes a JSON object and gives JSON. It is answered on a thread of the pool. */
export interface Endpoint {
  summary: string;
  request: JsonSchema;
  response: JsonSchema;
  answer(body: Record<string, unknown>, operator: Options): Promise<unknown>;
}

/** The endpoint for a function of the library, whose body is `{ documents, ...options }`. */
function calling(
  call: (documents: Documents, options: Options) => Promise<unknown>,
  allowed: readonly string[] = REQUEST_OPTIONS,
): Pick<Endpoint, "request" | "answer"> {
  return {
    request: requestSchema(allowed),
    answer({ documents, ...requested }, operator) {
      assertDocuments(documents);
      return call(documents, optionsFor(requested, operator, allowed));
    },
  };
}

export const ENDPOINTS: Readonly<Record<string, Endpoint>> = {
  "/v1/summarize": {
    summary: "Summarize documents in their own sentences",
    response: SUMMARY_SCHEMA,
    ...calling(summarize),
  },
  "/v1/rank": {
    summary: "Order documents, best first",
    response: RANKING_SCHEMA,
    ...calling(
      (documents, options) => rankDocuments(documents, optionsAmong(options, RANK_OPTIONS)),
      ["language"],
    ),
  },
  "/v1/topics": {
    summary: "Split a mixed pile into topics, and summarize each",
    response: TOPICS_SCHEMA,
    ...calling(topics),
  },
  "/v1/extract": {
    summary: "Read the documents in a file, from its bytes",
    request: EXTRACT.request,
    response: EXTRACT.result,
    answer: EXTRACT.answer,
  },
  "/v1/report": {
    summary: "Summarize documents for the page at /",
    response: REPORT_OPERATIONS.report.result,
    ...calling(REPORT_OPERATIONS.report.run),
  },
  "/v1/topic-report": {
    summary: "Summarize each topic for the page at /",
    response: REPORT_OPERATIONS.report.result,
    ...calling(REPORT_OPERATIONS["topic-report"].run),
  },
};

function parseBody(bytes: Uint8Array): Record<string, unknown> {
  const remedy = 'Send { "documents": [...] } and any options, as uncompressed JSON in UTF-8.';
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (thrown) {
    const problem = `The body cannot be read: ${messageOf(thrown)}.`;
    throw new CrestlineError("invalid-data", problem, remedy);
  }
  if (typeof body === "object" && body !== null && !Array.isArray(body))
    return body as Record<string, unknown>;
  throw new CrestlineError("invalid-data", `The body is ${describeValue(body)}.`, remedy);
}

/** From a request's bytes to its reply's, so that the thread that serves never parses or encodes. */
export async function answerRequest(
  { path, body }: { path: string; body: Uint8Array },
  operator: Options,
): Promise<Uint8Array> {
  return new TextEncoder().encode(
    jsonLine(await ENDPOINTS[path].answer(parseBody(body), operator)),
  );
}
