import { readdirSync, symlinkSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LIMITS, readDocuments } from "../src/index.ts";
import { collect, fileOf, folderOf, readAll } from "./scratch.ts";
import { zipOf } from "./zip.ts";

test("a folder is read in natural order, once each, past what is hidden", async () => {
  const names = [
    "part10.txt",
    "Part2.TXT",
    "a/README",
    ".git/x.txt",
    "node_modules/x.txt",
    "~$x.docx",
  ];
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, "Some words."])));
  symlinkSync(folder, join(folder, "a", "loop"));
  const opened = [];
  const { documents, problems } = await readAll([folder, join(folder, "part10.txt")], {
    onFile: (path) => opened.push(path),
  });
  expect(documents.map(({ id }) => relative(folder, id))).toEqual([
    "a/README",
    "Part2.TXT",
    "part10.txt",
  ]);
  expect(opened).toEqual(documents.map(({ id }) => id));
  expect(problems).toEqual([]);
});

test("the folder that a browser saves beside a page is skipped", async () => {
  const folder = folderOf({ "a.html": "<p>One.", "a_files/js": "x()", "b_files/b.txt": "Two." });
  expect(await readAll(folder)).toMatchObject({
    texts: ["One.", "Two."],
    skips: [{ path: join(folder, "a_files") }],
  });
});

test("onFile tells how far the reading is", async () => {
  const heard = [];
  const folder = folderOf({ "a.txt": "One.", "b.png": "x", "c.txt": "Three." });
  await readAll(folder, { onFile: (_, bytes) => heard.push(bytes) });
  expect(heard).toEqual([
    { done: 0, total: 10 },
    { done: 4, total: 10 },
  ]);
});

test("non-documents are skipped in a folder, and are problems when named", async () => {
  const png = Buffer.from("89504e470d0a1a0a00000000", "hex");
  const files = { "a.png": png, blob: png, "figures.csv": "x,y\n1,2", "pom.xml": "<project/>" };
  const folder = folderOf(files);
  const found = await readAll(folder);
  expect(found.skips.map(({ path }) => basename(path))).toEqual(Object.keys(files));
  expect(found.problems).toEqual([]);
  const named = await readAll(Object.keys(files).map((name) => join(folder, name)));
  expect(named.problems).toHaveLength(4);
});

test("a document that cannot be read is never just skipped", async () => {
  const folder = folderOf({ "a.doc": "x", "b.txt": "Some words.", "c.txt": Buffer.alloc(99, 1) });
  symlinkSync("absent", join(folder, "d.txt"));
  const { texts, problems } = await readAll(folder);
  expect(texts).toEqual(["Some words."]);
  expect(problems.map(({ message }) => message).sort()).toEqual([
    expect.stringMatching(/a.doc: .* Save it as DOCX/),
    expect.stringMatching(/c.txt: .*binary/),
    expect.stringMatching(/d.txt: There is no such file/),
  ]);
  await expect(collect(readDocuments(folder))).rejects.toMatchObject({ code: "unreadable-input" });
});

test("inputFormat overrides names, and a wrong one is refused", async () => {
  const path = fileOf("a.txt", "# Title");
  expect((await readAll(path, { inputFormat: "MD" })).texts).toEqual(["Title"]);
  await expect(readAll(path, { inputFormat: "tiff" })).rejects.toMatchObject({
    code: "invalid-option",
  });
});

test("gzip that unpacks past the limit is refused", async () => {
  const member = gzipSync(" ".repeat(2 ** 20));
  const bomb = Buffer.concat(Array(LIMITS.markupSize / 2 ** 20 + 1).fill(member));
  expect((await readAll(fileOf("a.html.gz", bomb))).problems).toMatchObject([
    { code: "limit-exceeded" },
  ]);
});

test.each([
  ["a.json", "", "["],
  ["a.jsonl", '{"a":', "{"],
  ["a.csv", "id,text\n1,", ","],
  ["a.eml", "From: ann@example.org", "\n"],
])("%s with too many pieces is refused", async (name, start, mark) => {
  const { problems } = await readAll(fileOf(name, start + mark.repeat(LIMITS.pieces + 1)));
  expect(problems).toMatchObject([{ message: expect.stringContaining("limit of 10 million") }]);
});

test("a signal stops the reading", async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onFile: () => stop.abort() };
  await expect(readAll(fileOf("a.txt", "Words."), options)).rejects.toMatchObject({
    code: "aborted",
  });
});

