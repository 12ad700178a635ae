import { readFileSync } from "node:fs";
import { CrestlineError } from "@crestline/foundation";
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
  csv: 'Survey\n\nid;date;text\n1;21/05/2024;"It is ""shut"" for now."\n2;;We waited in the rain.\n',
  json: '{"data":{"items":[{"id":1,"date":"2024-05-01","a":{"body":"It is shut for now."}},"x y",null]}}',
  jsonl: '{"text":"It is shut.","date":1714608000}\n{"sentences":["One.","Two."]}\n"Three."\n',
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
    yield Buffer.from(`${format === "email" ? "" : "\ufeff"}${text}`);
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
      expect(document.id).not.toBe("");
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
