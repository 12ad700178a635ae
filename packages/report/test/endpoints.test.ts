import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { readDocuments } from "@crestline/ingest";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderWith } from "../../cli/test/crestline.ts";
import { samples, serve } from "./pages.ts";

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
      readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
        entry.isFile() ? join(folder, entry.name) : [],
      ),
    );
    for (const path of paths) {
      const expected = { documents: [], problems: [], isPartial: false };
      const onProblem = ({ error }) => {
        expected.problems.push(error.message);
        expected.isPartial = true;
      };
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
    expect(body.chapters[0].summary.findings).toMatchObject([
      { text: "It was sent here.", after: "" },
    ]);
  });
});

test.each([
  { documents: "text" },
  { documents: [null] },
  { documents: [{ text: "It rained.", source: null }] },
  { documents: [{ text: "It rained.", source: { path: "a", landmarks: { unit: "page" } } }] },
  { documents: ["It rained."], where: [7] },
  { documents: ["It rained."], groupBy: "colour" },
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
  expect(body.chapters[0].summary.findings).toMatchObject(
    documents.map(({ title, text }) => ({ name: title, text })),
  );
});
