import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { formatLocation, LIMITS, locate } from "../src/index.ts";
import { fileOf, placeOf, readAll, sample } from "./scratch.ts";
import { zipOf } from "./zip.ts";

const REPORT = [
  "The harbour wall",
  "The winter storms opened a crack in the old intercontinental ferry berth, and the trust closed it in March.",
  "Engineers from the county called it a clear and well-known weakness of walls built on clay. Their survey found that the tide had washed out the footing along forty metres, that the café on the quay was safe, and that repairs would take until the end of the following summer.",
  "What happens next",
  "drain the berth",
  "pour a new footing",
  "Stage | Cost",
  "Footing | £40,000",
  "Ferries will use the north pier until the work is done.",
];

const flat = (text) => text.replace(/\s+/g, " ");

test("a DOCX keeps its blocks apart and cites paragraphs", async () => {
  const [document] = (await readAll(sample("report.docx"))).documents;
  expect(document.text.split("\n\n").map(flat)).toEqual(REPORT);
  expect(document.title).toBe("The harbour wall");
  expect(placeOf(document, "the café")).toEqual({ paragraph: 3 });
});

test("a PDF loses its running heads, joins a sentence across pages and cites pages", async () => {
  const [document] = (await readAll(sample("report.pdf"))).documents;
  expect(flat(document.text)).toBe(REPORT.join(" "));
  expect(document.text.split("\n\n")).toEqual(
    expect.arrayContaining([REPORT[1], ...REPORT.slice(4)]),
  );
  expect(placeOf(document, "weakness")).toEqual({ page: 1 });
  expect(placeOf(document, "built on clay")).toEqual({ page: 2 });
});

test("an XLSX cites its sheet's own row numbers", async () => {
  const { documents, problems, warnings } = await readAll(sample("survey.xlsx"));
  expect(documents).toMatchObject([
    { id: "7", date: "2024-05-01", text: "The crossing was quick and the crew were kind." },
    { id: "9", date: "2024-05-02", text: "The café was shut, so we waited in the rain." },
  ]);
  expect(formatLocation(locate(documents[1], 0))).toMatch(/survey.xlsx, sheet "Replies", row 6$/);
  expect(problems).toEqual([]);
  expect(warnings).toMatchObject([{ code: "sheet-not-read" }]);
});

test.each(["report.pdf", "report.docx", "survey.xlsx"])(
  "%s is known gzipped and nameless",
  async (name) => {
    const packed = await readAll(fileOf("download", gzipSync(readFileSync(sample(name)))));
    expect(packed.texts).toEqual((await readAll(sample(name))).texts);
  },
);

test("a DOCX keeps the text of its fields", async () => {
  const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
  const field = `<w:fldSimple w:instr="REF a">${run("Table 2")}</w:fldSimple>`;
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
    <w:body><w:p>${run("See ")}${field}${run(".")}</w:p></w:body></w:document>`;
  const { texts } = await readAll(fileOf("a.docx", zipOf({ "word/document.xml": xml })));
  expect(texts).toEqual(["See Table 2."]);
});

test("a sheet that is only a chart is no fault", async () => {
  const link = (id, kind) =>
    `<Relationship Id="${id}" Target="${kind}s/sheet1.xml"
      Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}"/>`;
  const workbook = zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>
      <sheet name="Chart" r:id="a"/><sheet name="Replies" r:id="b"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("a", "chartsheet")}${link("b", "worksheet")}</Relationships>`,
    "xl/chartsheets/sheet1.xml": "<chartsheet/>",
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData><row r="1">
      <c r="A1" t="inlineStr"><is><t>${REPORT[1]}</t></is></c></row></sheetData></worksheet>`,
  });
  expect(await readAll(fileOf("a.xlsx", workbook))).toMatchObject({
    texts: [REPORT[1]],
    problems: [],
  });
});

test("a scanned page among others is mentioned", async () => {
  const { texts, warnings } = await readAll(sample("partly-scanned.pdf"));
  expect(flat(texts[0])).toBe(REPORT.join(" "));
  expect(warnings[0].message).toContain("page 4 is a picture");
});

const half = (name) => readFileSync(sample(name)).subarray(0, 3000);
const compoundFile = (stream) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

test.each([
  ["a.pdf", readFileSync(sample("encrypted.pdf")), /encrypted/],
  ["a.pdf", readFileSync(sample("scanned.pdf")), /scanned/],
  ["a.pdf", half("report.pdf"), /damaged/],
  ["a.pdf", "", /damaged/],
  ["a.docx", half("report.docx"), /damaged/],
  ["a.docx", "Plain words.", /not a zip/],
  ["a.docx", compoundFile("EncryptedPackage"), /encrypted/],
  ["a.xlsx", compoundFile("Workbook"), /older Office format/],
  ["a.xlsx", half("survey.xlsx"), /damaged/],
  ["a.xlsx", readFileSync(sample("report.docx")), /damaged/],
  ["a.docx", zipOf({ "word/document.xml": "x" }, LIMITS.markupSize + 1), /limit of 48 MB/],
  ["a.docx", zipOf({ "word/document.xml": " ".repeat(1e6) }, 10), /larger than it claims/],
  ["a.xlsx", zipOf({ "xl/a.xml": '<sheetData><c r="XFD1048576"/></sheetData>' }), /XFD1048576/],
])("bad file %# is named with its cause, and nothing is printed", async (name, content, cause) => {
  const printers = ["log", "warn", "error"].map((method) => vi.spyOn(console, method));
  const { documents, problems } = await readAll(fileOf(name, content));
  expect(documents).toEqual([]);
  expect(problems).toHaveLength(1);
  expect(problems[0].message).toContain(name);
  expect(problems[0].message).toMatch(cause);
  for (const printer of printers) expect(printer).not.toHaveBeenCalled();
});
