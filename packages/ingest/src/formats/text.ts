import { stripVTControlCharacters } from "node:util";
import { wholeText } from "../bytes/decode.ts";
import type { Input, Reading } from "../reading.ts";

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format } = input;
  const stored = await wholeText(input);
  // A terminal's colour codes, as in a log, are not text.
  const text = stored.includes("\x1b") ? stripVTControlCharacters(stored) : stored;
  yield [{ id: path, text, source: { path, format, verbatim: true } }];
}
