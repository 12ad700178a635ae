import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { distinctWords, SMALL_HEAP } from "./clusters.ts";
import { binary, crestline, folderWith, root } from "./crestline.ts";

const TEXT = "The bridge reopened on Monday.";
const read = (...path) => readFileSync(join(...path), "utf8");

/** Runs a line of bash, in which `crestline` is the built command. */
function shell(line, cwd, env = {}) {
  const script = `crestline() { "${process.execPath}" "${binary}" "$@"; }; ${line}`;
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...env } };
  return spawnSync("bash", ["-c", script], options);
}

test.each([["empty"], ["-"], ["blank.txt"], ["topics empty"], ["rank empty"], ["extract -"]])(
  "`%s` reads no document, so it fails and keeps the old output",
  (args) => {
    const cwd = folderWith({ "empty/.keep": "", "blank.txt": " \n", out: "earlier" });
    const { status, stderr } = crestline([...args.split(" "), "-o", "out"], { cwd });
    expect([status, read(cwd, "out")]).toEqual([1, "earlier"]);
    expect(stderr).toContain("No document was read");
  },
);

test.each([
  "crestline a.txt -o /dev/stdout >> log",
  "crestline a.txt -o /dev/stderr 2>> log",
  "crestline a.txt -o /dev/fd/3 3>> log",
  "crestline batch in.jsonl -o /dev/stdout >> log",
  "{ echo earlier; crestline a.txt -o /dev/stdout; } > log",
])("`%s` adds to the log", (line) => {
  const cwd = folderWith({
    "a.txt": TEXT,
    "in.jsonl": `{"documents":["${TEXT}"]}`,
    log: "earlier\n",
  });
  expect(shell(line, cwd).status).toBe(0);
  expect(read(cwd, "log")).toMatch(/^earlier\n.*The bridge reopened.*\n$/);
});

test.each(["a.txt", "batch in.jsonl"])("`%s` leaves a model's files alone", (args) => {
  const cwd = folderWith({ "a.txt": TEXT, "in.jsonl": `{"documents":["${TEXT}"]}` });
  cpSync(join(root, "models", "coverage"), join(cwd, "mine"), { recursive: true });
  const card = read(cwd, "mine/card.json");
  expect(shell(`crestline ${args} --model mine -o mine/card.json`, cwd).status).toBe(1);
  expect(read(cwd, "mine/card.json")).toBe(card);
});

test("the folder of any kind of model is left alone", () => {
  const cwd = folderWith({ "a.txt": TEXT });
  cpSync(join(root, "models", "questions"), join(cwd, "mine"), { recursive: true });
  const card = read(cwd, "mine/card.json");
  for (const flag of ["--question-model", "--vectors", "--ranker"])
    expect(shell(`crestline a.txt ${flag} mine -o mine/card.json`, cwd).status).toBe(1);
  expect(read(cwd, "mine/card.json")).toBe(card);
});

describe("a path after -o that exists", () => {
  const names =
    "in/a.txt in/b.txt in/c.md in/z.txt x/n.txt y/n.txt z/n.txt mix/a.md mix/b.txt mix/c.md";
  const files = Object.fromEntries(names.split(" ").map((name) => [name, `${name} is here.`]));

  test.each(["in/*.txt", "in/*", "mix/*", "*/n.txt"])("survives if it came from %s", (pattern) => {
    const cwd = folderWith(files);
    const { status, stderr } = shell(`crestline -o ${pattern}`, cwd);
    expect([status, stderr]).toEqual([1, expect.stringContaining("put -o after")]);
    for (const [name, text] of Object.entries(files)) expect(read(cwd, name)).toBe(text);
  });

  test.each([
    "-o in/z.txt in/a.txt in/b.txt",
    "-o x/n.txt y/n.txt",
    "-o in/c.md in/z.txt",
    "in/b.txt -o in/a.txt",
  ])("is replaced by `%s`", (args) => {
    expect(crestline(args.split(" "), { cwd: folderWith(files) }).status).toBe(0);
  });
});

describe("with a small heap", () => {
  test.each(["crestline big.txt", "cat big.txt | crestline"])("`%s` fails in one line", (line) => {
    const cwd = folderWith({ "big.txt": distinctWords, out: "earlier" });
    const { status, stderr } = shell(`${line} -o out`, cwd, SMALL_HEAP);
    expect([status, read(cwd, "out")]).toEqual([1, "earlier"]);
    expect(stderr).toMatch(/^crestline: [^\n]*max-old-space-size[^\n]*\n$/);
  });

  test.each(["gzip -c a.txt | crestline", "crestline <(cat a.txt)", "crestline /dev/fd/3 3<a.txt"])(
    "`%s` runs supervised, to the same result",
    (line) => {
      const { status, stdout, stderr } = shell(line, folderWith({ "a.txt": TEXT }), SMALL_HEAP);
      expect([status, stdout, stderr]).toEqual([0, `${TEXT}\n`, ""]);
    },
  );
});

test("plain text is not written under the name of a format that it is not", () => {
  const cwd = folderWith({ "a.txt": TEXT, "out.docx": "earlier" });
  const { status, stderr } = crestline(["a.txt", "-o", "out.docx"], { cwd });
  expect([status, read(cwd, "out.docx")]).toEqual([2, "earlier"]);
  expect(stderr).toContain("The formats are text, markdown");
});
