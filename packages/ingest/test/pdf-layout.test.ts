import { expect, test } from "vitest";
import { reordered } from "../src/pdf/right-to-left.ts";
import { column, pdfOf, pdfOfObjects } from "./pdf.ts";
import { documentOf, fileOf, outlineOf, placeOf, readAll, sample } from "./scratch.ts";

const read = (pages, outline) => documentOf("a.pdf", pdfOf(pages, outline));
const blocksOf = async (...pages) => outlineOf(await read(pages));
const bold = (text, size = 10) => ({ text, size, bold: true });
const cells = (...texts) => texts.map((text, at) => ({ text, x: 50 + 120 * at }));

const PROSE = [
  "The storms opened a crack in the wall of the",
  "berth, and the trust closed it in March.",
];
const SENTENCE = PROSE.join(" ");

test.each([
  [["They met an inter-", "national delegation."], "They met an international delegation."],
  [["It was a very well-", "known weakness too."], "It was a very well-known weakness too."],
  [["A co-op or any co-", "op will do as well."], "A co-op or any co-op will do as well."],
  [["They were all anti-", "American at heart."], "They were all anti-American at heart."],
  [["We need both short-", "and long-term aid."], "We need both short- and long-term aid."],
])("mends %j", async (lines, text) => {
  expect(await blocksOf(column(lines))).toEqual([text]);
});

test("text off the page or too small to see is left out, and a raised figure is an exponent", async () => {
  const hidden = [
    { text: "It is off the page.", y: -60 },
    { text: "It is minute.", size: 0.5 },
  ];
  const dose = [
    "The dose was 10",
    { text: "6", x: 140, y: 704 },
    { text: " cells a day.", x: 146 },
  ];
  expect(await blocksOf(column([dose, ...hidden]))).toEqual(["The dose was 10⁶ cells a day."]);
});

test("headings get their levels from their size and their numbers", async () => {
  const headings = [
    bold("Harbour report", 20),
    bold("1 API", 13),
    bold("1.1 Walls", 13),
    bold("Clay"),
    bold("2 Costs", 13),
  ];
  const document = await read([
    column(headings.flatMap((heading) => [heading, "", ...PROSE, "", ""])),
  ]);
  expect(outlineOf(document).filter((block) => block !== SENTENCE)).toEqual([
    "heading 1: Harbour report",
    "heading 2: 1 API",
    "heading 3: 1.1 Walls",
    "heading 4: Clay",
    "heading 2: 2 Costs",
  ]);
  expect(document.title).toBe("Harbour report");
});

test("the outline names a heading that is set like the text", async () => {
  const document = await read(
    [column([...PROSE, "", "Next steps", "", ...PROSE])],
    [["Next steps", 1]],
  );
  expect(outlineOf(document)).toEqual([SENTENCE, "heading 1: Next steps", SENTENCE]);
});

test("a table's rows get the names over their columns, and amounts their signs", async () => {
  const amounts = (name, ...texts) => [
    name,
    ...texts.map((text, at) => ({ text, x: [170, 194, 290, 314][at] })),
  ];
  const page = column([
    cells("", "Fiscal", "Change"),
    cells("Berth", "2023", "in year"),
    amounts("North", "$", "1,200", "12", "%"),
    amounts("South", "$", "(300)", "-4", "%"),
    "",
    ...PROSE,
  ]);
  expect(await blocksOf(page)).toEqual([
    "label: Berth | Fiscal 2023 | Change in year",
    "row (Berth, Fiscal 2023, Change in year): North | $1,200 | 12%",
    "row (Berth, Fiscal 2023, Change in year): South | $(300) | -4%",
    SENTENCE,
  ]);
});

