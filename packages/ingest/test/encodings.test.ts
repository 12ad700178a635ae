import { readFileSync } from "node:fs";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decode, textPieces } from "../src/bytes/decode.ts";
import { readJsonLines } from "../src/index.ts";
import { collect, fileOf, placeOf, readAll, sample } from "./scratch.ts";

const FRENCH = "Le café du port a fermé après l'été, et les pêcheurs déjeunent à l'hôtel.";
const CZECH = "Řeka se vylila z břehů a zaplavila několik domů ve staré části města.";
const SAMPLES = {
  "The café’s owner said “no” to the €40 fee, and the naïve clerk agreed.": "utf-8 windows-1252",
  "BMW said that the café’s sales rose.": "utf-8 windows-1252",
  "Die Fähre über den See fällt am Montag aus, weil der Sturm zu stark für sie ist.":
    "windows-1252",
  [FRENCH]: "windows-1252",
  "Река вышла из берегов и затопила несколько домов в старой части города.":
    "utf-8 windows-1251 koi8-r",
  "川の水があふれて、町の古い地区にある多くの家が浸水しました。": "shift_jis euc-jp",
  "河水昨夜上涨，淹没了城市旧区的许多房屋，救援队正在监测水位。": "gb18030",
};

test.each(
  Object.entries(SAMPLES).flatMap(([text, names]) => names.split(" ").map((name) => [name, text])),
)("%s is read unaided: %s", async (encoding, text) => {
  const read = await readAll(fileOf("a.txt", iconv.encode(text, encoding)));
  expect(read).toMatchObject({ texts: [text], warnings: [] });
});

test.each(["utf-8", "utf-16le", "utf-16be", "utf-32le"])(
  "a byte-order mark tells %s",
  async (encoding) => {
    const bytes = iconv.encode(`text\n"${CZECH}"`, encoding, { addBOM: true });
    expect((await readAll(fileOf("a.csv", bytes))).texts).toEqual([CZECH]);
  },
);

test("a first accent may come late, and past the sample it is warned of", async () => {
  const after = (lines) => {
    const text = `${"The berth is closed.\r\n".repeat(lines)}The “café” is open – for now.`;
    return readAll(fileOf("a.txt", iconv.encode(text, "cp1252")));
  };
  expect(placeOf((await after(2900)).documents[0], "The “café” is open –")).toEqual({ line: 2901 });
  expect((await after(12_000)).warnings).toMatchObject([
    { code: "undecoded-bytes", message: expect.stringContaining("a.txt:12001 ") },
  ]);
});

test("the size of a pipe's chunks does not change its text", async () => {
  const text = `${"The berth is closed.\n".repeat(3000)}${`${FRENCH}\n`.repeat(300)}`;
  const bytes = iconv.encode(text, "cp1252");
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += 999) yield bytes.subarray(at, at + 999);
  }
  expect((await collect(textPieces({ chunks: chunks() }))).join("")).toBe(text);
});

const withStrayByte = (text) =>
  Buffer.concat(
    text.split("\ufffd").flatMap((part, i) => [Buffer.from(i ? [0x92] : []), Buffer.from(part)]),
  );

test.each([
  [`\n${FRENCH.replace("café", "café\ufffd")}\n${FRENCH}`, 2],
  [`It’s shut.\n${"The berth is closed.\n".repeat(4000)}It\ufffds open.`, 4002],
])("a stray byte costs one character, and its line is named", async (text, line) => {
  expect(await readAll(fileOf("a.txt", withStrayByte(text)))).toMatchObject({
    texts: [text],
    problems: [],
    warnings: [
      { code: "undecoded-bytes", message: expect.stringMatching(`a.txt:${line} .*--encoding`) },
    ],
  });
});

test("a late bad byte does not end a stream, or sway the lines after it", async () => {
  const lines = [...Array(3000).fill("The berth is closed. ".repeat(5)), "Caf\ufffd.", FRENCH];
  const path = fileOf("a.jsonl", withStrayByte(lines.map((line) => `"${line}"`).join("\n")));
  const values = await collect(readJsonLines(path));
  expect(values.slice(-2).map(({ value }) => value)).toEqual(lines.slice(-2));
});

test.each([
  ["a.txt", CZECH, "windows-1250"],
  ["a.csv", `text\n${CZECH}`, "utf-16be"],
  ["a.html", `<meta charset="windows-1250"><p>${CZECH}`, "windows-1250"],
  ["a.jsonl", `"${CZECH}"`, "iso-8859-2"],
  ["a.eml", `From: ann@example.org\n\n${CZECH}`, "windows-1250"],
])("encoding names that of %s", async (name, content, encoding) => {
  const path = fileOf(name, iconv.encode(content, encoding));
  expect((await readAll(path, { encoding })).texts).toEqual([CZECH]);
  await expect(readAll(path, { encoding: "klingon" })).rejects.toMatchObject({
    code: "invalid-option",
  });
});

test("a page that was saved as UTF-8 may still declare its old encoding", async () => {
  const page = `<html><head><meta charset="windows-1250"></head><p>${CZECH}`;
  expect((await readAll(fileOf("a.html", page))).texts).toEqual([CZECH]);
});

test("a guess that cannot be decoded asks for the encoding", async () => {
  const { problems } = await readAll(fileOf("a.txt", "Use ~{ab~} here."));
  expect(problems).toMatchObject([{ message: expect.stringContaining("--encoding") }]);
});

test("colour codes are not text", async () => {
  const log = "\x1b[32mINFO\x1b[0m It started.\n\x1b[1;31mERROR\x1b[0m The café disk is full.";
  expect((await readAll(fileOf("a.log", log))).texts).toEqual([
    "INFO It started.\nERROR The café disk is full.",
  ]);
});

test.each(["report.docx", "report.pdf"])("%s is binary, whatever its name", async (name) => {
  const { problems } = await readAll(fileOf("a.txt", readFileSync(sample(name))));
  expect(problems).toMatchObject([{ message: expect.stringContaining("binary data") }]);
});

test("UTF-8 is read as such, wherever its few accents fall", async () => {
  // Whole sentences: the decoder takes two words that repeat, such as "the berth", for Hungarian.
  const prose = "Work on the quay will begin by July, when six extra ferries cross. ".repeat(8);
  const run = fc.integer({ min: 0, max: 520 }).map((length) => prose.slice(0, length));
  const piece = fc.tuple(
    run,
    fc.oneof(
      fc.constantFrom("é", "’", "😀", "ж", "語"),
      fc.string({ unit: "grapheme", maxLength: 2 }),
    ),
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 6 }), async (pieces) => {
    const text = pieces.flat().join("");
    expect(await decode(Buffer.from(text))).toBe(text);
  });
  await fc.assert(property, { numRuns: 500 });
});
