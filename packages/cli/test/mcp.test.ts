import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, onTestFinished, test } from "vitest";
import { pile } from "../../summarize/test/pile.ts";
import { distinctWords, SMALL_HEAP } from "./clusters.ts";
import { binary, crestline, folderWith, root } from "./crestline.ts";

const flood = join(root, "examples", "flood");
const SECRET = "The vault code is 4417.";
const BAKERY = [
  "A bakery in Elm Street won a prize for its rye bread. The bakery sells rye bread on Sundays.",
  "The rye bread prize went to the Elm Street bakery. Its bakers thanked the prize judges.",
];

/** The official client, connected to the built command. It checks results against their schemas. */
async function connectWith(env, ...args) {
  const client = new Client({ name: "test", version: "1" });
  const command = { command: process.execPath, args: [binary, "mcp", ...args], env };
  await client.connect(new StdioClientTransport(command));
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  async function call(name, given, options) {
    const result = await client.callTool({ name, arguments: given }, options);
    return { text: result.content[0].text, data: result.structuredContent, failed: result.isError };
  }
  return { tools, call };
}

const connect = (...args) => connectWith({}, ...args);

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

test("a tool lists few options, takes the library's others, and none of the operator's", async () => {
  const { tools, call } = await connect(flood);
  expect(tools.map(({ name }) => name)).toEqual(["summarize", "topics", "rank"]);
  const names = Object.keys(tools[0].inputSchema.properties);
  expect(names).toEqual(expect.arrayContaining(["documents", "paths", "words", "query"]));
  expect(names.length).toBeLessThan(9);
  expect(tools[0].description).toContain(flood);
  expect((await call("summarize", { documents: BAKERY, method: "lead" })).text).toMatch(
    /^A bakery/,
  );
  for (const name of ["encoder", "model", "ranker", "threads"]) {
    const { failed, text } = await call("summarize", { documents: ["Hi."], [name]: "x" });
    expect([failed, text]).toEqual([true, expect.stringContaining(`cannot set ${name}`)]);
  }
});

test("files are summarized and cited as on the command line", async () => {
  const { call } = await connect(flood);
  const { text, data } = await call("summarize", { paths: ["."], words: 60 });
  expect(`${text}\n`).toBe(
    crestline([flood, "--words", "60", "--cite"]).stdout.replace(/; \d+ sources agree/g, ""),
  );
  const { sentences } = JSON.parse(crestline([flood, "--words", "60", "--json"]).stdout);
  const expected = sentences.map(({ text, documentId, offset }) => {
    const line = readFileSync(documentId, "utf8").slice(0, offset).split("\n").length;
    return { text: text.replace(/\s+/g, " "), citation: `${documentId}:${line}` };
  });
  expect(data.sentences).toMatchObject(expected);
});

test("a whole reply stays within twice the budget and its citations", async () => {
  const { call } = await connect(flood);
  const { text, data } = await call("summarize", { paths: ["."], tokens: 120 });
  const citations = { sentences: data.sentences.map((sentence) => ({ ...sentence, text: "" })) };
  const cost = countTokens(text + JSON.stringify(data));
  expect(cost).toBeLessThanOrEqual(2 * (120 + countTokens(JSON.stringify(citations))));
});

test("a long list is cut to 10,000 tokens, unless the call names a top", async () => {
  const { call } = await connect();
  const documents = pile.flatMap(({ text }, i) =>
    [0, 1, 2, 3, 4, 5].map((j) => ({ id: `${"archive/2021/".repeat(8)}${i}-${j}.txt`, text })),
  );
  const { text, data } = await call("summarize", { documents, groupBy: "file" });
  expect(countTokens(text + JSON.stringify(data))).toBeLessThanOrEqual(10_000);
  expect(text).toContain(`first ${data.groups.length} of ${documents.length}`);
  const all = await call("summarize", { documents, groupBy: "file", top: 1000 });
  expect(all.data.groups.length).toBe(documents.length);
  const { data: explained } = await call("summarize", { documents, explain: true, sentences: 1 });
  expect(explained.explanation.documents).toHaveLength(1);
});

