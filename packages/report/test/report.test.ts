import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@crestline/foundation";
import { describe, expect, test } from "vitest";
import { crestline, folderWith } from "../../cli/test/crestline.ts";
import { periodsOf } from "../src/compile/periods.ts";
import { withoutCommands } from "../src/page/wording.ts";
import { asLines, flood, reviews, write } from "./pages.ts";

/** Sentences of made-up words, no two alike. */
function prose(count, separator, end = ".") {
  const random = seededRandom(1);
  const word = () => Math.floor(46_656 + random() * 4000).toString(36);
  const sentence = () => `The ${Array.from({ length: 12 }, word).join(" ")}${end}`;
  return Array.from({ length: count }, sentence).join(separator);
}

describe("the file", () => {
  test("is the same on every run, and holds the licences of its code", () => {
    const { html } = write([flood]);
    expect(crestline([flood, "--format", "html"]).stdout).toBe(html);
    for (const name of ["@observablehq/plot", "d3-scale", "internmap"])
      expect(html).toContain(`${name}\n\nCopyright`);
  });

  test("holds no folder above the documents, no metadata and no distant text", () => {
    const pinned = "The levee broke on Monday night.";
    const folder = folderWith({
      "secret-client-of-the-analyst/a/notes.txt": `${pinned} ${"It rained on and on. ".repeat(60)}Zebras graze elsewhere.`,
      "secret-client-of-the-analyst/b/rows.jsonl": asLines([
        { text: pinned, salary: "confidential" },
      ]),
      "secret-client-of-the-analyst/b/moscow.txt":
        "Река прорвала дамбу в понедельник и затопила триста домов в городе.",
    });
    const { html, data } = write([folder, "--pin", pinned, "--sentences", "1", "--rank-documents"]);
    expect(html).not.toMatch(/secret-|confidential|Zebras/);
    expect(data.chapters[0].summary.notes).toEqual([expect.stringContaining("moscow.txt")]);
    expect(data.chapters[0].summary.findings[0].place).toBe(join("a", "notes.txt:1"));
  });

  test("cites the lines of a long document as --cite does", () => {
    const cwd = folderWith({ "long.txt": prose(6000, "\r\n\r\n") });
    const args = ["long.txt", "--sentences", "200", "--method", "peaks"];
    const cited = crestline([...args, "--cite"], { cwd }).stdout.match(/long\.txt:\d+/g);
    const { findings, graph } = write(args, { cwd }).data.chapters[0].summary;
    expect(findings.map(({ place }) => place)).toEqual(cited);
    expect(Math.max(...cited.map((place) => Number(place.split(":")[1])))).toBeGreaterThan(6000);
    expect(graph.points.filter(({ number }) => number)).toHaveLength(200);
    expect(graph.points.length).toBeLessThan(2000);
  });

  test.each([
    ["many sentences", prose(9000, " "), /first 5000 of 9000/],
    [
      "text that grows when it is escaped",
      prose(1200, " ", ` ${"<".repeat(700)}.`),
      /Only the first/,
    ],
  ])("stays under 5 MB with %s, and says what it leaves out", (_, input, note) => {
    const { html, data } = write(
      ["--method", "lead", "--sentences", "9000", "--input-format", "text"],
      { input },
    );
    expect(Buffer.byteLength(html)).toBeLessThan(5_000_000);
    expect(data.chapters[0].summary.notes.join()).toMatch(note);
  });

  test("names only the documents that matter in a large pile", () => {
    const records = Array.from({ length: 300 }, (_, id) => ({
      id: `wire${id}`,
      text: `The levee broke on Monday night. Desk ${id} filed it.`,
    }));
    const args = ["--sentences", "1", "--pin", "The levee broke on Monday night."];
    const { findings, documents } = write(args, { input: asLines(records) }).data.chapters[0]
      .summary;
    expect(findings).toMatchObject([
      { supporters: 50, mayHaveMore: true, place: "standard input:1" },
    ]);
    expect([findings[0].support.length, documents.length]).toEqual([10, 51]);
  });

  test("says that some input could not be read", () => {
    const { status, data } = write([flood, "missing.txt"]);
    expect([status, data.notes]).toEqual([3, [expect.stringMatching(/could not be read/)]]);
  });

  test("lists a sample of very many rows, and counts them all", () => {
    const [header, ...rows] = readFileSync(reviews, "utf8").trimEnd().split("\n");
    const input = [header, ...Array(300).fill(rows).flat()].join("\n");
    const { html, data } = write(["topics", "--input-format", "tsv"], { input });
    const { topics, unassigned } = data.chapters[0].pile;
    const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
    expect(sum([...topics, unassigned].map(({ count }) => count))).toBe(300 * rows.length);
    expect(sum(topics[0].timeline)).toBe(topics[0].count);
    expect(topics[0].rows.length).toBeLessThan(topics[0].count);
    expect(Buffer.byteLength(html)).toBeLessThan(5_000_000);
  });

  test("joins the lines of Chinese without a space, and those of Korean with one", () => {
    const cwd = folderWith({
      "zh.txt": "河水在星期一冲破了堤坝，淹没\n了三百户人家。救援队连夜转移\r\n了九百名居民。",
      "ko.txt": "강물이 월요일에 제방을 넘어\n삼백 가구가 침수되었다.",
    });
    const { findings } = write([".", "--sentences", "3", "--order", "source"], { cwd }).data
      .chapters[0].summary;
    expect(findings.slice(0, 2)).toMatchObject([
      { text: "강물이 월요일에 제방을 넘어 삼백 가구가 침수되었다." },
      { text: "河水在星期一冲破了堤坝，淹没了三百户人家。", after: "救援队连夜转移了九百名居民。" },
    ]);
  });
});

test.each([
  [["2024-02-28", "2024-03-01"], 3, "2024-02-28", "2024-03-01"],
  [["2024-01-07", "2024-03-04"], 10, "week of 2024-01-01", "week of 2024-03-04"],
  [["2023-12-31", "2025-01-01"], 14, "2023-12", "2025-01"],
  [["2020-04-01", "2024-03-31"], 16, "2020 Q2", "2024 Q1"],
  [["1999-12-31", "2024-01-01"], 26, "1999", "2024"],
  [["1914-07-28", "2024-01-01"], 12, "1910s", "2020s"],
])("the periods of %j", (dates, count, first, last) => {
  const { names, ofDocument } = periodsOf(dates.map((date) => ({ id: "", text: "", date })));
  expect([names.length, names[0], names.at(-1)]).toEqual([count, first, last]);
  expect(ofDocument).toEqual([0, count - 1]);
});

test.each([
  ["It is too large. Send less, or raise --max-body.", "It is too large."],
  [
    "It is in Thai. Train one with `crestline train`. It ranks last.",
    "It is in Thai. It ranks last.",
  ],
  [
    "Cannot read a --b.txt: It is encrypted. Save a copy.",
    "Cannot read a --b.txt: It is encrypted. Save a copy.",
  ],
])("a page words %j without commands", (message, expected) => {
  expect(withoutCommands(message)).toBe(expected);
});
