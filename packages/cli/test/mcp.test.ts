import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { binary, crestline, folderWith, root } from "./crestline.ts";

const flood = join(root, "examples", "flood");
const SECRET = "The vault code is 4417.";
const BAKERY = [
  "A bakery in Elm Street won a prize for its rye bread. The bakery sells rye bread on Sundays.",
  "The rye bread prize went to the Elm Street bakery. Its bakers thanked the prize judges.",
];

/** The official client, connected to the built command. It checks results against their schemas. */
async function connect(...args) {
  const client = new Client({ name: "test", version: "1" });
  const command = { command: process.execPath, args: [binary, "mcp", ...args] };
  await client.connect(new StdioClientTransport(command));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  async function call(name, given, options) {
    const result = await client.callTool({ name, arguments: given }, options);
    return { text: result.content[0].text, data: result.structuredContent, failed: result.isError };
  }
  return { tools, call };
}

/** `open/` is served, and `open-not/` lies beside it. */
async function serveOpenFolder() {
  const base = realpathSync(
    folderWith({
      "open/notes/a.txt": "The ferry left at noon.",
      "open/b.txt": "Fog delayed the ferry.",
      "open-not/hidden-name.txt": SECRET,
    }),
  );
  const open = join(base, "open");
  return { open, closed: join(base, "open-not"), ...(await connect(open)) };
}

test("the tools take the library's options, but none of the operator's", async () => {
  const { tools, call } = await connect(flood);
  expect(tools.map(({ name }) => name)).toEqual(["summarize", "topics", "rank"]);
  const names = Object.keys(tools[0].inputSchema.properties);
  expect(names).toEqual(expect.arrayContaining(["documents", "paths", "words", "query", "method"]));
  expect(tools[0].description).toContain(flood);
  for (const name of ["encoder", "model", "ranker", "threads"]) {
    expect(names).not.toContain(name);
    const { failed, text } = await call("summarize", { documents: ["Hi."], [name]: "x" });
    expect([failed, text]).toEqual([true, expect.stringContaining(`cannot set ${name}`)]);
  }
});

test("files are summarized and cited as on the command line", async () => {
  const { call } = await connect(flood);
  const { text, data } = await call("summarize", { paths: ["."], words: 60 });
  expect(`${text}\n`).toBe(crestline([flood, "--words", "60", "--cite"]).stdout);
  expect(data).toMatchObject(JSON.parse(crestline([flood, "--words", "60", "--json"]).stdout));
  const passages = data.sentences.flatMap((sentence) => [sentence, ...sentence.support]);
  expect(passages.length).toBeGreaterThan(data.sentences.length);
  for (const { citation, documentId, offset } of passages) {
    const line = readFileSync(documentId, "utf8").slice(0, offset).split("\n").length;
    expect(citation).toBe(`${documentId}:${line}`);
  }
});

test("text is cited by its id or its place, with the line", async () => {
  const { call } = await connect();
  const documents = [
    "Owls hunt at dusk.\n\nCopper conducts heat.",
    { id: "memo", text: "Bread needs yeast." },
    { id: "memo", text: "\n\nRivers run downhill." },
  ];
  const { text } = await call("summarize", { documents, sentences: 4, order: "source" });
  expect(text.split("\n").slice(0, 4)).toEqual([
    "Owls hunt at dusk. [documents[0]:1]",
    "Copper conducts heat. [documents[0]:3]",
    "Bread needs yeast. [memo:1]",
    "Rivers run downhill. [memo:3]",
  ]);
  expect((await call("summarize", { paths: [flood] })).text).toMatch(/^forbidden: .*with none/);
});

test("topics and rank agree with their commands, and say what top leaves out", async () => {
  const folder = folderWith({ "x1.txt": BAKERY[0], "x2.txt": BAKERY[1] });
  cpSync(flood, folder, { recursive: true });
  const { call } = await connect("--ranker", "papers", folder);

  const topics = await call("topics", { paths: [folder], words: 30 });
  const expected = JSON.parse(crestline(["topics", folder, "--words", "30", "--json"]).stdout);
  expect(expected.length).toBeGreaterThan(1);
  expect(topics.data.topics).toMatchObject(expected);
  expect(topics.text).toMatch(/rye bread.*\[.*x\d\.txt:1\]/);

  const rank = await call("rank", { paths: [folder], top: 3 });
  const ranking = JSON.parse(crestline(["rank", folder, "--ranker", "papers", "--json"]).stdout);
  expect(rank.data).toMatchObject({ ranking: ranking.slice(0, 3), total: 7 });
  expect(rank.text).toContain(`[${ranking[0].id}]`);
  expect(rank.text).toContain("first 3 of 7");
});

