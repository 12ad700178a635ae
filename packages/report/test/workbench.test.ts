import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { readDocuments } from "@crestline/ingest";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { crestline, folderWith, root } from "../../cli/test/crestline.ts";
import { start } from "../../cli/test/running.ts";
import { pile } from "../../summarize/test/pile.ts";
import { browserTest, PHONE, visit } from "./browser.ts";

const flood = join(root, "examples", "flood");
const samples = join(root, "packages", "ingest", "test", "samples");
const floodFiles = readdirSync(flood).map((name) => join(flood, name));
const linesOf = (args) => crestline(args).stdout.trimEnd().split("\n");
const soon = (read) => expect.poll(read, { timeout: 60_000 });

async function serve(options) {
  const server = start(["serve", "--port", "0", "--max-body", "2"], options);
  const [url] = await server.says(/http:\S+/);
  async function post(path, body) {
    const reply = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
    return { status: reply.status, body: await reply.json() };
  }
  return { ...server, url, post };
}

/** Drops files and folders from the disk, as a person does. */
async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
}

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve({ atEnd: () => undefined });
});
afterAll(() => server.kill());

describe("/v1/extract", () => {
  const extract = async (name, bytes) =>
    (await server.post("/v1/extract", { name, base64: bytes.toString("base64") })).body;

  test("reads bytes as the command line reads files", async () => {
    const text = "Le café a été inondé lundi, et la crue a coûté très cher à la ville.";
    const made = {
      "wide.txt": Buffer.from(`\ufeff${text}`, "utf16le"),
      "old.txt": Buffer.from(text, "latin1"),
      "rows.csv.gz": gzipSync(`id;text\n7;${text}\n`),
      unnamed: readFileSync(join(samples, "report.pdf")),
      "empty.txt": "",
      "old.doc": "\0",
    };
    const paths = [samples, folderWith(made)].flatMap((folder) =>
      readdirSync(folder).map((name) => join(folder, name)),
    );
    for (const path of paths) {
      const expected = { documents: [], problems: [] };
      const onProblem = ({ error }) => expected.problems.push(error.message);
      const onWarning = ({ message }) => expected.problems.push(message);
      for await (const document of readDocuments(path, { onProblem, onWarning }))
        expected.documents.push(document);
      expect(await extract(path, readFileSync(path))).toEqual(JSON.parse(JSON.stringify(expected)));
    }
  });

  test("never opens the file that a request names", async () => {
    const path = join(folderWith({ "own.txt": "The server's own words." }), "own.txt");
    expect((await extract(path, Buffer.from("Sent."))).documents[0].text).toBe("Sent.");
    expect((await extract("-", Buffer.from("Sent."))).documents[0].text).toBe("Sent.");
    expect((await server.post("/v1/extract", { name: path })).status).toBe(400);
    const { body } = await server.post("/v1/report", {
      documents: [{ text: "It was sent here.", source: { path } }],
    });
    expect(body.sections[0].findings).toMatchObject([{ text: "It was sent here.", after: "" }]);
  });
});

test.each([
  { documents: "text" },
  { documents: [null] },
  { documents: [{ text: "It rained.", source: null }] },
  { documents: [{ text: "It rained.", source: { path: "a", landmarks: { unit: "page" } } }] },
  { documents: ["It rained."], ranker: "/models" },
])("/v1/report refuses %j", async (body) => {
  expect((await server.post("/v1/report", body)).status).toBe(400);
});

test("/v1/report tells apart documents that share an id", async () => {
  const documents = [
    { id: "a", title: "First", text: "Owls hunt at dusk." },
    { id: "a", title: "Second", text: "Rain fell all day." },
  ];
  const { body } = await server.post("/v1/report", { documents, order: "source" });
  expect(body.sections[0].findings).toMatchObject(
    documents.map(({ title, text }) => ({ document: title, text })),
  );
});

describe("the page at /", () => {
  browserTest("summarizes a dropped folder, follows the controls, and saves a report", async () => {
    const { page, texts, requests } = await visit(server.url);
    const shows = (...flags) => soon(() => texts(".sentence")).toEqual(linesOf([flood, ...flags]));
    await drop(page, [flood]);
    await shows();
    await page.getByRole("slider", { name: "Length" }).fill("40");
    await shows("--words", "40");
    await page.getByRole("searchbox", { name: "Focus" }).fill("insurance damage");
    await shows("--words", "40", "--query", "insurance damage");
    expect(requests.filter((url) => url.endsWith("/extract"))).toHaveLength(floodFiles.length);

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Save this report" }).click();
    const file = join(folderWith(), "saved.html");
    await (await download).saveAs(file);
    const saved = await visit(pathToFileURL(file).href, { offline: true });
    expect(await saved.texts("article .sentence, mark")).toEqual(await texts(".sentence, mark"));
    expect(await saved.texts(".workbench")).toEqual([]);
  });

  browserTest("reads a PDF, names each file that fails, and lets files go", async () => {
    const { page, texts } = await visit(server.url, PHONE);
    const huge = join(folderWith({ "huge.txt": "Rain. ".repeat(500_000) }), "huge.txt");
    await drop(page, [join(samples, "report.pdf"), join(samples, "encrypted.pdf"), huge]);
    await soon(() => texts(".finding .aside")).toContain("report.pdf, page 1");
    expect(await texts(".workbench .notes li")).toEqual([
      expect.stringMatching(/encrypted\.pdf: It is encrypted/),
      expect.stringMatching(/huge\.txt: .*limit of 2 MB/),
    ]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    await page.getByText("3 files").click();
    await page.getByRole("button", { name: "Remove report.pdf" }).click();
    await soon(() => texts("article")).toEqual([]);
  });

  browserTest("summarizes each topic, and skips what is no document in a folder", async () => {
    const { page, texts } = await visit(server.url);
    const files = {
      "pile.json": JSON.stringify(pile),
      "code.js": "run();",
      blob: "\0\0\0\x01",
      ".hidden": "Not me.",
    };
    await drop(page, [folderWith(files)]);
    await page.getByRole("checkbox", { name: "Summarize each topic" }).check();
    await soon(() => texts("h1")).toEqual(["3 topics in 14 documents"]);
    expect(await texts(".workbench summary, .notes li")).toEqual([
      "3 files; skipped 2 that held no document",
    ]);
  });

  browserTest("asks for the API key", async () => {
    const guarded = await serve({ env: { CRESTLINE_API_KEY: "open sesame" } });
    const { page, texts } = await visit(guarded.url);
    await page.locator("input[type=file]").setInputFiles(floodFiles);
    await soon(() => texts("[role=status]")).toEqual(["This server needs its API key."]);
    for (const [key, status] of [
      ["wrong €", "That API key is wrong."],
      ["open sesame", ""],
    ]) {
      await page.getByLabel("API key").fill(key);
      await page.keyboard.press("Enter");
      await soon(() => texts("[role=status]")).toEqual([status]);
    }
    expect(await texts(".sentence")).toEqual(linesOf([flood]));
  });
});
