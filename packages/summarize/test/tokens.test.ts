import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { tokenCounter } from "../src/select/tokens.ts";

const PIECES = [
  ..." \t\n\r\u0085\u00a0\u1680\u2003\u2028\u3000\ufeff'’/.,-$",
  ..."the The CEO 's 'll 1234 naïve Москва 東京 😀 \ud83d <|endoftext|>".split(" "),
  " ",
  " ",
];

test("counting word by word gives the encoding's own count", async () => {
  const count = await tokenCounter({});
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30 }), (text) => {
      expect(count(text)).toBe(countTokens(text, { disallowedSpecial: new Set() }));
    }),
    { numRuns: 2000 },
  );
});