test("a damaged file is a warning beside others, and an error alone", async () => {
  const { call } = await connect(folderWith({ "a.txt": BAKERY[0], "b.docx": "not a zip" }));
  const partial = await call("summarize", { paths: ["."] });
  expect(partial.text).toMatch(/rye bread[\s\S]*Warning: Cannot read .*b\.docx/);
  expect(partial.data.warnings[0].code).toBe("unreadable-input");
  expect((await call("summarize", { paths: ["b.docx"] })).text).toMatch(/^unreadable-input/);
  expect((await call("summarize", { paths: ["-"] })).text).toContain("no such file");
});

test("wrong arguments are errors that the agent can read, and the server goes on", async () => {
  const { call } = await connect();
  for (const [given, message] of [
    [{}, "Give documents or paths"],
    [{ documents: "Hi." }, "Expected documents to be a list"],
    [{ documents: [{ body: "Hi." }] }, '"text" of document 0'],
    [{ paths: [3] }, "Expected paths to be a list"],
    [{ documents: [], words: 0 }, "Expected words"],
    [{ documents: [], word: 5 }, 'no option "word"'],
  ]) {
    const { failed, text } = await call("summarize", given);
    expect([failed, text]).toEqual([true, expect.stringContaining(message)]);
  }
  expect((await call("summarize", { documents: BAKERY, query: null })).text).toContain("rye");
});

test("a folder that is not there is wrong usage, and the end of the input ends the server", () => {
  expect(crestline(["mcp", "no-such-folder"])).toMatchObject({ status: 2, stdout: "" });
  expect(crestline(["mcp"])).toEqual({ status: 0, stdout: "", stderr: "" });
});

test("a hidden path is refused, unless it was named at the start", async () => {
  const folder = folderWith({ ".env": SECRET, ".git/config": SECRET, ".notes/a.txt": BAKERY[0] });
  symlinkSync(".env", join(folder, "link.txt"));
  const { call } = await connect(folder, join(folder, ".notes"));
  for (const path of [".env", ".git/config", ".git", ".absent", "link.txt", ".notes/../.env"])
    expect((await call("summarize", { paths: [path] })).text).toMatch(/^forbidden: .* is hidden/);
  expect((await call("summarize", { paths: [".notes"] })).text).toContain("rye bread");
});

describe("outside the named folders", () => {
  test("a path is refused, whether or not it exists", async () => {
    const { open, closed, call } = await serveOpenFolder();
    for (const path of [closed, join(closed, "none"), "../open-not", `${open}/notes/../..`]) {
      const { failed, text } = await call("summarize", { paths: [path] });
      expect([failed, text]).toEqual([true, expect.stringMatching(/^forbidden: .* is outside/)]);
    }
  });

  test.each(["", "hidden-name.txt"])("a link to %j there is refused, named or met", async (to) => {
    const { open, closed, call } = await serveOpenFolder();
    const link = join(open, "notes", "link.txt");
    symlinkSync(join(closed, to), link);
    for (const tool of ["summarize", "topics", "rank"]) {
      for (const path of [link, join(link, "none")]) {
        const { failed, text } = await call(tool, { paths: [path] });
        expect([failed, text]).toEqual([true, expect.stringContaining(`${link} is a link`)]);
        expect(text).not.toMatch(/vault|hidden-name|open-not/);
      }
      for (const path of ["notes", "."]) {
        const { failed, text, data } = await call(tool, { paths: [path] });
        expect([!!failed, text]).toEqual([false, expect.stringContaining(`${link} is a link`)]);
        expect(text + JSON.stringify(data)).not.toMatch(/vault|hidden-name|open-not/);
        if (tool !== "topics") expect(text).toContain(join("notes", "a.txt"));
      }
    }
    expect((await call("summarize", { paths: ["b.txt"] })).text).toContain("Fog");
  });

  test("links that stay inside are followed, and a folder may be named by a link", async () => {
    const { open, closed } = await serveOpenFolder();
    symlinkSync(closed, join(open, "link"));
    symlinkSync(open, `${open}-alias`);
    const { call } = await connect(`${open}-alias`, closed);
    for (const path of ["link", join(open, "link")])
      expect((await call("summarize", { paths: [path] })).text).toContain(SECRET);
  });

  test("a pipe is refused and not waited for", async () => {
    const { open, call } = await serveOpenFolder();
    execFileSync("mkfifo", [join(open, "pipe")]);
    expect((await call("summarize", { paths: ["pipe"] })).text).toContain("not a regular file");
  });
});
