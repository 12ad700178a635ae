import { heapLimit } from "../heap.ts";

const MB = 2 ** 20;
const MAX_SIZE = 64 * MB;
/** What parsed JSON may take of the heap for each of its bytes, with room to pass it on. */
const HEAP_PER_BYTE = 50;
const NEWLINE = 10;
/** How much of each end of a refused message is searched for its id. */
const END_SIZE = 256;
const ID_FIRST = /^\s*\{[^{[]*?"id"\s*:\s*(0|[1-9]\d*|"[\w.:-]*")/;
const ID_LAST = /"id"\s*:\s*(0|[1-9]\d*|"[\w.:-]*")[^{}[\]]*\}\s*$/;
const INVALID_REQUEST = -32600;

export const messageLimit = (): number => Math.min(MAX_SIZE, heapLimit() / HEAP_PER_BYTE);

function refusal(start: string, end: string, limit: number): string {
  const id = JSON.parse((ID_FIRST.exec(start) ?? ID_LAST.exec(end))?.[1] ?? "null");
  const message = `limit-exceeded: The message is larger than the limit of ${Math.floor(limit / MB)} MB. Give paths, or less text.`;
  return `${JSON.stringify({ jsonrpc: "2.0", id, error: { code: INVALID_REQUEST, message } })}\n`;
}

/**
 * The input's messages, one a line, but for those over `limit`. Each of these gets an error through
 * `reply`, where the transport would have ended the connection.
 */
export async function* withoutLongMessages(
  input: AsyncIterable<Buffer>,
  limit: number,
  reply: (line: string) => void,
): AsyncIterable<Buffer> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (let chunk of input) {
    while (chunk.length > 0) {
      const part = chunk.subarray(0, chunk.indexOf(NEWLINE) + 1 || undefined);
      chunk = chunk.subarray(part.length);
      size += part.length;
      parts.push(part);
      // Only the two ends of a long message are kept.
      if (size > limit) parts.splice(2, parts.length - 4);
      if (part.at(-1) !== NEWLINE) continue;
      const line = Buffer.concat(parts);
      if (size <= limit) yield line;
      else reply(refusal(`${line.subarray(0, END_SIZE)}`, `${line.subarray(-END_SIZE)}`, limit));
      [parts, size] = [[], 0];
    }
  }
}
