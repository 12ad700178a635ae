import { CrestlineError, describeValue } from "@crestline/foundation";

const DETECTION = {
  // Lower, more UTF-8 with a stray byte passes for a legacy encoding. Higher, short Windows-1252 fails.
  minConfidence: 0.84,
  // It judges by the whole of the first chunk, however short.
  consumeSize: 1,
};
/** As in browsers, these names mean Windows-1252, which adds quotes and dashes to them. */
const LATIN_1 = /^(iso-?8859-?1|latin-?1)$/i;

/** The libraries are slow to load, and a PDF or a workbook needs neither. */
const iconv = (): Promise<typeof import("iconv-lite")> => import("iconv-lite");

/** Turns bytes into text without a byte-order mark. Bytes that it does not know become U+FFFD. */
export async function decoderFor(encoding?: string): Promise<NodeJS.ReadWriteStream> {
  if (encoding !== undefined)
    return (await iconv()).decodeStream(LATIN_1.test(encoding) ? "windows-1252" : encoding);
  const { default: DetectingDecoder } = await import("autodetect-decoder-stream");
  return new DetectingDecoder(DETECTION);
}

export async function checkEncoding(name: string | undefined): Promise<void> {
  if (name === undefined || (await iconv()).encodingExists(name)) return;
  throw new CrestlineError(
    "invalid-option",
    `There is no encoding ${describeValue(name)}.`,
    "Give a name such as utf-8, utf-16le, windows-1250 or shift_jis.",
  );
}