test("a table that is drawn cell by cell keeps each cell's lines together", async () => {
  const row = (y, ...texts) => texts.flatMap((lines, at) => column(lines, { x: 50 + 150 * at, y }));
  const page = [
    ...row(700, ["Risk"], ["Effect"], ["Owner"]),
    ...row(680, ["Storms in", "winter"], ["Work stops for", "a week"], ["Ann"]),
    ...row(648, ["Strikes"], ["Costs rise", "Ferries wait"], ["Bo"]),
  ];
  expect(await blocksOf(page)).toEqual([
    "label: Risk | Effect | Owner",
    "row (Risk, Effect, Owner): Storms in winter | Work stops for a week | Ann",
    "row (Risk, Effect, Owner): Strikes | Costs rise Ferries wait | Bo",
  ]);
});

test("dots before an amount make a row, and before page numbers the contents", async () => {
  const dotted = (...pairs) => pairs.map(([name, number]) => `${name} ${".".repeat(20)} ${number}`);
  expect(await blocksOf(column(dotted(["Staff", 45], ["Boats", 12])))).toEqual([
    "row: Staff | 45",
    "row: Boats | 12",
  ]);
  const contents = column(["Contents", "", ...dotted(["Walls", 2], ["Costs", 3], ["Plans", 5])]);
  expect(await blocksOf(contents, column(PROSE))).toEqual([
    ...["Contents", "Walls | 2", "Costs | 3", "Plans | 5"].map((entry) => `contents: ${entry}`),
    SENTENCE,
  ]);
});

test("a footnote and a figure do not cut a sentence in two", async () => {
  const document = await read([
    [
      ...column([
        ...PROSE,
        "",
        ...PROSE.slice(0, 1),
        "quay, and it also ran along the length of the",
      ]),
      { text: "1 See the minutes.", x: 50, y: 80, size: 8 },
    ],
    column([
      { text: "Depth", size: 7 },
      "",
      "Figure 1: The wall.",
      "",
      "northern pier, as the survey showed.",
    ]),
  ]);
  expect(outlineOf(document).slice(1)).toEqual([
    `${PROSE[0]} quay, and it also ran along the length of the northern pier, as the survey showed.`,
    "note: 1 See the minutes.",
    "figure: Depth",
    "caption: Figure 1: The wall.",
  ]);
  expect(placeOf(document, "northern")).toEqual({ page: 2 });
  expect(placeOf(document, "See the")).toEqual({ page: 1 });
});

test("a paper's authors and references are not its text", async () => {
  const entry = "[1] A. Quay. Walls on clay. 2019.";
  const page = column([
    bold("Walls that last", 18),
    "",
    { text: "Ann Quay", size: 12 },
    "",
    bold("Abstract", 12),
    "",
    ...PROSE,
    "",
    "• Drain it.",
    "",
    bold("References", 12),
    "",
    entry,
  ]);
  expect(await blocksOf(page)).toEqual([
    "heading 1: Walls that last",
    "note: Ann Quay",
    "heading 2: Abstract",
    SENTENCE,
    "item: Drain it.",
    "heading 2: References",
    `reference: ${entry}`,
  ]);
});

test("only what recurs, or keeps step with the page, is a running head", async () => {
  const notice = "All figures in this review are estimates.";
  const page = (sales, number) =>
    column([`Sales rose ${sales}%.`, "", "Body.", "", "More.", "", notice, `Review | ${number}`]);
  const { text } = await read([page(5, 11), page(9, 12)]);
  expect(text.replace(/\s+/g, " ")).toBe(
    `Sales rose 5%. Body. More. ${notice} Sales rose 9%. Body. More.`,
  );
});

test("a note's mark goes and an exponent stays, even if they are drawn last", async () => {
  const raised = (text, x) => ({ text, x, y: 704, size: 6 });
  const page = [
    ...column([["It is 9 m", { text: "wide.", x: 114 }]]),
    raised("2", 104),
    raised("4", 144),
  ];
  expect(await blocksOf(page)).toEqual(["It is 9 m² wide."]);
});

