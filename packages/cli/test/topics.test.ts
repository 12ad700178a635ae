import { topics } from "@crestline/summarize";
import { describe, expect, test } from "vitest";
import { pile } from "../../summarize/test/pile.ts";
import { crestline, folderWith } from "./crestline.ts";

const input = pile.map((document) => JSON.stringify(document)).join("\n");
const run = (...args) =>
  crestline([...args, "pile.jsonl"], { cwd: folderWith({ "pile.jsonl": input }) });

test("--json prints the library's result", async () => {
  const { status, stdout } = run("topics", "--json", "--words", "30");
  expect([status, JSON.parse(stdout)]).toEqual([0, await topics(pile, { words: 30 })]);
});

test("prints the largest topics with their titles, sizes, keywords and cited summaries", () => {
  const { stdout, stderr } = run("topics", "--top", "2", "--sentences", "1", "--cite");
  expect(stdout.split("\n\n")).toEqual([
    "3 topics in 14 documents",
    expect.stringMatching(
      /^1\. .*ferry.*\n {3}5 documents \(36%\)\n {3}Keywords: .*Port Ellen.*\n {3}- .+ \[pile.jsonl.+\]$/,
    ),
    expect.stringMatching(/^2\. .*\n {3}4 documents \(29%\)\n/),
    expect.stringMatching(
      /^In 1 smaller topic: 3 documents \(21%\)\.\nIn no topic: 2 documents \(14%\): pile.jsonl/,
    ),
  ]);
  expect(stderr).toBe("crestline: 3 topics in 14 documents; 2 in no topic.\n");
});

describe("hostile rows", () => {
  const texts = [
    "=HYPERLINK(A1) The battery dies <b>fast</b>.",
    " +1 the battery dies [fast](x) | too",
    '-2;=1+1 "battery" dies\n@fast',
    "＠ The battery dies fast \u001b[31m",
    "Lovely green colour",
  ];
  const records = texts.map((text, i) => JSON.stringify({ id: `=${i}`, text, "=stars": -i }));
  const print = (format, ...flags) =>
    crestline(["topics", "rows.jsonl", "--format", format, ...flags], {
      cwd: folderWith({ "rows.jsonl": records.join("\n") }),
    }).stdout;

  test("CSV has a row for each document, and no formula", () => {
    const csv = print("csv");
    const rows = csv.trimEnd().split("\n");
    expect(rows[0]).toBe("id,topic,topic_title,group,related_topics,date,text,'=stars");
    expect(rows[3]).toMatch(/^'=2,1,.*,"'-2;'=1\+1 ""battery"" dies @fast",-2$/);
    expect(rows.slice(5)).toEqual(["'=4,,,,,,Lovely green colour,-4"]);
    expect(csv).not.toMatch(/(?:^|[,;])[ "]*(?:[=+@＠]|-(?!\d+$))/m);
  });

  test("CSV by group is still one table", () => {
    const [header, ...rows] = print("csv", "--group-by", "id").trimEnd().split("\n");
    expect(header).toMatch(/^group_by,id,topic,/);
    expect(rows.map((row) => row.split(",")[0])).toEqual(texts.map((_, i) => `'=${i}`));
  });

  test("the briefing has a headline for each topic, and no markup of theirs", () => {
    const markdown = print("markdown");
    expect(markdown).toMatch(/^# 1 topic in 5 documents\n.*\n## 1\\. [^\n]*battery/s);
    expect(markdown).toContain("mean =stars -1.5");
    expect(markdown).not.toMatch(/(?<!\\)[<[]/);
  });
});

test("says so when there is no topic", () => {
  const { status, stdout, stderr } = crestline(["topics"], { input: "Owls hunt at dusk." });
  expect([status, stdout]).toEqual([0, ""]);
  expect(stderr).toContain("No two documents share a topic");
});

test("the main job points to it", () => {
  expect(run().stderr).toMatch(/unrelated topics.*`crestline topics`/);
});