test("a folder is read once, until a file changes, and progress tells of it", async () => {
  const folder = folderWith({ "a.txt": "The ferry left at noon.", "x.png": "", "y.png": "" });
  const { call } = await connect(folder);
  async function ask() {
    const stages = [];
    const onprogress = ({ message }) => stages.push(message);
    const { text } = await call("summarize", { paths: ["."] }, { onprogress });
    return { text, hasRead: /reading|analysis/.test(stages.join()) };
  }
  expect(await ask()).toEqual({
    text: expect.stringMatching(/^.*noon.*\n.*skipped.*: 2.*$/),
    hasRead: true,
  });
  expect(await ask()).toEqual({ text: expect.stringContaining("noon"), hasRead: false });
  writeFileSync(join(folder, "a.txt"), "The ferry left at dusk.");
  expect((await ask()).text).toContain("dusk");
  writeFileSync(join(folder, "b.txt"), "Owls hunt voles in the marsh.");
  expect((await ask()).text).toContain("Owls");
  rmSync(join(folder, "a.txt"));
  expect((await ask()).text).not.toContain("ferry");
});

test("a glob picks among the files that its folder would give", async () => {
  const { open, closed, call } = await serveOpenFolder();
  writeFileSync(join(open, ".secret.txt"), SECRET);
  symlinkSync(closed, join(open, "link"));
  const found = async (glob) => {
    const { text, data } = await call("rank", { paths: [glob] });
    return data?.ranking.map(({ id }) => basename(id)).sort() ?? text;
  };
  expect(await found("*.txt")).toEqual(["b.txt"]);
  expect(await found(`${open}/**/*.{txt,md}`)).toEqual(["a.txt", "b.txt"]);
  expect(await found("no*")).toEqual(["a.txt"]);
  for (const glob of [".*", "l*/*"]) expect(await found(glob)).toContain("No document matches");
  for (const glob of ["../*/*.txt", "link/*"]) expect(await found(glob)).toMatch(/^forbidden/);
});

test("records are filtered and grouped", async () => {
  const rows = [
    "text,rating,product",
    `"${BAKERY[0]}",1,rye`,
    `"${BAKERY[1]}",5,rye`,
    "The oven broke down on the first day of use.,2,oven",
  ];
  const { call } = await connect(folderWith({ "a.csv": rows.join("\n") }));
  const { data } = await call("summarize", {
    paths: ["."],
    where: ["rating<=2"],
    groupBy: "product",
  });
  expect(data.groups).toMatchObject([
    { group: "rye", documentCount: 1 },
    { group: "oven", documentCount: 1 },
  ]);
});

test("a call that exhausts the heap, or is too long for it, fails alone", async () => {
  const { call } = await connectWith(SMALL_HEAP, folderWith({ "big.txt": distinctWords }));
  expect((await call("summarize", { paths: ["."] })).text).toMatch(
    /^(internal-error|limit-exceeded)/,
  );
  await expect(call("summarize", { documents: Array(4).fill(distinctWords) })).rejects.toThrow(
    /limit of \d+ MB/,
  );
  expect((await call("summarize", { documents: BAKERY })).text).toContain("rye");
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
  expect(topics.data.topics).toMatchObject(
    expected.map(({ keywords, documentIds }) => ({ keywords, documentCount: documentIds.length })),
  );
  expect(topics.text).toMatch(/rye bread.*\[.*x\d\.txt:1\]/);

  const rank = await call("rank", { paths: [folder], top: 3 });
  const ranking = JSON.parse(crestline(["rank", folder, "--ranker", "papers", "--json"]).stdout);
  expect(rank.data).toMatchObject({
    ranking: ranking.slice(0, 3).map(({ id }) => ({ id })),
    total: 7,
  });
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
    [{ path: "a.txt" }, "The options are paths, documents"],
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
