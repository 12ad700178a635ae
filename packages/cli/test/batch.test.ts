import { once } from "node:events";
import {
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { encoderFiles } from "@crestline/neural/encoder/files";
import { summarize } from "@crestline/summarize";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasMiniLM, MINILM } from "../../neural/test/minilm.ts";
import { clusters, fromLines, glutton, SMALL_HEAP, toLines } from "./clusters.ts";
import { crestline, folderWith } from "./crestline.ts";
import { eventually, start } from "./running.ts";

const batch = (args, options) => crestline(["batch", ...args], options);
const large = toLines(clusters(300, 15_000));

test("each line is the library's summary, with its id and the format", async () => {
  const [first, second] = clusters(2);
  const input = toLines([{ ...first, query: "dough" }, { documents: second.documents }]);
  const { status, stdout, stderr } = batch(["-", "--words", "20"], { input });
  expect([status, stderr]).toEqual([0, ""]);
  expect(fromLines(stdout)).toEqual([
    { id: "c0", format: 1, ...(await summarize(first.documents, { words: 20, query: "dough" })) },
    { id: "2", format: 1, ...(await summarize(second.documents, { words: 20 })) },
  ]);
});

test("a bad line becomes an error line in its place", () => {
  const good = toLines(clusters(1));
  const bad = '{"id":"torn\n\nnull\n{"id":"x","documents":7}\n{"id":12345678901234567891}\n';
  const { status, stdout } = batch(["-"], { input: good + bad + good.trimEnd() });
  expect(status).toBe(3);
  expect(fromLines(stdout).map(({ id, format, error }) => [id, format, error?.code])).toEqual([
    ["c0", 1, undefined],
    ["2", 1, "invalid-data"],
    ["4", 1, "invalid-data"],
    ["x", 1, "invalid-document"],
    ["6", 1, "invalid-data"],
    ["c0", 1, undefined],
  ]);
});

test("gzip, UTF-16 and Windows line ends give the same output", () => {
  const text = toLines([...clusters(3), { documents: ["Le café a brûlé hier soir à Nîmes."] }]);
  const utf16 = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const cwd = folderWith({ plain: text, zipped: gzipSync(text), utf16 });
  const { stdout } = batch(["plain"], { cwd });
  expect(stdout).toContain("Nîmes");
  for (const name of ["zipped", "utf16"]) expect(batch([name], { cwd }).stdout).toBe(stdout);
});

test("files that each begin with a byte-order mark can be joined, and piped in with no dash", () => {
  const text = toLines(clusters(1));
  const joined = batch(["--json"], { input: `\ufeff${text}`.repeat(2) });
  expect(joined).toEqual(batch(["-"], { input: text.repeat(2) }));
});

test("a document cannot drive the terminal", () => {
  const { stdout } = batch(["-"], {
    input: toLines([{ documents: ["Red \x9b31m \x1b[0m alert."] }]),
  });
  expect(stdout.trimEnd()).not.toMatch(/\p{Cc}/u);
  expect(JSON.parse(stdout).text).toContain("\x9b");
});

test.each([[[]], [["--rank-documents"]]])("a pool gives the bytes of one thread: %j", (flags) => {
  const cwd = folderWith({ large });
  const alone = batch(["large", "--threads", "1", ...flags], { cwd });
  expect(fromLines(alone.stdout).map(({ id }) => id)).toEqual(clusters(300).map(({ id }) => id));
  expect(alone.status).toBe(0);
  expect(batch(["large", ...flags], { cwd })).toEqual(alone);
});

test.each([
  ["exhausts a worker", glutton, "glutton", "internal-error"],
  ["is too long for the heap", { documents: ["Rain. ".repeat(10_000_000)] }, "2", "limit-exceeded"],
])("a line that %s costs only itself, even on one thread", (_, cluster, id, code) => {
  const [before, after] = clusters(2);
  const cwd = folderWith({ in: toLines([before, cluster, after]) });
  const { status, stdout, stderr } = batch(["in", "--threads", "1"], { cwd, env: SMALL_HEAP });
  const lines = fromLines(stdout).map(({ id, error }) => [id, error?.code]);
  expect(lines).toEqual([
    ["c0", undefined],
    [id, code],
    ["c1", undefined],
  ]);
  expect([status, stderr]).toEqual([3, expect.stringMatching(/^crestline: 1 line .*\n$/)]);
});

test("a field that seems meant for the batch gets a warning, and other data none", () => {
  const [{ documents }] = clusters(1);
  const fields = [
    { querry: "x" },
    { Pins: [] },
    { words: 5 },
    { wrods: 5 },
    { id: 1, uid: 2, references: [] },
  ];
  const input = toLines(fields.map((own) => ({ documents, ...own })));
  const { status, stdout, stderr } = batch([], { input });
  const hints = fromLines(stdout).map(
    ({ warnings }) => warnings.find(({ code }) => code === "unknown-field")?.message,
  );
  expect(hints).toEqual([
    expect.stringContaining('mean "query"'),
    expect.stringContaining('mean "pin"'),
    expect.stringContaining("as a flag"),
    expect.stringContaining("--words"),
    undefined,
  ]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('-:1: The field "querry"')]);
});

test("a late bad byte touches only its own line", () => {
  const bad = Buffer.from('{"documents":["The caf\xe9 opened on Monday."]}\n', "latin1");
  const good = Buffer.from(toLines(clusters(2, 150_000)));
  const cwd = folderWith({ in: Buffer.concat([good, bad, good]) });
  const { status, stdout, stderr } = batch(["in"], { cwd });
  const codes = fromLines(stdout).map(({ warnings }) => warnings.map(({ code }) => code));
  expect(codes.map((own) => own.includes("undecodable-bytes"))).toEqual([
    false,
    false,
    true,
    false,
    false,
  ]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/in:3: .*--encoding/)]);
  expect(batch(["in", "--encoding", "latin1"], { cwd }).stdout).toContain("café");
});