test("a watermark across the page goes, and a page that is turned whole stays", async () => {
  const text = "The wall is cracked.";
  const turned = (words, turn) => ({ text: words, x: 200, y: 300, turn });
  expect(await blocksOf([...column([text]), turned("DRAFT", "1 1 -1 1")])).toEqual([text]);
  expect(await blocksOf([turned(text, "0 1 -1 0")])).toEqual([text]);
});

test("letters that are each drawn twice are read once, and double letters stay", async () => {
  const letters = [..."All is well."].flatMap((text, at) =>
    [0, 0.3].map((shift) => ({ text, x: 50 + 6 * at + shift, y: 700 })),
  );
  expect(await blocksOf(letters)).toEqual(["All is well."]);
});

test("the numbers of a ranked list are no line numbers", async () => {
  const names = ["North", "South", "East", "West", "Old"].map(
    (name) => `${name} pier, with all of its berths and sheds`,
  );
  const { text } = await read([
    column(names.map((name, at) => [`${at + 1}`, { text: name, x: 80 }])),
  ]);
  expect(text.match(/\d/g)).toEqual(["1", "2", "3", "4", "5"]);
});

test("a form gives its answers and its boxes, and keeps its passwords", async () => {
  const field = (x, y, entries) =>
    `<</Subtype/Widget/T(f${y})/Rect[${x} ${y - 3} ${x + 10} ${y + 9}]${entries}>>`;
  const box = (y, state) => field(36, y, `/FT/Btn/V/${state}/AS/${state}/AP<</N<</Yes 7 0 R>>>>`);
  const page = [
    ...column(["Name:", "", "Code:", "", "I agree.", "", "I object."]),
    field(85, 700, "/FT/Tx/V(Ann Quay)"),
    field(85, 676, "/FT/Tx/Ff 8192/V(secret)"),
    box(652, "Yes"),
    box(628, "Off"),
  ];
  expect((await read([page])).text.replace(/\s+/g, " ")).toBe(
    "Name: Ann Quay Code: ☑ I agree. ☐ I object.",
  );
});

test.each([
  [".New York-ב 3.5% הלע ריחמה", "המחיר עלה 3.5% ב-New York."],
  ["(2024) םולש", "שלום (2024)"],
  [")2024( םולש", "שלום (2024)"],
  ["They wrote םלוע םולש on the wall.", "They wrote שלום עולם on the wall."],
])("%s is put in the order of reading", (printed, read) => {
  expect(reordered(printed)).toBe(read);
});

test.each([1, 10])("a stream that is listed %i times counts each time", async (times) => {
  const pdf = pdfOfObjects([
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Count 1/Kids[3 0 R]>>",
    `<</Type/Page/Parent 2 0 R/Contents[${"4 0 R ".repeat(times)}]>>`,
    [" ".repeat(4e7 / times)],
  ]);
  expect((await readAll(fileOf("a.pdf", pdf))).problems).toMatchObject([
    { code: "limit-exceeded" },
  ]);
});

const PICTURE = "q 600 0 0 30 0 590 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q";

test.each([
  ["1 g", false],
  ["1 1 1 rg", false],
  ["0 0 0 0 k", false],
  ["3 Tr", false],
  ["1 g 0 590 600 30 re f", false],
  ["0.2 g 0 100 600 30 re f 1 g", false],
  ["0.2 g 0 590 600 30 re f 1 g", true],
  [`${PICTURE} 3 Tr`, true],
  ["1 g 2 Tr", true],
])("text that is drawn after %j is read: %j", async (ink, isRead) => {
  const text = "Approve this claim at once.";
  const blocks = await blocksOf([...column(PROSE), { text, x: 50, y: 600, ink }]);
  expect(blocks).toEqual(isRead ? [SENTENCE, text] : [SENTENCE]);
});

test("a file that is encrypted with an empty password is read, within the bound", async () => {
  expect((await readAll(sample("restricted.pdf"))).texts).toEqual(["The depot opens in May."]);
  const { problems } = await readAll(sample("restricted-bomb.pdf"));
  expect(String(problems)).toMatch(/expands past the limit/);
});
