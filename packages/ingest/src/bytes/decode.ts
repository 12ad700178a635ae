import { pipeline } from "node:stream";
import { collect } from "@crestline/foundation";
import type { Allowance } from "../allowance.ts";
import { refuseManyPieces } from "../limits.ts";
import { NotText } from "../problems.ts";
import { decoderFor } from "./encoding.ts";
import { wholeBytes } from "./open.ts";
import { type Chunks, peek } from "./peek.ts";

/** How much of a file tells its encoding. The decoder judges 4 MB a second, unless all is ASCII. */
const SAMPLE_SIZE = 2 ** 16;
/** Tabs, line ends, backspaces, escapes and separators are left out: text has those. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it counts
const CONTROL = /[\x00-\x06\x0e-\x19]/g;
const BINARY_SAMPLE = 2 ** 13;
const MAX_CONTROL_SHARE = 0.02;

export interface TextSource {
  chunks: Chunks;
  /** Default: detected. */
  encoding?: string;
}

function refuseBinary(start: string): void {
  const sample = start.slice(0, BINARY_SAMPLE);
  const controls = sample.match(CONTROL)?.length ?? 0;
  if (controls > 1 + MAX_CONTROL_SHARE * sample.length) throw new NotText();
}

/** The same bytes with a first chunk of one size, so that a pipe is read as its file would be. */
async function* sampleFirst(chunks: Chunks): Chunks {
  const [head, whole] = await peek(chunks, SAMPLE_SIZE);
  yield head.subarray(0, SAMPLE_SIZE);
  let given = SAMPLE_SIZE;
  for await (const chunk of whole) {
    if (chunk.length > given) yield chunk.subarray(given);
    given = Math.max(0, given - chunk.length);
  }
}

async function* textFrom(decoder: NodeJS.ReadableStream): AsyncIterable<string> {
  let isFirst = true;
  for await (const piece of decoder as AsyncIterable<string>) {
    if (isFirst) refuseBinary(piece);
    isFirst = false;
    yield piece;
  }
}

export async function decode(bytes: Buffer, encoding?: string): Promise<string> {
  const decoder = await decoderFor(encoding);
  for (let at = 0; at < bytes.length; at += SAMPLE_SIZE)
    decoder.write(bytes.subarray(at, at + SAMPLE_SIZE));
  return (await collect(textFrom(decoder.end()))).join("");
}

/** A reader that parses the text line by line gives a `limit` on its size, which also bounds its lines. */
export async function wholeText(
  { chunks, encoding, allowance }: TextSource & { allowance: Allowance },
  limit?: number,
): Promise<string> {
  const text = await decode(await wholeBytes(chunks, limit), encoding);
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  allowance.spendMarks("elements", text, lineEnd);
  if (limit !== undefined) refuseManyPieces(text, lineEnd, "lines");
  return text;
}

export function withUnixLineEnds(text: string): string {
  return text.includes("\r") ? text.split("\r\n").join("\n").replaceAll("\r", "\n") : text;
}

/** A stream's text, with `\n` for every line end. */
export async function* textPieces({ chunks, encoding }: TextSource): AsyncIterable<string> {
  // Errors reach the reader through the returned stream, which the pipeline destroys with them.
  const decoder = pipeline(sampleFirst(chunks), await decoderFor(encoding), () => {});
  let previous = "";
  for await (const piece of textFrom(decoder)) {
    yield withUnixLineEnds(previous.endsWith("\r") && piece[0] === "\n" ? piece.slice(1) : piece);
    previous = piece;
  }
}
