import type { Allowance } from "../allowance.ts";
import type { Chunks } from "../bytes/peek.ts";
import { countMarks, isTooLarge, LIMITS, tooLarge } from "../limits.ts";

/** The line that opens each message: "From", the sender, and a time. A sentence has no such end. */
const ENVELOPE = /^(?:\xef\xbb\xbf)?From \S.{0,200} \d\d?:\d\d.{0,30}\d{4}.{0,30}\r?\n/m;
const ESCAPED_FROM = /^>(?=>*From )/gm;
/** Parsing a header takes as long as reading this many rows. */
const ELEMENTS_PER_MESSAGE = 20;

export interface StoredMessage {
  bytes: Buffer;
  /** The line of the file where its header starts. */
  line: number;
}

/** The messages of an mbox file, some at a time. Each may have its own encoding, so they stay bytes. */
export async function* messagesIn(
  chunks: Chunks,
  allowance: Allowance,
): AsyncIterable<StoredMessage[]> {
  let [message, lastLine, line] = ["", "", 1];
  let endsInReturns: boolean | undefined;
  const finish = (): StoredMessage[] => {
    const found = { bytes: Buffer.from(message.replace(ESCAPED_FROM, ""), "latin1"), line };
    const isBlank = message.trim() === "";
    const lines = countMarks(message, "\n", Infinity) + 1;
    allowance.spend("elements", lines + ELEMENTS_PER_MESSAGE);
    line += lines;
    message = "";
    return isBlank ? [] : [found];
  };
  for await (const chunk of chunks) {
    endsInReturns ??= chunk.includes("\r") && !chunk.includes("\n");
    const stored = chunk.toString("latin1");
    const text = endsInReturns ? stored.replaceAll("\r", "\n") : stored;
    const end = text.lastIndexOf("\n") + 1;
    const lines = end > 0 ? lastLine + text.slice(0, end) : "";
    lastLine = end > 0 ? text.slice(end) : lastLine + text;
    const [rest, ...started] = lines.split(ENVELOPE);
    message += rest;
    if (isTooLarge(message.length + lastLine.length, LIMITS.recordSize))
      throw tooLarge("A message", LIMITS.recordSize);
    yield started.flatMap((start) => {
      const finished = finish();
      message = start;
      return finished;
    });
  }
  message += lastLine;
  yield finish();
}