test("a missing model ends the run, and is not an error on every line", () => {
  const { status, stdout, stderr } = batch(["-", "--model", "nowhere"], { input: large });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("nowhere");
});

test.runIf(hasMiniLM)("a method's own encoder is downloaded before a pool needs it", async () => {
  const files = await encoderFiles(MINILM);
  const hub = createServer(({ url }, response) => {
    const file = files.find((path) => path?.endsWith(url.replace(/.*\/resolve\/\w+/, "")));
    response.writeHead(file ? 200 : 404, { "x-repo-commit": "a".repeat(40) });
    response.end(file && readFileSync(file));
  });
  await once(hub.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => hub.close().closeAllConnections());
  const cwd = folderWith({ in: toLines(clusters(2, 2_500_000)) });
  const env = {
    HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`,
    HF_HUB_CACHE: cwd,
    HF_HUB_OFFLINE: undefined,
  };
  const { status, stderr } = await start(["batch", "in", "--method", "pacsum"], { cwd, env }).ended;
  expect([status, stderr]).toEqual([0, ""]);
});

describe("with --output", () => {
  const JOURNAL = "out.crestline-partial";
  const input = `not json\n${toLines(clusters(60, 15_000))}`;
  const cut = input.indexOf('"c39"');
  const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

  /** Starts a run that is given only most of its input, and waits until it has saved some work. */
  async function unfinishedRun() {
    const cwd = folderWith({ in: input, out: "earlier" });
    const run = start(["batch", "-", "-o", "out"], { cwd });
    run.child.stdin.write(input.slice(0, cut));
    await eventually(() => existsSync(join(cwd, JOURNAL)) && /"c38.*\n/.test(read(cwd, JOURNAL)));
    return { cwd, run };
  }

  test("a killed run leaves the old output, and its rerun loses and doubles nothing", async () => {
    const { cwd, run } = await unfinishedRun();
    await run.kill();
    expect(read(cwd, "out")).toBe("earlier");
    expect(statSync(join(cwd, JOURNAL)).mode & 0o077).toBe(0);
    const { status, stderr } = batch(["in", "-o", "out", "--threads", "1"], { cwd });
    expect(stderr).toContain("after 40 finished clusters");
    expect(status).toBe(3);
    expect(read(cwd, "out")).toBe(batch(["in"], { cwd }).stdout);
    expect(readdirSync(cwd).sort()).toEqual(["in", "out"]);
  });

  test("other options or another input are refused, and the saved work stays", async () => {
    const { cwd, run } = await unfinishedRun();
    await run.kill();
    const saved = read(cwd, JOURNAL);
    writeFileSync(join(cwd, "edited"), input.replace("Bulletin 20.", "Bulletin 99."));
    writeFileSync(join(cwd, "shorter"), input.slice(0, input.indexOf('{"id":"c9"')));
    for (const [args, cause] of [
      [["in", "--words", "9"], "other options"],
      [["edited"], "another input"],
      [["shorter"], "another input"],
    ]) {
      const { status, stderr } = batch([...args, "-o", "out"], { cwd });
      expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
    }
    expect([read(cwd, "out"), read(cwd, JOURNAL)]).toEqual(["earlier", saved]);
  });

  test("of two runs at once, one finishes and the other says why it stopped", async () => {
    const { cwd, run } = await unfinishedRun();
    batch(["in", "-o", "out"], { cwd });
    run.child.stdin.end(input.slice(cut));
    expect(await run.ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Another"),
    });
    expect(read(cwd, "out")).toBe(batch(["in"], { cwd }).stdout);
  });

  test("no file but its own is touched", () => {
    const cwd = folderWith({ in: input, [JOURNAL]: "mine", empty: "" });
    symlinkSync("in", join(cwd, "alias"));
    symlinkSync("empty", join(cwd, "linked.crestline-partial"));
    const names = readdirSync(cwd);
    for (const output of ["in", "alias", "out", "linked"])
      expect(batch(["in", "-o", output], { cwd }).status).toBe(1);
    expect(["in", JOURNAL, "empty"].map((name) => read(cwd, name))).toEqual([input, "mine", ""]);
    expect(readdirSync(cwd)).toEqual(names);
  });

  test("a missing or damaged input leaves the old output", () => {
    const zipped = gzipSync(input);
    const cwd = folderWith({ out: "earlier", cut: zipped.subarray(0, -100) });
    expect(batch(["missing", "-o", "out"], { cwd }).status).toBe(1);
    expect(readdirSync(cwd).sort()).toEqual(["cut", "out"]);
    expect(batch(["cut", "-o", "out"], { cwd }).status).toBe(1);
    expect(read(cwd, "out")).toBe("earlier");
  });

  test("a name that ends in .gz is gzipped", () => {
    const cwd = folderWith({ in: input });
    batch(["in", "-o", "out.gz"], { cwd });
    const text = String(gunzipSync(readFileSync(join(cwd, "out.gz"))));
    expect(text).toBe(batch(["in"], { cwd }).stdout);
  });

  test.each(["", "\n \n"])("an input of %j fails, and leaves the old output", (input) => {
    const cwd = folderWith({ out: "earlier" });
    expect([batch(["-o", "out"], { cwd, input }).status, read(cwd, "out")]).toEqual([1, "earlier"]);
    expect(readdirSync(cwd)).toEqual(["out"]);
  });
});
