import { isUtf8 } from "node:buffer";
import { CrestlineError, describeValue } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { parseJson } from "@crestline/ingest/internal";
import type { Options } from "@crestline/summarize";
import { becomeWorker } from "../pool.ts";
import { ENDPOINTS } from "./endpoints.ts";

becomeWorker();

const REMEDY = 'Send { "documents": [...] } and any options, as uncompressed JSON in UTF-8.';
/** A document costs hundreds of bytes however short it is, so a body may hold only so many. */
const MAX_DOCUMENTS = { base: 1e6, perByte: 1 / 40 };

function parseBody(bytes: Uint8Array): Record<string, unknown> {
  if (!isUtf8(bytes)) throw new CrestlineError("invalid-data", "The body is not UTF-8.", REMEDY);
  const body = parseJson(new TextDecoder().decode(bytes), REMEDY);
  if (typeof body !== "object" || body === null || Array.isArray(body))
    throw new CrestlineError("invalid-data", `The body is ${describeValue(body)}.`, REMEDY);
  const limit = Math.floor(Math.max(MAX_DOCUMENTS.base, MAX_DOCUMENTS.perByte * bytes.length));
  if (Object.values(body).some((list) => Array.isArray(list) && list.length > limit)) {
    const problem = `The body has more than the limit of ${limit} documents for its size.`;
    throw new CrestlineError("limit-exceeded", problem, "Send fewer.");
  }
  return body as Record<string, unknown>;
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
