import { brotliCompressSync, gzipSync } from "node:zlib";
import { toDocument } from "@crestline/foundation";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, test } from "vitest";
import { fileOf, placeOf, readAll } from "./scratch.ts";

const CSV = `id;Title;review;Star rating;price;zip;product;date;url
a;Loud;The fan is far too loud.;1;"1,5";01234;Fan;31/07/2018;https://example.org/a
b;Fine;The lamp works as it should.;5;12;98765;Lamp ;01/08/2018 10:30;
c;;The fan broke in a week.;N/A;;98765;fan;yesterday;
d;;The lamp flickers at night.;2;7;;Lamp;02/01/2019;`;

const idsWhere = async (where, path = fileOf("a.csv", CSV)) =>
  (await readAll(path, { where })).documents.map(({ id }) => id).join("");

test("other columns become metadata, and the title and link are cited", async () => {
  const { documents } = await readAll(fileOf("a.csv", CSV));
  expect(documents.map(({ metadata }) => metadata)).toEqual([
    { "Star rating": 1, price: 1.5, zip: "01234", product: "Fan" },
    { "Star rating": 5, price: 12, zip: "98765", product: "Lamp" },
    { zip: "98765", product: "fan" },
    { "Star rating": 2, price: 7, product: "Lamp" },
  ]);
  expect(placeOf(documents[0], "loud")).toEqual({
    row: 2,
    title: "Loud",
    url: "https://example.org/a",
  });
});

test("JSON's fields are named by their path, and join a record's own metadata", async () => {
  const record = {
    text: "It works.",
    user: { age: 40 },
    tags: ["a"],
    vector: [0.5],
    metadata: { shop: { id: 1 } },
  };
  const path = fileOf("a.jsonl", JSON.stringify(record));
  const [{ metadata }] = (await readAll(path, { where: ["age=40", "tags=A"] })).documents;
  expect(metadata).toEqual({ "user.age": 40, tags: ["a"], shop: { id: 1 } });
});

test.each([
  ["star_rating<=2", "ad"],
  ["Star rating != 5", "acd"],
  [["product=fan", "price>1"], "a"],
  ["product == 'Lamp'", "bd"],
  ["review~FLICKER", "d"],
  ["zip=", "d"],
  ["id=c", "c"],
  ["date<=2018-08-01", "ab"],
  ["date=2018-07", "a"],
  ["date>2018", "d"],
])("where %j", async (where, ids) => {
  expect(await idsWhere(where)).toBe(ids);
});

test("a record keeps its id whatever is filtered out before it", async () => {
  const path = fileOf("a.csv", "stars,text\n5,It works well.\n1,It broke at once.");
  expect(await idsWhere("stars=1", path)).toBe(`${path}:2`);
});

test.each(["rating", "=2", "rating=>2", "rating<low", "rating<=2 and price>1"])(
  "where %j is refused",
  async (where) => {
    await expect(idsWhere(where)).rejects.toMatchObject({ code: "invalid-option" });
  },
);

test.each([
  ["a.csv", CSV, '"Star rating"'],
  ["a.json", '["It works well."]', '"text"'],
  ["a.txt", "It works well.", '"text"'],
])("an unknown field of %s is named beside the known ones", async (name, content, known) => {
  expect(await readAll(fileOf(name, content), { where: "ratng<=2" })).toMatchObject({
    documents: [],
    problems: [
      {
        problem: expect.stringContaining('no field "ratng"'),
        remedy: expect.stringContaining(known),
      },
    ],
  });
});

test.each([
  "yesterday",
  "2024-02-31",
  "2024-13",
  "31/02/2024",
  "30 Feb 2024",
  "Spring 2024",
  "2024-01-01 25:61",
])("%j is no date, and its record is still read", async (date) => {
  const [document] = (await readAll(fileOf("a.csv", `date,text\n${date},It works well.`)))
    .documents;
  expect(toDocument(document, 0).date).toBeUndefined();
  expect(document.metadata).toEqual({ date });
});

