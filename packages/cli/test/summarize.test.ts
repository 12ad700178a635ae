import { execSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { binary, crestline, folderWith, root } from "./crestline.ts";

test("summarizes a folder natively, and --json points back into the files", () => {
  const { status, stdout, stderr } = crestline(["examples/flood", "--words", "60", "--json"]);
  expect([status, stderr]).toEqual([0, ""]);
  const summary = JSON.parse(stdout);
  expect(summary.stats).toMatchObject({ documents: 5, backend: "native" });
  expect(summary.text).toContain("Millbrook");
  for (const { text, documentId, offset, length } of summary.sentences) {
    expect(readFileSync(join(root, documentId), "utf8").slice(offset, offset + length)).toBe(text);
  }
  expect(crestline(["examples/flood", "--words", "60"]).stdout).toBe(`${summary.text}\n`);
});

test("reads standard input, with or without a dash", () => {
  const input = "The bridge reopened on Monday.";
  expect(crestline(["-"], { input }).stdout).toBe(`${input}\n`);
  expect(crestline([], { input }).stdout).toBe(`${input}\n`);
});

test("empty input is an empty summary, and says so", () => {
  expect(crestline(["-"])).toEqual({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("no text"),
  });
});

test("a missing file fails alone, and is a partial result among others", () => {
  expect(crestline(["absent.txt"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("absent.txt"),
  });
  expect(crestline(["absent.txt", "examples/flood"])).toMatchObject({
    status: 3,
    stdout: expect.stringContaining("Millbrook"),
  });
});

test.each([
  [["--wrods", "5"], /Did you mean --words/],
  [["--words", "many"], /whole number/],
  [["--words", "5", "--sentences", "2"], /several budgets/],
  [["--method", "magic"], /one of/],
  [["--json", "--format", "html"], /cannot be used with/],
])("%j is wrong usage", (flags, message) => {
  expect(crestline(["examples/flood", ...flags])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test.each([
  ["topic", "topics"],
  ["--json rank", "rank"],
  ["server", "serve"],
])("`%s` is taken for a command, unless a file has that name", (typed, meant) => {
  const args = typed.split(" ");
  const { status, stderr } = crestline(args, { cwd: folderWith() });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`\`crestline ${meant}\``)]);
  expect(crestline(args, { cwd: folderWith({ [args.at(-1)]: "It rained." }) }).status).toBe(0);
});

test("a file of many bad records has its first ten named, and the rest counted", () => {
  const cwd = folderWith({ "a.jsonl": `{"text":"It rained."}\n${"{\n".repeat(500)}` });
  const { status, stderr } = crestline(["a.jsonl", "absent"], { cwd });
  expect([status, stderr.match(/Cannot read a\.jsonl/g).length]).toEqual([3, 10]);
  expect(stderr).toContain("Cannot read absent");
  expect(stderr).toContain("500 records of a.jsonl");
});

test("citations name the line, even when two records share an id", () => {
  const cwd = folderWith({
    "a.txt": "\n\nThe bridge reopened on Monday.",
    "b.jsonl": '{"id":1,"text":"Owls hunt at dusk."}\n{"id":1,"text":"Copper conducts heat well."}',
  });
  const { stdout } = crestline(["a.txt", "b.jsonl", "--cite", "--order", "source"], { cwd });
  expect(stdout).toBe(
    "The bridge reopened on Monday. [a.txt:3]\nOwls hunt at dusk. [b.jsonl:1]\nCopper conducts heat well. [b.jsonl:2]\n",
  );
});

test("citations name the speaker or the section of plain text", () => {
  const cwd = folderWith({
    "a.txt": "[09:01] Ann: Good morning.\n[09:02] Bo: We agreed to close the bridge in May.",
    "b.txt": "== Owls ==\nBarn owls hunt at dusk.",
  });
  expect(crestline([".", "--cite", "--order", "source"], { cwd }).stdout).toBe(
    '[Bo] We agreed to close the bridge in May. [a.txt:2, Bo at 09:02]\nBarn owls hunt at dusk. [b.txt:2, section "Owls"]\n',
  );
});

test("citations count the sources that agree, and set disagreements side by side", () => {
  const records = [
    ["2024-03-01", "The storm damaged 30 homes in the province. The bridge is safe for lorries."],
    ["2024-03-01", "In the province, 30 houses were damaged by the storm."],
    [
      "2024-02-28",
      "The storm damaged 12 homes in the province. The bridge is not safe for lorries.",
    ],
  ].map(([date, text]) => JSON.stringify({ date, text }));
  const cwd = folderWith({ "a.jsonl": records.join("\n") });
  const args = ["a.jsonl", "--method", "lead", "--sentences", "2", "--order", "source"];
  const disputes = [
    "Sentence 1: 30 (a.jsonl:1, 2024-03-01) vs. 12 (a.jsonl:3, 2024-02-28)",
    'Sentence 2 (a.jsonl:1, 2024-03-01) vs. "The bridge is not safe for lorries." (a.jsonl:3, 2024-02-28)',
  ];
  expect(crestline([...args, "--cite"], { cwd }).stdout.split("\n")).toEqual([
    "The storm damaged 30 homes in the province. [a.jsonl:1; 2 sources agree; 1 source disagrees]",
    "The bridge is safe for lorries. [a.jsonl:1; 1 source disagrees]",
    "",
    "Sources disagree:",
    ...disputes.map((line) => `  ${line}`),
    "",
  ]);
  const markdown = crestline([...args, "--format", "markdown"], { cwd }).stdout;
  expect(markdown).toContain(`## Sources disagree\n\n- ${disputes.join("\n- ")}\n`);
  expect(markdown).toContain("[^1]: a.jsonl:1; 2 sources agree; 1 source disagrees\n");
});

test("markup in a document stays text in Markdown", () => {
  const cwd = folderWith({ "a_b.txt": "The <b>pump</b> is *not* at [home](x)." });
  expect(crestline(["a_b.txt", "--format", "markdown"], { cwd }).stdout).toBe(
    "The \\<b\\>pump\\</b\\> is \\*not\\* at \\[home\\](x).[^1]\n\n[^1]: a\\_b.txt:1\n",
  );
});

test("control characters never reach the terminal, yet JSON keeps them", () => {
  const text = "The pump \x1b[2J failed \x9b on Monday.";
  const cwd = folderWith({ "a\x1b.jsonl": JSON.stringify({ sentences: [text] }) });
  for (const args of [
    ["."],
    [".", "--cite", "--explain"],
    [".", "--json"],
    [".", "--format", "markdown"],
    ["extract", "."],
    ["\x1b[2J"],
  ]) {
    const { stdout, stderr } = crestline(args, { cwd });
    expect((stdout + stderr).replaceAll("\n", "")).toMatch(/^\P{Cc}+$/u);
  }
  expect(JSON.parse(crestline([".", "--json"], { cwd }).stdout).text).toBe(text);
});

test("--output writes a file, but never over an input", () => {
  const text = "The bridge reopened on Monday.";
  const cwd = folderWith({ "in/a.txt": text });
  expect(crestline(["in", "-o", "out.txt"], { cwd })).toEqual({
    status: 0,
    stdout: "",
    stderr: "",
  });
  expect(readFileSync(join(cwd, "out.txt"), "utf8")).toBe(`${text}\n`);
  expect(crestline(["in", "-o", "in/a.txt"], { cwd }).status).toBe(1);
  expect(readFileSync(join(cwd, "in/a.txt"), "utf8")).toBe(text);
});

test.each([
  [[], "out.HTML", "html"],
  [[], "out.md", "markdown"],
  [["rank"], "out.json", "json"],
  [["topics"], "out.md", "markdown"],
  [["rank"], "out.md", "text"],
  [["--format", "text"], "out.json", "text"],
])("%j -o %s is written as %s", (args, name, format) => {
  const output = join(folderWith(), name);
  crestline([...args, "examples/flood", "-o", output]);
  const { stdout } = crestline([...args, "examples/flood", "--format", format]);
  expect([stdout === "", readFileSync(output, "utf8")]).toEqual([false, stdout]);
});

test.runIf(existsSync("/dev/full"))("a full disk behind standard output is one line", () => {
  const line = `"${process.execPath}" "${binary}" examples/flood > /dev/full`;
  const { status, stderr } = spawnSync(line, { cwd: root, shell: true, encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^crestline: .*no space left.*\n$/)]);
});

test("a closed pipe ends the command quietly", () => {
  const cwd = folderWith({ "a.txt": "The bridge reopened.\n".repeat(50_000) });
  const pipeline = `("${process.execPath}" "${binary}" extract a.txt | head -n 1) 2>&1`;
  expect(execSync(pipeline, { cwd, encoding: "utf8" })).toBe("==> a.txt <==\n");
});

test("bench finds both paths identical", () => {
  const { status, stdout } = crestline(["bench", "--generate", "300", "--json"]);
  const { sentences, comparisons } = JSON.parse(stdout);
  expect([status, sentences]).toEqual([0, 300]);
  expect(new Set(comparisons.map(({ identical }) => identical))).toEqual(new Set([true]));
});

test("the words summarize and help are taken as they are meant", () => {
  expect(crestline(["summarize", "examples/flood"])).toEqual(crestline(["examples/flood"]));
  expect(crestline(["help"])).toEqual(crestline(["--help"]));
  expect(crestline(["help", "rank"])).toEqual(crestline(["rank", "--help"]));
});

test.each([
  [["--ranker", "papers"], "--rank-documents"],
  [["--rank-weight", "2"], "--rank-documents"],
  [["--model", "mine", "--method", "lead"], "method lead"],
])("%j is said to do nothing", (flags, hint) => {
  const { status, stderr } = crestline(["examples/flood", ...flags]);
  expect([status, stderr]).toEqual([0, expect.stringContaining(hint)]);
});
