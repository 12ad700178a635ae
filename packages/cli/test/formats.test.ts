import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { crestline, folderWith, root } from "./crestline.ts";
import { eventually, start } from "./running.ts";

const sample = (name) => readFileSync(join(root, "packages/ingest/test/samples", name));
const samples = (...names) => Object.fromEntries(names.map((name) => [name, sample(name)]));
const extracted = ({ stdout }) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

const SENTENCE = "The café on the quay stays open all winter.";

test.each([
  ["report.pdf", "report.pdf, page 3"],
  ["report.docx", "report.docx, paragraph 2"],
  ["survey.xlsx", 'survey.xlsx, sheet "Replies", row 6'],
  ["article.html", "article.html:18"],
  ["notes.md", "notes.md:8"],
  ["news.rss", "news.rss:11, item 1"],
])("--cite leads back into %s", (name, place) => {
  const cwd = folderWith(samples(name));
  const { status, stdout } = crestline([name, "--cite", "--sentences", "30"], { cwd });
  expect(status).toBe(0);
  expect(stdout).toContain(place);
});

test("bad files are named, pictures are counted, and the rest are summarized", () => {
  const files = {
    ...samples("encrypted.pdf", "scanned.pdf"),
    "a.txt": SENTENCE,
    "b.png": "x",
    "c.docx": "x",
  };
  const { status, stdout, stderr } = crestline(["."], { cwd: folderWith(files) });
  expect(status).toBe(3);
  expect(stdout).toBe(`${SENTENCE}\n`);
  for (const news of [
    /encrypted.pdf: It is encrypted/,
    /scanned.pdf: .*OCR/,
    /c.docx: It is damaged/,
    /1 file.*b.png/,
  ]) {
    expect(stderr).toMatch(news);
  }
});

test("an unclear table asks for --text-field, and takes it", () => {
  const cwd = folderWith({ "a.csv": `Pros;Cons\n${SENTENCE};The ferry is late on most days.` });
  const unclear = crestline(["a.csv"], { cwd });
  expect(unclear.status).toBe(1);
  expect(unclear.stderr).toMatch(/"Pros", "Cons".*--text-field/);
  expect(crestline(["a.csv", "--text-field", "pros"], { cwd }).stdout).toBe(`${SENTENCE}\n`);
});

test.each([
  ["text", SENTENCE],
  ["gzipped JSON Lines", gzipSync(`{"text":"${SENTENCE}"}\n{"text":""}\n`)],
  ["JSON", JSON.stringify({ results: [{ body: SENTENCE }] })],
  ["CSV", `id,comment\n1,${SENTENCE}\n`],
  ["CSV from a spreadsheet", `\ufeff"Stars";"Review Text"\r\n4;"${SENTENCE}"\r\n`],
  ["TSV with an index", `\tstars\ttext\n0\t4\t${SENTENCE}\n`],
  ["HTML", `<!DOCTYPE html><p>${SENTENCE}`],
  ["e-mail", `From: ann@example.org\nMIME-Version: 1.0\n\n${SENTENCE}`],
])("standard input is known to be %s", (_, input) => {
  expect(crestline(["-"], { input })).toMatchObject({ status: 0, stdout: `${SENTENCE}\n` });
});

test("standard input is a table if its first line names --text-field", () => {
  for (const input of [`Pros;Cons\n${SENTENCE};None.`, `Pros\n${SENTENCE}`])
    expect(crestline(["--text-field", "pros"], { input }).stdout).toBe(`${SENTENCE}\n`);
});

test.each(["Summary, in short\nIt rained, again.", "Notes\nIt rained.", "Ann,Bo\nCy,Di"])(
  "standard input that opens like %j stays text",
  (input) => {
    expect(extracted(crestline(["extract", "--json"], { input }))).toEqual([
      { id: "-", text: input },
    ]);
  },
);

test("offsets refer to the text that extract prints", () => {
  const cwd = folderWith(samples("report.pdf", "article.html", "survey.xlsx"));
  const texts = new Map(
    extracted(crestline(["extract", ".", "--json"], { cwd })).map(({ id, text }) => [id, text]),
  );
  const { sentences } = JSON.parse(crestline([".", "--json"], { cwd }).stdout);
  expect(sentences.length).toBeGreaterThan(2);
  for (const { text, documentId, offset, length } of sentences) {
    expect(texts.get(documentId).slice(offset, offset + length)).toBe(text);
  }
});

test("many files give the same documents and problems on any number of threads", () => {
  const names = ["report.pdf", "report.docx", "report.pdf", "encrypted.pdf"];
  const files = Array.from({ length: 600 }, (_, i) => [
    `${i}-${names[i % 4]}`,
    sample(names[i % 4]),
  ]);
  const cwd = folderWith(Object.fromEntries(files));
  const read = (threads) => crestline(["extract", ".", "--json", "--threads", threads], { cwd });
  const pooled = read("2");
  expect(extracted(pooled)).toHaveLength(450);
  expect(pooled).toEqual(read("1"));
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s leaves the old output, and no draft",
  async (signal) => {
    const cwd = folderWith({ "out.txt": "old" });
    const { child, kill } = start(["extract", "-", "-o", "out.txt"], { cwd });
    // Work starts once the pipe's first megabyte has shown that the input may be large.
    child.stdin.write("The bridge reopened.\n".repeat(60_000));
    await eventually(() => readdirSync(cwd).length === 2);
    await kill(signal);
    expect(child.signalCode).toBe(signal);
    expect(readdirSync(cwd)).toEqual(["out.txt"]);
    expect(readFileSync(join(cwd, "out.txt"), "utf8")).toBe("old");
  },
);
