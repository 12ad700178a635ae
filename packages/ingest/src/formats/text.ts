import { wholeText } from "../bytes/decode.ts";
import type { Input, Reading } from "../reading.ts";

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format } = input;
  yield [{ id: path, text: await wholeText(input), source: { path, format, verbatim: true } }];
}