test("files that are given up on are closed", async () => {
  const figures = `x,y\n${"1,2\n".repeat(1_200_000)}`;
  const folder = folderOf({ "a.csv": figures, "b.csv.gz": gzipSync(figures, { level: 0 }) });
  const openFiles = () => readdirSync("/dev/fd").length;
  const before = openFiles();
  expect((await readAll(folder)).skips).toHaveLength(2);
  await expect.poll(openFiles).toBeLessThanOrEqual(before);
});

test("a sheet saved as .txt is a table, unless it is said to be text", async () => {
  const sheet = "Stars\tComment\r\n5\tThe café was spotless.\r\n2\tThe lift was broken.\r\n";
  for (const bytes of [sheet, Buffer.from(`\ufeff${sheet}`, "utf16le")]) {
    const file = fileOf("survey.txt", bytes);
    expect((await readAll(file)).texts).toEqual(["The café was spotless.", "The lift was broken."]);
    expect((await readAll(file, { inputFormat: "text" })).texts).toHaveLength(1);
  }
  const memo = "Date\t3 March\nAuthor\tAnn\n\nThe berth is closed.";
  expect((await readAll(fileOf("memo.txt", memo))).texts).toEqual([memo]);
});

const SENTENCE = "The harbour board agreed to rebuild the northern pier before winter.";

test.each([
  ["paper.tex", `\\documentclass{article}\n${SENTENCE}`],
  ["crawl.warc", `WARC/1.0\r\nWARC-Type: response\r\n\r\n${SENTENCE}`],
  ["chart.svg", '<svg xmlns="http://www.w3.org/2000/svg"><text>Sales fell</text></svg>'],
  ["study.ipynb", JSON.stringify({ cells: [{ cell_type: "markdown", source: [SENTENCE] }] })],
  ["article.xml", `<?xml version="1.0"?><article><p>${SENTENCE}</p></article>`],
  ["letter.rtf", `{\\rtf1 ${SENTENCE}}`],
])("%s is a problem, by its name or by its content", async (name, content) => {
  const { texts, problems } = await readAll(folderOf({ [name]: content, unnamed: content }));
  expect(texts).toEqual([]);
  expect(problems).toMatchObject(
    Array(2).fill({ message: expect.stringContaining("not supported") }),
  );
});

test("an icon is skipped", async () => {
  const icon = '<svg><title>A blue arrow</title><path d="M0 0"/></svg>';
  expect(await readAll(folderOf({ "a.svg": icon }))).toMatchObject({ problems: [], skips: [{}] });
});

test("an archive is read as the folder that it unpacks to", async () => {
  const files = {
    "in/part10.md": "# Ten",
    "in/part2.txt.gz": gzipSync("Two."),
    "in/rows.csv": `stars,text\n1,${SENTENCE}`,
    "in/page.html": "<p>Page.",
    "in/page_files/ad.txt": "Buy.",
    "in/logo.png": "x",
    "in/old.doc": "x",
    "in/more.zip": zipOf({ "a.txt": "Inner." }),
    "__MACOSX/in/._part10.md": "x",
  };
  const path = fileOf("a.zip", zipOf(files));
  const { documents, texts, skips, problems } = await readAll(path);
  expect(texts).toEqual(["Inner.", "Page.", "Two.", "Ten", SENTENCE]);
  expect(texts).toEqual((await readAll(folderOf(files))).texts);
  expect(documents[0].source.path).toBe(`${path}/in/more.zip/a.txt`);
  expect(skips.map((skip) => basename(skip.path))).toEqual(["logo.png", "ad.txt"]);
  expect(problems).toMatchObject([{ message: expect.stringContaining("a.zip/in/old.doc") }]);
  expect((await readAll(path, { where: "stars=1" })).texts).toEqual([SENTENCE]);
});

test("an archive's files share one bound, and archives nest only so deep", async () => {
  const member = gzipSync("word ".repeat(2_000_000));
  const members = Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`${i}.txt.gz`, member]));
  let nested = zipOf({ "a.txt": "Inner." });
  for (let depth = 0; depth < LIMITS.archiveNesting; depth++) nested = zipOf({ "a.zip": nested });
  for (const archive of [zipOf(members), nested]) {
    const { documents, problems } = await readAll(fileOf("a.zip", archive));
    expect([documents.length, problems]).toMatchObject([0, [{ code: "limit-exceeded" }]]);
  }
});

test("a web address is called so, and is not taken for a mistyped path", async () => {
  const { problems } = await readAll("https://example.invalid/news.html");
  expect(String(problems)).toContain("It is a web address. Save the page");
});
