import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { topics } from "../src/index.ts";

const reviews = readFileSync(new URL("../../../examples/reviews.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => {
    const [, rating, product, text] = line.split("\t");
    return { id: text, text, metadata: { rating: Number(rating), product } };
  });
const complaints = reviews.filter(({ metadata }) => metadata.rating <= 2);
const THEMES = [/batter/i, /Bluetooth|pair|connect/i, /parcel|deliver|package/i, /support|refund/i];

describe("themes of reviews", async () => {
  const found = await topics(complaints);

  test("are the four complaints, each titled by one of its own sentences", () => {
    expect(found.map(({ documentIds }) => documentIds.length)).toEqual([12, 9, 6, 5]);
    for (const [place, { title, documentIds, share }] of found.entries()) {
      for (const text of [title, ...documentIds]) expect(text).toMatch(THEMES[place]);
      expect(documentIds.join("\n")).toContain(title);
      expect(share).toBe(documentIds.length / complaints.length);
    }
  });

  test("quote the complaint, and never the scene around it", () => {
    for (const [place, { summary }] of found.entries()) {
      expect(summary.sentences.length).toBeGreaterThan(1);
      for (const { text } of summary.sentences) expect(text).toMatch(THEMES[place]);
    }
  });

  test("count a review of two points once, and list it under the other", () => {
    const { id } = complaints.find(({ text }) => THEMES[0].test(text) && THEMES[1].test(text));
    expect(found[0].documentIds).toContain(id);
    expect(found.map(({ relatedIds }) => relatedIds)).toEqual([[], [id], [], []]);
  });

  test("describe their fields", () => {
    const values = [
      { value: "Madeup Buds", count: 10 },
      { value: "Madeup Boom", count: 2 },
    ];
    expect(found[0].fields).toEqual({
      rating: { mean: 19 / 12, count: 12 },
      product: { values, count: 12 },
    });
  });

  test("take numbers written as text, and pass over blanks", async () => {
    const scores = ["4", "2.5", "", null, "n/a", "1", "3", "2", "5"];
    const documents = found[1].documentIds.map((text, i) => ({
      text,
      metadata: { score: scores[i], tags: ["a", `b${i % 2}`], nested: { deep: 1 } },
    }));
    const [{ fields }] = await topics(documents, { count: 1 });
    expect(fields).toMatchObject({ score: { mean: 17.5 / 6, count: 6 }, tags: { count: 9 } });
    expect(Object.keys(fields)).toEqual(["score", "tags"]);
  });

  test("end with the documents in none, if asked", async () => {
    const listed = await topics(complaints, { unassigned: true, top: 1 });
    expect(listed).toMatchObject([
      found[0],
      { unassigned: true, title: "", documentIds: ["The green is much darker than in the photo."] },
    ]);
    expect(await topics([], { unassigned: true })).toMatchObject([{ documentIds: [], share: 0 }]);
  });
});

test.each([1, 2, 3, 6, 9])("`count` gives %i topics", async (count) => {
  expect(await topics(reviews, { count })).toHaveLength(count);
});

test("a short answer that many give in the same words is a theme", async () => {
  const answers = ["Too expensive", "too expensive.", "Too expensive!", ...complaints];
  expect((await topics(answers)).at(-1)).toMatchObject({
    title: "Too expensive",
    documentIds: ["0", "1", "2"],
  });
});

test("a `count` beyond what the rows allow gives finer topics, and keeps the rows in them", async () => {
  const found = await topics(reviews, { count: 999 });
  expect(found.length).toBeGreaterThan((await topics(reviews)).length);
  expect(found.reduce((sum, { share }) => sum + share, 0)).toBeGreaterThan(0.9);
});

test("a theme is titled by the answer that most of it gives", async () => {
  const others = ["Price", "Costs too much", "The price is high", "Slow delivery", "Late delivery"];
  const [{ title }] = await topics([...others, ...Array(40).fill("Too expensive")]);
  expect(title).toBe("Too expensive");
});

test("a row that is given twice is counted twice in one theme", async () => {
  const found = await topics([...complaints, ...complaints].map(({ text }) => text));
  expect(found.map(({ documentIds }) => documentIds.length).slice(0, 4)).toEqual([24, 18, 12, 10]);
});

test("HTML entities and links make no theme and no keyword", async () => {
  const marked = complaints.map(({ text }, i) =>
    i % 3 ? text : `${text} Sad &amp; cross &amp; done https://example.com/${i}`,
  );
  const keywords = (await topics(marked)).flatMap((topic) => topic.keywords);
  expect(keywords).toContain("battery");
  expect(keywords.join(" ")).not.toMatch(/\b(?:amp|https|com)\b/);
});

test("a language without word vectors goes by words", async () => {
  const found = await topics([
    "Der Akku ist nach einer Stunde leer.",
    "Die Lieferung kam zwei Wochen zu spät.",
    "Leider hält der Akku nur eine Stunde.",
    "Die Lieferung war viel zu spät, und das Paket war nass.",
    "Der Akku lädt nicht mehr und ist immer leer.",
    "Das Paket kam zu spät an.",
  ]);
  expect(found.map(({ documentIds }) => documentIds.join(""))).toEqual(["024", "135"]);
});
