import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { unpacked } from "../src/pdf/filters.ts";
import { pdfOfObjects } from "./pdf.ts";
import { fileOf, readAll } from "./scratch.ts";

const hexOf = (text) => Buffer.from(text, "hex");

test.each([
  ["/ASCII85Decode", Buffer.from("9jqo^ z~>"), 8],
  ["[/AHx /Fl]", Buffer.from(deflateSync("a".repeat(900)).toString("hex")), 900],
  ["/RunLengthDecode", hexOf("016162fe63"), 5],
  // The example of ISO 32000, section 7.4.4.2.
  ["/LZWDecode", hexOf("800b6050220c0c8501"), 10],
])("%s is measured", (filter, packed, size) => {
  expect(unpacked(packed, `<</Filter ${filter}>>`, 1000)).toHaveLength(size);
});

test("a stream past the bound gives nothing, under whatever filters", () => {
  const packed = Buffer.from(deflateSync("a".repeat(900)).toString("hex"));
  expect(unpacked(packed, "<</Filter[/ASCIIHexDecode/FlateDecode]>>", 800)).toBeUndefined();
});

test("a form counts as often as it is drawn", async () => {
  const stream = (dictionary, content) =>
    `<<${dictionary}/Length ${content.length}>>\nstream\n${content}\nendstream`;
  const pdf = pdfOfObjects([
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Count 1/Kids[3 0 R]>>",
    "<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</XObject<</A 5 0 R/B 6 0 R>>>>>>",
    ["/A Do\n".repeat(1000)],
    stream("/Subtype/Form", "/B Do\n".repeat(1000)),
    stream("/Subtype/Form", "0 0 m 1 1 l S\n".repeat(100)),
  ]);
  const { problems } = await readAll(fileOf("a.pdf", pdf));
  expect(problems).toMatchObject([{ code: "limit-exceeded" }]);
});
