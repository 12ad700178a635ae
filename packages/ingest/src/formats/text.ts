import type { Block } from "@crestline/foundation";
import { wholeText } from "../bytes/decode.ts";
import type { Input, Reading } from "../reading.ts";

/** In any other text, the stars of Org mode's headings would be bullets. */
function orgHeadings(text: string): Block[] {
  return [...text.matchAll(/^(\*{1,9}) (.+)/gm)].flatMap(
    ({ 1: stars, 2: title, index }): Block[] => [
      { kind: "label", offset: index, length: stars.length + 1 },
      {
        kind: "heading",
        offset: index + stars.length + 1,
        length: title.length,
        level: stars.length,
      },
    ],
  );
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format } = input;
  const text = await wholeText(input);
  const structure = /\.org(\.gz)?$/i.test(path) && orgHeadings(text);
  yield [
    { id: path, text, ...(structure && { structure }), source: { path, format, verbatim: true } },
  ];
}
