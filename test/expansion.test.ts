import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { root } from "./project.ts";
import { folderWith } from "./scratch.ts";

const MB = 2 ** 20;

/** Gzip members may follow one another, so a large content costs little to make. */
function gzipped(start, piece, megabytes, end = "") {
  const member = gzipSync(piece.repeat(Math.ceil(MB / piece.length)));
  return Buffer.concat([gzipSync(start), ...Array(megabytes).fill(member), gzipSync(end)]);
}

function crestline(args, files, heap = 256) {
  const command = [`--max-old-space-size=${heap}`, join(root, "dist/cli.mjs"), ...args];
  return spawnSync(process.execPath, command, { cwd: folderWith(files), encoding: "utf8" });
}

const SENTENCE = "The berth is closed for repairs.";

test.each([
  ["strings.json.gz", "[", '"a b",', '"a b"]'],
  ["numbers.json.gz", '{"text":"Hello.","x":[', "1,", "1]}"],
  ["numbers.jsonl.gz", '{"text":"Hello."}\n', "1\n"],
  ["replies.json.gz", '{"body":"Hello.","comments":[', '"a b",', '"a b"]}'],
  ["stops.txt.gz", "", "a. "],
  ["objects.json.gz", "[", "{},", "{}]"],
  ["rows.csv.gz", "text\n", `${SENTENCE}\n`],
  ["cells.csv.gz", "id,text\n", `1,${SENTENCE}${",".repeat(5000)}\n`],
  ["blank.csv.gz", `text\n${SENTENCE}`, "\n"],
  ["blank.jsonl.gz", "", "\n"],
  ["blank.md.gz", "Hello.", "\n"],
  ["blank.txt.gz", "Hello.", "\r"],
  ["blank.eml.gz", "From: ann@example.org\n", "\n"],
])("%s is refused under a cap on memory, and gives no document", (name, start, piece, end) => {
  for (const megabytes of piece.length > 10 && piece.length < 100 ? [400] : [24, 400]) {
    const files = { [name]: gzipped(start, piece, megabytes, end), "a.txt": SENTENCE };
    expect(crestline(["extract", name, "a.txt"], files, 512)).toMatchObject({
      status: 3,
      stdout: `==> a.txt <==\n${SENTENCE}\n`,
      stderr: expect.stringMatching(/the limit of \d+/),
    });
  }
});

test("a line that the heap cannot hold costs a batch that line alone", () => {
  const line = `${JSON.stringify({ documents: [SENTENCE] })}\n`;
  const files = { "in.gz": gzipped(`${line}{"documents":["`, "word ", 114, `"]}\n${line}`) };
  const { status, stdout } = crestline(["batch", "in.gz", "--threads", "1"], files);
  expect(stdout.trim().split("\n")).toEqual([
    expect.stringContaining(SENTENCE),
    expect.stringMatching(/larger than the limit of 32 MB/),
    expect.stringContaining(SENTENCE),
  ]);
  expect(status).toBe(3);
});

test("more documents than the heap holds end in an error that names it", () => {
  const files = { "a.csv": `text\n${`${SENTENCE}\n`.repeat(1_000_000)}` };
  expect(crestline(["a.csv"], files, 96)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("limit of 96 MB of memory"),
  });
});

test("an ordinary corpus streams past the base of every bound, in little memory", () => {
  const rows = Array.from({ length: 10_000 }, (_, i) => `Berth ${i ** 2} is shut. ${SENTENCE}\n`);
  const member = gzipSync(rows.join(""));
  const files = { "a.csv.gz": Buffer.concat([gzipSync("text\n"), ...Array(130).fill(member)]) };
  const result = crestline(["extract", "a.csv.gz", "-o", "/dev/null"], files, 96);
  expect(result).toMatchObject({ status: 0, stderr: "" });
});