test.each([
  ["It works.<br /><br />R&amp;D is <b>late</b>.", "It works.\n\nR&D is late."],
  [
    '<p>See <a href="https://example.org">the\nplan</a>.</p><p>It&#39;s 10<sup>6</sup>.</p>',
    "See the plan.\n\nIt's 10⁶.",
  ],
  ['<!-- Say <b>why</b> --><img src="a.png" hidden>It is slow.', "It is slow."],
  ["One &amp; two.\n\nUse `<br>` or List<String>.", "One & two.\n\nUse `<br>` or List<String>."],
  [
    "If a<b and c>d, ask <ann@example.org> at AT&T;  now.",
    "If a<b and c>d, ask <ann@example.org> at AT&T; now.",
  ],
])("the cell %j is %j", async (text, prose) => {
  expect((await readAll(fileOf("a.jsonl", JSON.stringify({ text })))).texts).toEqual([prose]);
});

function parquetOf(texts, options) {
  const columnData = [
    { name: "review", data: texts, type: "STRING" },
    { name: "stars", data: texts.map((_, i) => BigInt(i + 1)), type: "INT64" },
    { name: "date", data: texts.map(() => new Date("2024-03-25")), type: "TIMESTAMP" },
  ];
  return Buffer.from(parquetWriteBuffer({ columnData, ...options }));
}

test.each(["SNAPPY", "GZIP", "BROTLI", "UNCOMPRESSED"])("Parquet in %s", async (codec) => {
  const texts = ["The fan is too loud.", null, "The café lamp works well."];
  const compressors = { GZIP: gzipSync, BROTLI: brotliCompressSync };
  const path = fileOf(
    codec === "GZIP" ? "unnamed" : "a.parquet",
    parquetOf(texts, { codec, compressors, rowGroupSize: 2 }),
  );
  expect((await readAll(path, { where: "stars>2" })).documents).toMatchObject([
    { text: texts[2], date: "2024-03-25", metadata: { stars: 3 }, source: { row: 3 } },
  ]);
});

test("Parquet that repeats one long text is refused", async () => {
  const path = fileOf("a.parquet", parquetOf(Array(3000).fill("The fan is loud. ".repeat(2000))));
  const { documents, problems } = await readAll(path);
  expect([documents.length, problems]).toMatchObject([0, [{ code: "limit-exceeded" }]]);
});

test.each([
  [
    ["1.249,5", "1.250", "0,125"],
    [1249.5, 1250, 0.125],
  ],
  [
    ["$1,249.50", "1,250", "−3"],
    [1249.5, 1250, -3],
  ],
  [
    ["1\u00a0249,5 €", "1,250", "#DIV/0!"],
    [1249.5, 1.25, undefined],
  ],
  [
    ["１２", "45%", "1.2.3"],
    [12, 45, "1.2.3"],
  ],
])("the column %j holds %j", async (cells, numbers) => {
  const path = fileOf(
    "a.tsv",
    `text\tprice\n${cells.map((cell) => `It works well.\t${cell}\n`).join("")}`,
  );
  expect((await readAll(path)).documents.map(({ metadata }) => metadata?.price)).toEqual(numbers);
  expect((await readAll(path, { where: `price=${numbers[1]}` })).documents).toHaveLength(1);
});

test("dates that may put the day or the month first are not compared", async () => {
  const path = fileOf("a.csv", "date,text\n01/02/2024,It works well.");
  expect((await readAll(path, { where: "date>2024-01-15" })).problems).toMatchObject([
    { remedy: "Write them as YYYY-MM-DD." },
  ]);
});

test("a record's structure is kept, and a wrong one costs only that record", async () => {
  const lines = [4, 400].map((length) =>
    JSON.stringify({
      text: "Fans\nIt works.",
      structure: [{ kind: "heading", offset: 0, length }],
    }),
  );
  expect(await readAll(fileOf("a.jsonl", lines.join("\n")))).toMatchObject({
    documents: [{ structure: [{ kind: "heading", length: 4 }] }],
    problems: [{ message: expect.stringContaining("a.jsonl:2") }],
  });
});

test("a time may be written with a stop", async () => {
  const { documents } = await readAll(fileOf("a.csv", "date,text\n23-02-2015 9.52,It was late."));
  expect(documents[0].date).toBe("2015-02-23T09:52:00.000Z");
});
