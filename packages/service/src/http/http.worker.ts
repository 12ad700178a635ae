import { CrestlineError, describeValue, messageOf } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import type { Options } from "@crestline/summarize";
import { becomeWorker } from "../pool.ts";
import { ENDPOINTS } from "./endpoints.ts";

becomeWorker();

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

/** From a request's bytes to its reply's, so that the process that serves never parses either. */
export async function answer(task: {
  name: string;
  body: Uint8Array;
  operator: Options;
}): Promise<Uint8Array> {
  const operator = { ...task.operator, threads: 1 };
  return Buffer.from(jsonLine(await ENDPOINTS[task.name].answer(parseBody(task.body), operator)));
}
