import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { seededRandom } from "@crestline/foundation";
import { describe, expect, test } from "vitest";
import { crestline, folderWith, root } from "../../cli/test/crestline.ts";
import { eventually } from "../../cli/test/running.ts";
import { pile } from "../../summarize/test/pile.ts";
import { browserTest, PHONE, visit } from "./browser.ts";

const flood = join(root, "examples", "flood");
const asLines = (records) => records.map((record) => JSON.stringify(record)).join("\n");
const pileFolder = () =>
  folderWith(Object.fromEntries(pile.map(({ id, text }) => [`${id}.txt`, text])));
const resultOf = (args) => JSON.parse(crestline([...args, "--json"]).stdout);

function write(args, options) {
  const file = join(folderWith(), "report.html");
  const { status } = crestline([...args, "--format", "html", "-o", file], options);
  const html = readFileSync(file, "utf8");
  const data = JSON.parse(/id="report-data">([^<]*)</.exec(html)[1]);
  return { status, html, data, url: pathToFileURL(file).href };
}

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
    expect(data.notes).toEqual([expect.stringContaining("moscow.txt")]);
    expect(data.sections[0].findings[0].place).toBe(join("a", "notes.txt:1"));
  });

  test("cites the lines of a long document as --cite does", () => {
    const cwd = folderWith({ "long.txt": prose(6000, "\r\n\r\n") });
    const args = ["long.txt", "--sentences", "200", "--method", "peaks"];
    const cited = crestline([...args, "--cite"], { cwd }).stdout.match(/long\.txt:\d+/g);
    const { findings, graph } = write(args, { cwd }).data.sections[0];
    expect(findings.map(({ place }) => place)).toEqual(cited);
    expect(Math.max(...cited.map((place) => Number(place.split(":")[1])))).toBeGreaterThan(6000);
    expect(graph.points.filter(({ number }) => number)).toHaveLength(200);
    expect(graph.points.length).toBeLessThan(2000);
  });

  test.each([
    ["many sentences", prose(9000, " "), /first 5000 of a summary's 9000/],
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
    expect(data.notes.join()).toMatch(note);
  });

  test("names only the documents that matter in a large pile", () => {
    const records = Array.from({ length: 300 }, (_, id) => ({
      id: `wire${id}`,
      text: `The levee broke on Monday night. Desk ${id} filed it.`,
    }));
    const args = ["--sentences", "1", "--pin", "The levee broke on Monday night."];
    const [{ findings, documents }] = write(args, { input: asLines(records) }).data.sections;
    expect(findings).toMatchObject([
      { supporters: 50, mayHaveMore: true, place: "standard input:1" },
    ]);
    expect([findings[0].support.length, documents.length]).toEqual([10, 51]);
  });

  test("says that some input could not be read", () => {
    const { status, data } = write([flood, "missing.txt"]);
    expect([status, data.notes]).toEqual([3, [expect.stringMatching(/could not be read/)]]);
  });
});

