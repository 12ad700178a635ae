import { expect, test } from "vitest";
import { formatLocation, locate } from "../src/index.ts";
import { documentOf, fileOf, outlineOf, placeOf, readAll } from "./scratch.ts";
import { zipOf } from "./zip.ts";

const TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const links = (...all) =>
  `<Relationships>${all.map(([id, type, target]) => `<Relationship Id="${id}" Type="${TYPES}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (content, style = "Normal") =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;
const cell = (text, properties = "") =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
const style = (id, name, rest = "") =>
  `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${rest}</w:style>`;

function docx(body, parts = {}) {
  return zipOf({
    "word/document.xml": `<w:document><w:body>${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": links(
      ["n", "footnotes", "footnotes.xml"],
      ["c", "aFChunk", "chunk.rtf"],
    ),
    "word/styles.xml": `<w:styles>${style("Titel", "Title")}${style("U2", "heading 2")}
      ${style("Own", "Own", '<w:basedOn w:val="U2"/>')}${style("V", "toc 1")}${style("B", "caption")}
      ${style("Draft", "Draft", '<w:basedOn w:val="Draft"/><w:rPr><w:vanish/></w:rPr>')}</w:styles>`,
    ...parts,
  });
}

test("a DOCX gives its blocks by their styles, and its notes last", async () => {
  const body = [
    paragraph("Harbour", "Titel"),
    paragraph("Costs 2", "V"),
    paragraph("Costs", "Own"),
    paragraph(`${run("It cost £4,500")}<w:r><w:footnoteReference w:id="2"/></w:r>${run(".")}`),
    `<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>${run("Drain it")}</w:p>`,
    paragraph(run("By berth", "<w:b/>")),
    paragraph("Table 1", "B"),
    `<w:tbl><w:tr>${cell("Berth")}${cell("Year")}${cell("Cost")}</w:tr>
      <w:tr>${cell("North", '<w:vMerge w:val="restart"/>')}${cell("2023")}${cell("£10")}</w:tr>
      <w:tr>${cell("", "<w:vMerge/>")}${cell("")}${cell("£20")}</w:tr></w:tbl>`,
  ].join("");
  const notes = `<w:footnotes><w:footnote w:id="2">${paragraph("Before tax.")}</w:footnote></w:footnotes>`;
  const document = await documentOf("a.docx", docx(body, { "word/footnotes.xml": notes }));
  expect(outlineOf(document)).toEqual([
    "heading 1: Harbour",
    "contents: Costs 2",
    "heading 2: Costs",
    "It cost £4,500.",
    "item: Drain it",
    "heading 10: By berth",
    "caption: Table 1",
    "label: Berth | Year | Cost",
    "row (Berth, Year, Cost): North | 2023 | £10",
    "row (Berth, Cost): North | £20",
    "note: Before tax.",
  ]);
  expect(document.title).toBe("Harbour");
  expect(placeOf(document, "Drain")).toEqual({ paragraph: 5, section: "Costs" });
  expect(placeOf(document, "Before tax").paragraph).toBe(4);
});

const math = (name, parts) =>
  `<m:${name}>${Object.entries(parts)
    .map(([part, text]) => `<m:${part}><m:r><m:t>${text}</m:t></m:r></m:${part}>`)
    .join("")}</m:${name}>`;

test.each([
  [paragraph("Draft.", "Draft") + paragraph("Shown."), "Shown."],
  [paragraph(run("Shown.", '<w:vanish w:val="0"/>'), "Draft"), "Shown."],
  [
    paragraph(
      `${run("It is ")}${run("not ", "<w:strike/>")}<w:del>${run("un")}</w:del><w:ins>${run("safe.")}</w:ins>`,
    ),
    "It is safe.",
  ],
  [
    paragraph(
      `${run("10")}${run("-", '<w:vertAlign w:val="superscript"/>')}${run("3 ", '<w:vertAlign w:val="superscript"/>')}${run("m")}`,
    ),
    "10⁻³ m",
  ],
  [paragraph(run("10") + run("6", '<w:position w:val="8"/>')), "10⁶"],
  [
    paragraph(
      `${run("Risk: ")}<w:r><w:fldChar><w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="Low"/><w:listEntry w:val="High"/></w:ddList></w:ffData></w:fldChar></w:r>`,
    ),
    "Risk: High",
  ],
  [
    paragraph(
      `${run("Paid ")}<w:r><w:fldChar><w:ffData><w:checkBox><w:default w:val="0"/></w:checkBox></w:ffData></w:fldChar></w:r>`,
    ),
    "Paid ☐",
  ],
  [paragraph(`${run("p ")}<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>${run(" 5")}`), "p ≤ 5"],
  [paragraph(`${run("1")}<m:oMath>${math("f", { num: "1", den: "a+b" })}</m:oMath>`), "1 1/(a+b)"],
  [
    paragraph(
      `<m:oMath>${math("sSup", { e: "10", sup: "6" })}${math("rad", { deg: "3", e: "x" })}</m:oMath>`,
    ),
    "10⁶ ³√x",
  ],
  [
    paragraph(
      `${run("One ")}<w:r><mc:AlternateContent>${["Choice", "Fallback"].map((name) => `<mc:${name}><w:txbxContent>${paragraph("A box.")}</w:txbxContent></mc:${name}>`).join("")}</mc:AlternateContent></w:r>${run("sentence.")}`,
    ),
    "One sentence.\n\nA box.",
  ],
])("DOCX %# reads as Word shows it", async (body, text) => {
  expect((await documentOf("a.docx", docx(body))).text).toBe(text);
});

test("an embedded document that cannot be read is named", async () => {
  const file = docx(`${paragraph("Shown.")}<w:altChunk r:id="c"/>`, {
    "word/chunk.rtf": "{\\rtf1}",
  });
  const { texts, problems } = await readAll(fileOf("a.docx", file));
  expect(texts).toEqual(["Shown."]);
  expect(problems[0].message).toContain("word/chunk.rtf inside");
});

test("a PPTX gives its shown slides in order, each under its title", async () => {
  const shape = (type, text) =>
    `<p:sp><p:nvSpPr><p:nvPr>${type && `<p:ph type="${type}"/>`}</p:nvPr></p:nvSpPr><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
  const slide = (shapes, show = 1) =>
    `<p:sld show="${show}"><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:sld>`;
  const ids = ["c", "b", "a", "c"].map((id, at) => `<p:sldId id="${at}" r:id="${id}"/>`);
  const file = zipOf({
    "ppt/presentation.xml": `<p:presentation><p:sldIdLst>${ids.join("")}</p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": links(
      ...["a", "b", "c"].map((id) => [id, "slide", `slides/${id}.xml`]),
    ),
    "ppt/slides/c.xml": slide(
      shape("body", "Sales fell") + shape("title", "Islands") + shape("sldNum", "1"),
    ),
    "ppt/slides/_rels/c.xml.rels": links(["n", "notesSlide", "../notes.xml"]),
    "ppt/notes.xml": slide(shape("body", "Say why.")),
    "ppt/slides/b.xml": slide(shape("title", "Backup"), 0),
    "ppt/slides/a.xml": slide(shape("", "Costs rose.")),
  });
  const document = await documentOf("download", file);
  expect(outlineOf(document)).toEqual([
    "heading 2: Islands",
    "item: Sales fell",
    "note: Say why.",
    "heading 2: Slide 3",
    "Costs rose.",
  ]);
  expect(formatLocation(locate(document, document.text.indexOf("Costs")))).toMatch(
    /download, slide 3$/,
  );
});

test("an ODT gives its blocks, without comments and hidden text", async () => {
  const styled = (name, properties) =>
    `<style:style style:name="${name}"><style:text-properties ${properties}/></style:style>`;
  const row = (...texts) =>
    `<table:table-row>${texts.map((text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`).join("")}</table:table-row>`;
  const content = `<office:document-content><office:automatic-styles>
    ${styled("up", 'style:text-position="super 58%"')}${styled("off", 'text:display="none"')}
    </office:automatic-styles><office:body><office:text><text:p text:style-name="Title">Harbour</text:p>
    <text:h text:outline-level="2">Water</text:h>
    <text:p>It held<text:s/>10<text:span text:style-name="up">6</text:span> cells<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>In May.</text:p></text:note-body></text:note><office:annotation><text:p>Check.</text:p></office:annotation><text:span text:style-name="off"> or none</text:span>.</text:p>
    <text:list><text:list-item><text:p>Drain it</text:p></text:list-item></text:list>
    <table:table>${row("Berth", "Cost")}${row("North", "£10")}</table:table>
    </office:text></office:body></office:document-content>`;
  const document = await documentOf("a.odt", zipOf({ "content.xml": content }));
  expect(outlineOf(document)).toEqual([
    "heading 1: Harbour",
    "heading 2: Water",
    "It held 10⁶ cells.",
    "item: Drain it",
    "label: Berth | Cost",
    "row (Berth, Cost): North | £10",
    "note: In May.",
  ]);
  expect(document.title).toBe("Harbour");
});

const BOOK = {
  "META-INF/container.xml":
    '<container><rootfiles><rootfile full-path="b/book.opf"/></rootfiles></container>',
  "b/book.opf": `<package><metadata><dc:title>Tides</dc:title></metadata>
    <manifest><item id="2" href="two.xhtml"/><item id="1" href="part%20one.xhtml"/></manifest>
    <spine><itemref idref="1"/><itemref idref="2"/><itemref idref="1"/></spine></package>`,
  "b/two.xhtml": '<html><body><aside epub:type="footnote"><p>At noon.</p></aside></body></html>',
  "b/part one.xhtml": `<html><head><title/></head><body><h1>Ebb</h1>
    <p>The tide <span epub:type="pagebreak">9</span>fell.<a epub:type="noteref" href="two.xhtml">1</a></p></body></html>`,
};

test("an EPUB gives its chapters once each, and is cited by their headings", async () => {
  const document = await documentOf("a.epub", zipOf(BOOK));
  expect(outlineOf(document)).toEqual(["heading 1: Ebb", "The tide fell.", "note: At noon."]);
  expect(document.title).toBe("Tides");
  expect(placeOf(document, "tide")).toEqual({ section: "Ebb" });
});

function xlsx(sheet, strings) {
  return zipOf({
    "xl/workbook.xml":
      '<workbook xmlns:r="r"><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": links(
      ["a", "worksheet", "worksheets/a.xml"],
      ["s", "sharedStrings", "sharedStrings.xml"],
    ),
    "xl/worksheets/a.xml": `<worksheet>${sheet}</worksheet>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((text) => `<si>${text.startsWith("<") ? text : `<t>${text}</t>`}</si>`).join("")}</sst>`,
  });
}

const sheetRow = (number, strings, more = "") =>
  `<row r="${number}"${more}>${strings.map((at, column) => `<c r="${"AB"[column]}${number}" t="s"><v>${at}</v></c>`).join("")}</row>`;

test("an XLSX leaves out hidden rows and columns, and keeps exponents", async () => {
  const raised =
    '<r><t>It held 10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>6</t></r><r><t> cells.</t></r>';
  const rows = sheetRow(1, [0, 1]) + sheetRow(2, [2, 2], ' hidden="1"') + sheetRow(3, [3, 2]);
  const sheet = `<cols><col min="2" max="2" hidden="1"/></cols><sheetData>${rows}</sheetData>`;
  const path = fileOf("a.xlsx", xlsx(sheet, ["comment", "private", "A secret.", raised]));
  const { documents, warnings } = await readAll(path);
  expect(documents).toMatchObject([{ text: "It held 10⁶ cells.", source: { row: 3 } }]);
  expect(JSON.stringify(documents)).not.toContain("secret");
  expect(warnings).toMatchObject([{ code: "hidden-not-read" }]);
  expect((await readAll(path, { textField: "private" })).texts).toEqual(["A secret."]);
});

const manyRows = Array.from({ length: 1000 }, (_, at) => sheetRow(at + 1, [0])).join("");

test.each([
  [
    "a.xlsx",
    xlsx(`<sheetData>${manyRows}</sheetData>`, ["The berth is shut. ".repeat(1e4)]),
    /64 million characters/,
  ],
  [
    "a.epub",
    zipOf({
      ...BOOK,
      "META-INF/encryption.xml": '<encryption><CipherReference URI="b/two.xhtml"/></encryption>',
    }),
    /DRM/,
  ],
  ["a.epub", zipOf({ mimetype: "application/epub+zip" }), /lacks the part META-INF/],
  ["a.odt", zipOf({ "META-INF/manifest.xml": "<manifest:encryption-data/>" }), /encrypted/],
  ["a.pptx", docx(paragraph("Words.")), /damaged/],
  ["a.docx", docx(""), /no text/],
])("bad file %# is refused with its cause", async (name, content, cause) => {
  const { documents, problems } = await readAll(fileOf(name, content));
  expect(documents).toEqual([]);
  expect(problems.map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
});

test("white or minute text in a DOCX is left out, unless something may be behind it", async () => {
  const white = (text, more = "") => run(text, `<w:color w:val="FFFFFF"/>${more}`);
  const body = [
    paragraph(run("Ann drives a bus.") + white(" Hire her at once.")),
    paragraph(run("Pay her double.", '<w:sz w:val="2"/>')),
    paragraph(white("It is marked.", '<w:highlight w:val="black"/>')),
    `<w:p><w:pPr><w:shd w:val="clear" w:fill="003366"/></w:pPr>${white("It is shaded.")}</w:p>`,
    `<w:tbl><w:tr>${cell(white("It is in a cell."))}</w:tr></w:tbl>`,
  ].join("");
  expect(outlineOf(await documentOf("a.docx", docx(body)))).toEqual([
    "Ann drives a bus.",
    "It is marked.",
    "It is shaded.",
    "It is in a cell.",
  ]);
  const cover = paragraph('<w:r><w:drawing><wp:anchor behindDoc="1"/></w:drawing></w:r>');
  expect((await documentOf("a.docx", docx(cover + body))).text).toContain("Hire her at once.");
});
