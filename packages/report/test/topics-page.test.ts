import { seededRandom } from "@crestline/foundation";
import { extractText } from "unpdf";
import { expect } from "vitest";
import { pile } from "../../summarize/test/pile.ts";
import { browserTest, crossBrowserTest, PHONE, soon, visit } from "./browser.ts";
import { asLines, resultOf, reviews, write } from "./pages.ts";

/** Thirty topics of made-up words. Every three of them have some words in common. */
function manyTopics() {
  const random = seededRandom(2);
  const word = () =>
    Array.from(
      { length: 7 },
      (_, at) => (at % 2 ? "aeiou" : "bdgkp")[Math.floor(5 * random())],
    ).join("");
  const words = (length) => Array.from({ length }, word).join(" ");
  const texts = Array.from({ length: 10 }, () => words(2)).flatMap((shared) =>
    Array.from({ length: 3 }, () => words(4)).flatMap((own) =>
      Array.from({ length: 4 }, () => `The ${shared} is ${own} ${word()}.`),
    ),
  );
  return { input: asLines(texts.map((text) => ({ text, language: "en" }))) };
}

browserTest("shows each topic's title, size, fields and quotes", async () => {
  const args = ["topics", reviews, "--where", "rating<=2"];
  const topics = resultOf([...args, "--unassigned"]);
  const { texts } = await visit(write(args).url);
  expect(await texts(".query")).toEqual(["Only where: rating<=2"]);
  const rest = topics.pop().documentIds;
  expect(await texts(".topic h2")).toEqual([
    ...topics.map(({ title }) => title),
    ...(rest.length > 0 ? ["In no topic"] : []),
  ]);
  for (const [place, { documentIds, share, fields, summary }] of topics.entries()) {
    const [facts] = await texts(`#topic-${place + 1} .facts`);
    expect(facts).toContain(`${documentIds.length} documents (${Math.round(100 * share)}%)`);
    expect(facts).toContain(`mean rating ${Number(fields.rating.mean.toFixed(1))}`);
    expect(await texts(`#topic-${place + 1} .sentence`)).toEqual(summary.text.split("\n"));
  }
});

browserTest("leads from the chart to a topic's rows, of any time or of one week", async () => {
  const [, { documentIds }] = resultOf(["topics", reviews]);
  const { page, texts, click } = await visit(write(["topics", reviews]).url);
  await click("nav tbody tr:nth-child(2) .bar");
  await soon(() => texts("#topic-2 .rows figure")).toHaveLength(documentIds.length);
  const dates = await texts("#topic-2 .rows time");

  await click("#topic-2 .back");
  const column = await page.$("nav tbody tr:nth-child(2) .timeline button");
  const [monday] = /[\d-]{10}/.exec(await column.evaluate(({ title }) => title));
  await column.click();
  const isInWeek = (date) => date >= monday && new Date(date) - new Date(monday) < 7 * 86_400_000;
  await soon(() => texts("#topic-2 .rows time")).toEqual(dates.filter(isInWeek));
  expect(await (await page.$("#topic-2")).isIntersectingViewport()).toBe(true);
});

browserTest("lists the documents that are in no topic", async () => {
  const stray = "Zebras graze beside the quarry at dusk.";
  const { url } = write(["topics"], { input: asLines([...pile, { text: stray }]) });
  const { page, texts, click } = await visit(url, PHONE);
  await click("tfoot .bar");
  await soon(() => texts("#topic-none blockquote")).toContain(stray);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
});

browserTest("never shows one topic beside the source of another", async () => {
  const { page, texts, click } = await visit(write(["topics", reviews]).url);
  expect(await texts(".source")).toEqual([]);
  await click("#topic-1 .sentence");
  expect(await texts("mark")).toEqual((await texts("#topic-1 .sentence")).slice(0, 1));
  await page.$eval("#topic-3", (topic) => topic.scrollIntoView());
  await soon(() => texts(".source")).toEqual([]);

  await click("#topic-1 .sentence");
  await click("#topic-1 .back");
  await soon(() => texts(".source")).toEqual([]);
  await click("#topic-2 details:last-child summary");
  await page.waitForSelector("#topic-2 .graph svg");
});

browserTest("notes only the topics that do not bear on the query", async () => {
  const args = ["topics", reviews, "--query", "battery"];
  const lacking = resultOf(args).map(({ summary }) => summary.text === "");
  expect(new Set(lacking).size).toBe(2);
  const { texts } = await visit(write(args).url);
  expect(await texts("header .notes")).toEqual([]);
  for (const [place, lacks] of lacking.entries())
    expect(await texts(`#topic-${place + 1} .notes`)).toHaveLength(Number(lacks));
});

browserTest("finds the topics of each group", async () => {
  const args = ["topics", reviews, "--group-by", "product"];
  const { texts } = await visit(write(args).url);
  for (const [place, { title, result }] of resultOf(args).entries()) {
    const headings = await texts(`#group-${place + 1} :is(h2, h3)`);
    expect(headings.slice(0, result.length + 1)).toEqual([
      title,
      ...result.map((own) => own.title),
    ]);
  }
});

crossBrowserTest("folds many topics away on a screen, and prints every one", async (browser) => {
  const options = manyTopics();
  // All thirty stand under broader themes. The largest 25 stand in the order of their size.
  for (const [top, toggle] of [
    ["30", ".theme"],
    ["25", ".control button"],
  ]) {
    const { url, data } = write(["topics", "--count", "30", "--top", top], options);
    const { topics } = data.chapters[0].pile;
    expect(topics).toHaveLength(Number(top));
    const { page, texts, click } = await visit(url, { browser });
    const shown = (await texts("nav tbody a")).length;
    expect(shown).toBeLessThan(topics.length);

    const { text } = await extractText(new Uint8Array(await page.pdf()), { mergePages: true });
    const printed = text.replace(/\s+/g, "");
    for (const [place, { title }] of topics.entries())
      expect(printed).toContain(`${place + 1}.${title.replace(/\s+/g, "")}`);
    expect(text).not.toMatch(/more topics|All topics|Copy/);

    await click(toggle);
    expect((await texts("nav tbody a")).length).toBeGreaterThan(shown);
  }
});
