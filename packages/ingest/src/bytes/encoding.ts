import { StringDecoder } from "node:string_decoder";
import { CrestlineError, describeValue } from "@crestline/foundation";

const DETECTOR_OPTIONS = {
  minimumThreshold: 0.8,
  // The detector's other encodings are rare, and it often takes French or stray bytes for them.
  detectEncodings: `UTF-8 UTF-16LE UTF-16BE UTF-32LE UTF-32BE windows-1252 windows-1251 KOI8-R
    windows-1253 ISO-8859-7 windows-1255 SHIFT_JIS EUC-JP EUC-KR GB2312 Big5`.split(/\s+/),
};
const NOT_ASCII = /[\x80-\xff]{1,240}/g;
const MAX_RUNS = 12;
/** Closer runs are the words of another script, which the detector must see in one piece. */
const MIN_SPACING = 12;
/** The detector reads 5 MB a second, so it gets only this much, up to the end of a character. */
const EVIDENCE = /[\x80-\xff].{0,256}[\x80-\xff]{0,256}/s;
/** The detector takes these for bytes that UTF-8 forbids. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const TERMINAL_CODES = /[\x0e\x0f\x1b]/g;
const CONTEXT_SIZE = 64;
export const EVIDENCE_SIZE = 513;
/** As in browsers, these names mean Windows-1252, which adds quotes and dashes to them. */
const LATIN_1 = /^(iso-?8859-?1|latin-?1)$/i;

/** It takes 15 ms to load its tables, which UTF-8 does not need. */
const iconv = (): typeof import("iconv-lite") => require("iconv-lite");

/**
 * What the detector is shown of text from `start`, its first byte that is not ASCII. One bad byte
 * turns it against UTF-8, so where accents are few, the odd lone byte is not shown.
 */
function evidenceIn(stored: string, start: number): string {
  const before = (at: number): string => stored.slice(Math.max(0, at - CONTEXT_SIZE), at);
  const runs: RegExpMatchArray[] = [];
  for (const run of stored.matchAll(NOT_ASCII)) if (runs.push(run) === MAX_RUNS) break;
  const long = runs.filter(([run]) => run.length > 1);
  const isSparse = (runs[MAX_RUNS - 1]?.index ?? stored.length) - start > MIN_SPACING * runs.length;
  if (isSparse && long.length < runs.length && 2 * long.length >= runs.length)
    return long
      .map(({ 0: run, index = 0 }) => before(index).replace(/.*[\x80-\xff]/s, "") + run)
      .join("");
  return before(start) + EVIDENCE.exec(stored.slice(start))?.[0];
}

/** The encoding that the first `size` bytes show, if any. `EVIDENCE_SIZE` more may be looked at. */
export function detectEncoding(bytes: Buffer, size: number): string | undefined {
  const stored = bytes.toString("latin1", 0, size + EVIDENCE_SIZE);
  const start = stored.search(NOT_ASCII);
  if (start === -1 || start >= size) return undefined;
  const { detect }: typeof import("jschardet") = require("jschardet");
  const evidence = evidenceIn(stored, start).replace(TERMINAL_CODES, " ");
  return detect(evidence, DETECTOR_OPTIONS).encoding ?? undefined;
}

export function isEncoding(name: string): boolean {
  return iconv().encodingExists(name);
}

interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

/** Bytes that the encoding does not know become U+FFFD. */
export function decoderFor(encoding = "UTF-8"): Decoder {
  if (encoding === "UTF-8") return new StringDecoder();
  return iconv().getDecoder(LATIN_1.test(encoding) ? "windows-1252" : encoding);
}

export function checkEncoding(name: string | undefined): void {
  if (name === undefined || isEncoding(name)) return;
  throw new CrestlineError(
    "invalid-option",
    `There is no encoding ${describeValue(name)}.`,
    "Give a name such as utf-8, utf-16le, windows-1250 or shift_jis.",
  );
}
