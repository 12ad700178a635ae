import type { Allowance } from "../allowance.ts";
import { NotText } from "../problems.ts";
import { wholeBytes } from "./open.ts";
import { type Chunks, peek } from "./peek.ts";

/** How much of a file tells its encoding. In a legacy one, the first accent may come late. */
const SAMPLE_SIZE = 2 ** 22;

const ICONV_NAMES: Record<string, string> = { ascii: "utf-8", "UTF-8-SIG": "utf-8" };

/** Encodings that iconv-lite lacks, and two whose escapes turn up in ordinary ASCII. */
const NOT_CONSIDERED = `utf-7 hz iso2022_jp_2004 iso2022_jp_ext iso2022_kr johab mac-latin2 cp1006
  kz1048 ptcp154 cp1140 cp424 cp500 cp875 cp1026 cp273`.split(/\s+/);

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

/** The one place where bytes become text. */
function decoderFor(head: Buffer, maxBytes: number): Decoder {
  // Both are bundled, and `require` puts off their evaluation until the first text.
  const { chardet }: typeof import("jschardet") = require("jschardet");
  const { getDecoder }: typeof import("iconv-lite") = require("iconv-lite");
  const { encoding } = chardet.detect(head, { maxBytes, excludeEncodings: NOT_CONSIDERED });
  if (encoding === null) throw new NotText();
  // A sample of plain ASCII says nothing about the bytes after it, so they must prove to be UTF-8.
  return getDecoder(ICONV_NAMES[encoding] ?? encoding, { fatal: encoding === "ascii" });
}

export function decode(bytes: Buffer): string {
  const decoder = decoderFor(bytes, SAMPLE_SIZE);
  return decoder.write(bytes) + (decoder.end() ?? "");
}

export interface TextSource {
  chunks: Chunks;
  allowance: Allowance;
}

export async function wholeText(
  { chunks, allowance }: TextSource,
  limit?: number,
): Promise<string> {
  const text = decode(await wholeBytes(chunks, limit));
  allowance.spendMarks("elements", text, text.includes("\n") ? "\n" : "\r");
  return text;
}

export function withUnixLineEnds(text: string): string {
  return text.includes("\r") ? text.replaceAll("\r\n", "\n").replaceAll("\r", "\n") : text;
}

/** A stream's text, with `\n` for every line end. Its first `sampleSize` bytes tell the encoding. */
export async function* textPieces(chunks: Chunks, sampleSize = SAMPLE_SIZE): AsyncIterable<string> {
  const [head, whole] = await peek(chunks, sampleSize);
  let decoder: Decoder | undefined;
  let endedInReturn = false;
  for await (const chunk of whole) {
    decoder ??= decoderFor(head, sampleSize);
    const piece = decoder.write(chunk);
    if (piece === "") continue;
    yield withUnixLineEnds(endedInReturn && piece[0] === "\n" ? piece.slice(1) : piece);
    endedInReturn = piece.endsWith("\r");
  }
  yield decoder?.end() ?? "";
}