describe("the page", () => {
  browserTest("marks each sentence in its source beside its support, offline", async () => {
    const { sentences } = resultOf([flood]);
    const { url } = write([flood]);
    const { page, texts, requests } = await visit(url, { offline: true });
    expect(await texts(".sentence")).toEqual(sentences.map(({ text }) => text));
    expect(sentences.some(({ support }) => support.length > 0)).toBe(true);
    const quoted = ({ documentId, offset, length }) =>
      readFileSync(documentId, "utf8").slice(offset, offset + length);
    for (const [place, sentence] of sentences.entries()) {
      await page.locator(".finding").nth(place).click();
      expect(await texts("mark")).toEqual([sentence.text]);
      const [excerpt] = await texts("blockquote:has(mark)");
      expect(excerpt.length).toBeGreaterThan(sentence.length);
      expect(readFileSync(sentence.documentId, "utf8")).toContain(excerpt.replace(/^… | …$/g, ""));
      expect(await texts(".support blockquote")).toEqual(sentence.support.map(quoted));
    }
    expect(requests).toEqual([url]);
  });

  browserTest("shows shares, scores if asked for, runners-up and the decision graph", async () => {
    const args = [flood, "--rank-documents", "--explain"];
    const { explanation, sentences, stats } = resultOf(args);
    const { page, texts } = await visit(write(args).url);
    for (const { id, share, score } of explanation.documents) {
      const figures = await texts(`tr:has-text("${id.slice(flood.length + 1)}") .figure`);
      expect(Number.parseFloat(figures[0])).toBeCloseTo(100 * share, 0);
      expect(Number.parseFloat(figures[1])).toBeCloseTo(100 * score, 0);
    }
    expect(await texts(".runners-up li")).toHaveLength(explanation.rejected.length);
    await page.locator(".graph .chosen circle").last().hover();
    await page.locator(".graph [aria-label=tip]", { hasText: /Sentence \d/ }).waitFor();
    expect(await texts(".graph .chosen circle")).toHaveLength(sentences.length);
    expect(await texts(".graph .others circle")).toHaveLength(stats.sentences - sentences.length);

    const plain = await visit(write([flood]).url);
    expect([await plain.texts("th"), await plain.texts(".runners-up")]).toEqual([
      ["Document", "Share"],
      [],
    ]);
  });

  browserTest("works by keyboard", async () => {
    const { page, texts } = await visit(write([flood]).url);
    const sentences = await texts(".sentence");
    const markAfter = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return sentences.indexOf((await texts("mark"))[0]);
    };
    expect(await markAfter("Tab", "ArrowDown", "ArrowDown", "ArrowUp")).toBe(1);
    await markAfter("Tab");
    expect(await texts(".source:focus")).toHaveLength(1);
    expect(await markAfter("Tab", "Enter")).toBe(2);
    await page.getByRole("button", { name: "Sentence 1", exact: true }).first().focus();
    expect(await markAfter("Space")).toBe(0);
    expect(await texts(":focus .sentence")).toEqual([sentences[0]]);
  });

  browserTest("fits a phone, where a source opens under its sentence", async () => {
    const { page, texts } = await visit(write([flood, "--rank-documents"]).url, PHONE);
    const second = page.locator(".finding").nth(1);
    await second.click();
    await page.locator(".graph svg").waitFor();
    const [sentence, source] = [
      await second.boundingBox(),
      await page.locator(".source").boundingBox(),
    ];
    expect(source.y - sentence.y - sentence.height).toBeCloseTo(8, 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      PHONE.viewport.width,
    );
    await second.click();
    expect(await texts(".source")).toEqual([]);
  });

  browserTest("follows the dark scheme, and prints on white", async () => {
    const { page } = await visit(write([flood]).url, { colorScheme: "dark" });
    const red = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    expect(await red()).toBeLessThan(40);
    await page.emulateMedia({ media: "print" });
    expect([await red(), await page.locator(".source").isVisible()]).toEqual([255, false]);
  });

  browserTest("shows the summary where no script runs", async () => {
    const { texts } = await visit(write([flood]).url, { javaScriptEnabled: false });
    expect((await texts("noscript p"))[0]).toContain(resultOf([flood]).sentences[0].text);
  });

  browserTest("lists the topics of a mixed pile, and summarizes each for `topics`", async () => {
    const folder = pileFolder();
    const topics = resultOf(["topics", folder]);
    const names = topics.map(({ keywords }) => keywords.join(", "));
    const mixed = await visit(write([folder]).url);
    expect(await mixed.texts(".notes")).toEqual([expect.stringMatching(/unrelated topics/)]);
    expect(await mixed.texts(".part:has(h2:text-is('Topics')) bdi")).toEqual(names);

    const { page, texts } = await visit(write(["topics", folder, "--top", "2"]).url);
    expect(await texts("h1")).toEqual(["3 topics in 14 documents"]);
    expect(await texts(".topic h2")).toEqual(names.slice(0, 2));
    expect(await texts("#topic-2 .sentence")).toEqual(topics[1].summary.text.split("\n"));
    await page.locator("#topic-2 .finding").first().click();
    expect((await texts("figcaption"))[0]).toMatch(/^strike\d\.txt:1$/);
    await page.locator("#topic-2 summary").click();
    await page.locator("#topic-2 .graph svg").waitFor();
    expect(await texts("#topic-2 tbody tr")).toHaveLength(topics[1].documentIds.length);
  });

  browserTest.each([[[]], [["topics"]]])("says so when %j is given no text", async (args) => {
    const { texts } = await visit(write(args).url);
    expect(await texts("header .guide")).toEqual(["The documents hold no text."]);
  });

  browserTest.each([true, false])("keeps text as text (scripts: %s)", async (javaScriptEnabled) => {
    const markup = `</script></noscript><!--<script><img src=x onerror=alert(1)><b>&amp; $& $\``;
    const records = [
      { id: markup, text: `The levee ${markup} broke.` },
      {
        title: `${markup}\u202egnp.exe`,
        text: "The bell \u0007 rang \u001b[31m and \u009b \u202e rang.",
      },
      { title: "الفيضان", text: "فاض النهر يوم الاثنين وغمر ثلاثمائة منزل في البلدة." },
    ];
    const { html, url } = write(
      ["--sentences", "9", "--order", "source", "--query", `levee ${markup}`, "--explain"],
      { input: asLines(records) },
    );
    expect(html).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);
    const { page, texts } = await visit(url, { javaScriptEnabled });
    expect(await texts("img, .sentence *, bdi *, noscript b")).toEqual([]);
    const shown = (await texts(javaScriptEnabled ? "main" : "noscript p")).join();
    expect(shown).toContain(records[0].text);
    expect(shown).toContain("The bell \ufffd rang \ufffd[31m and \ufffd \ufffd rang.");
    if (!javaScriptEnabled) return;
    expect(await texts("td bdi")).toEqual(
      expect.arrayContaining([markup, `${markup}\ufffdgnp.exe`]),
    );
    expect(await texts("q")).toEqual([`levee ${markup}`]);
    expect(await page.locator(".sentence:dir(rtl)").allTextContents()).toEqual([records[2].text]);
  });

  browserTest("may fetch nothing", async () => {
    const { page, faults } = await visit(write([flood]).url);
    expect(
      await page.evaluate(() =>
        fetch("data:,reached").then(
          (reply) => reply.text(),
          () => "refused",
        ),
      ),
    ).toBe("refused");
    await eventually(() => faults.join().includes("connect-src 'none'"));
    await page.close();
    faults.length = 0;
  });
});
