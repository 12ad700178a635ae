import { readFileSync } from "node:fs";
import { CrestlineError, toDocument } from "@crestline/foundation";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Allowance } from "../src/allowance.ts";
import { FORMATS } from "../src/formats/registry.ts";
import { locate } from "../src/index.ts";
import { collect, sample } from "./scratch.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 150);
const stored = (name) => readFileSync(sample(name), "utf8");

const SEEDS = {
  html: stored("article.html"),
  markdown: stored("notes.md"),
  feed: stored("news.rss"),
  email:
    "From: a@example.org\nSubject: Fwd: x\n\nIt is shut.\n\nOn 1 May, Bo wrote:\n> Is it?\nFrom: Bo\nTo: Ann\n\nRegards,\nAnn",
  mbox: "From - Mon Jan  4 10:00:00 2021\nFrom: a@example.org\n\nIt is shut.\n\nFrom - Mon Jan  4 10:00:00 2021\nFrom: b@example.org\n\n>From May.\n",
  subtitles:
    "WEBVTT\n\n1\n00:01.000 --> 00:02.000\n<v Ann>It is\n- shut.\n\n00:02.000 --> 00:03.000\nBO: Until May &amp; June.\n",
  chat: "25/03/2024, 10:02 - Ann: It is shut.\n> Is it?\n```\nx\n```\n25/03/2024, 10:03 - Bo: Yes.\n",
  csv: 'Survey\n\nid;date;text\n1;21/05/2024;"It is ""shut"" for now."\n2;;We waited in the rain.\n',
  json: '{"data":{"items":[{"id":1,"date":"2024-05-01","a":{"body":"It is shut for now."}},"x y",null]}}',
  jsonl:
    '{"text":"It is shut.","date":1714608000}\n{"sentences":["One.","Two."]}\n"Three."\n{"text":"Four.","comments":[{"user":"a","body":"Five.","replies":["x y"]}]}\n',
};

const SYNTAX = [
  ...'\n\r\t"<>&;,|[]{}#*`-:\\',
  "\n\n",
  "<p>",
  "</div>",
  "<table>",
  "<br>",
  "null",
  '"__proto__"',
  "é",
];
const edits = fc.array(
  fc.tuple(fc.nat(), fc.nat(40), fc.oneof(fc.constantFrom("", ...SYNTAX), fc.nat())),
  { maxLength: 8 },
);

/** Each edit replaces a stretch by a piece of syntax, or by a copy of another stretch. */
function mutate(seed, changes) {
  return changes.reduce((text, [place, length, piece]) => {
    const at = place % (text.length + 1);
    const from = piece % (text.length + 1);
    const inserted = typeof piece === "string" ? piece : text.slice(from, from + 30);
    return text.slice(0, at) + inserted + text.slice(at + (length % 2 ? length : 0));
  }, seed);
}

/** Calls the reader itself: `readDocuments` would report a crash as a damaged file. */
async function documentsIn(format, text) {
  async function* chunks() {
    yield Buffer.from(`${format === "email" || format === "mbox" ? "" : "\ufeff"}${text}`);
  }
  try {
    const { read } = await FORMATS[format].load();
    const readings = (
      await collect(read({ path: "a", format, chunks: chunks(), allowance: new Allowance() }))
    ).flat();
    return readings.filter((reading) => "source" in reading);
  } catch (thrown) {
    if (thrown instanceof CrestlineError) return [];
    throw thrown;
  }
}

test.each(Object.keys(SEEDS))("mangled %s gives documents or a clear error", async (format) => {
  expect(await documentsIn(format, SEEDS[format])).not.toEqual([]);
  const property = fc.asyncProperty(edits, async (changes) => {
    const text = mutate(SEEDS[format], changes);
    for (const document of await documentsIn(format, text)) {
      expect(toDocument(document, 0).id).not.toBe("");
      const { line = 1 } = locate(document, document.text.length);
      expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    }
  });
  await fc.assert(property, { numRuns });
});

const MARKS = {
  markdown: [
    " ",
    "\n",
    "\n\n",
    "\n\n# x\n",
    "\n- ",
    "\n> ",
    "  \n",
    " *x* ",
    " `x\ny` ",
    " [x](\ny) ",
    " <b\n> ",
  ],
  html: [
    " ",
    "\n",
    "\r\n",
    "<p>",
    "</p>\n",
    "<br>\n",
    "<li\n>",
    "<!--\n-->",
    " &amp;\n",
    "<div>",
    "</div>",
  ],
};

test.each(Object.keys(MARKS))("every word of %s is cited on its own line", async (format) => {
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...MARKS[format]), { size: "medium" }),
    async (marks) => {
      const text = `w0w${marks.map((mark, i) => `${mark}w${i + 1}w`).join("")}`;
      const [document] = await documentsIn(format, text);
      const lines = text.split("\n");
      for (const { 0: word, index } of document.text.matchAll(/w\d+w/g)) {
        expect(lines[locate(document, index).line - 1]).toContain(word);
      }
    },
  );
  await fc.assert(property, { numRuns });
});
