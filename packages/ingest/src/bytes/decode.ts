import type { Allowance } from "../allowance.ts";
import { refuseManyPieces } from "../limits.ts";
import { NotText } from "../problems.ts";
import { decoderFor, detectEncoding, EVIDENCE_SIZE, isEncoding } from "./encoding.ts";
import { wholeBytes } from "./open.ts";
import { type Chunks, peek } from "./peek.ts";

/** How much of a file tells its encoding. In a legacy one, the first accent may come late. */
const SAMPLE_SIZE = 2 ** 22;
/** HTML and XML name their encoding near their start. */
const DECLARATION =
  /^[^<]{0,20}<.{0,1000}?(?:<meta\b[^>]*charset|(?<=\?xml\b[^>]*)encoding)=["']?(?!utf-?16)([\w-]+)/is;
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

/** A page that was saved as UTF-8 often still declares the encoding that it once had. */
function encodingOf(bytes: Buffer, sampleSize: number): string | undefined {
  const detected = detectEncoding(bytes, sampleSize);
  if (detected?.startsWith("UTF")) return detected;
  const declared = DECLARATION.exec(bytes.toString("latin1", 0, 1200))?.[1];
  return declared && isEncoding(declared) ? declared : detected;
}

/** The start of a text without its byte-order mark. Throws if it is binary data. */
function checkedStart(text: string): string {
  const sample = text.slice(0, BINARY_SAMPLE);
  const controls = sample.match(CONTROL)?.length ?? 0;
  if (controls > 1 + MAX_CONTROL_SHARE * sample.length) throw new NotText();
  return text[0] === "\ufeff" ? text.slice(1) : text;
}

export function decode(bytes: Buffer, encoding?: string): string {
  const decoder = decoderFor(encoding ?? encodingOf(bytes, SAMPLE_SIZE));
  return checkedStart(decoder.write(bytes) + (decoder.end() ?? ""));
}

/** A reader that parses the text line by line gives a `limit` on its size, which also bounds its lines. */
export async function wholeText(
  { chunks, encoding, allowance }: TextSource & { allowance: Allowance },
  limit?: number,
): Promise<string> {
  const text = decode(await wholeBytes(chunks, limit), encoding);
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  allowance.spendMarks("elements", text, lineEnd);
  if (limit !== undefined) refuseManyPieces(text, lineEnd, "lines");
  return text;
}

export function withUnixLineEnds(text: string): string {
  return text.includes("\r") ? text.split("\r\n").join("\n").replaceAll("\r", "\n") : text;
}

/** A stream's text, with `\n` for every line end. Its first `sampleSize` bytes tell the encoding. */
export async function* textPieces(
  { chunks, encoding }: TextSource,
  sampleSize = SAMPLE_SIZE,
): AsyncIterable<string> {
  const [head, whole] = await peek(chunks, encoding ? 0 : sampleSize + EVIDENCE_SIZE);
  const decoder = decoderFor(encoding ?? encodingOf(head, sampleSize));
  let previous: string | undefined;
  for await (const chunk of whole) {
    const decoded = decoder.write(chunk);
    if (decoded === "") continue;
    const piece = previous === undefined ? checkedStart(decoded) : decoded;
    yield withUnixLineEnds(previous?.endsWith("\r") && piece[0] === "\n" ? piece.slice(1) : piece);
    previous = piece;
  }
  yield decoder.end() ?? "";
}
