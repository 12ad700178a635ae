import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { crestline, folderWith } from "../../cli/test/crestline.ts";
import { pile } from "../../summarize/test/pile.ts";
import { browserTest, crossBrowserTest, PHONE, soon, visit } from "./browser.ts";
import { asLines, flood, resultOf, write } from "./pages.ts";

const NO_SCRIPT = { prepare: (page) => page.setJavaScriptEnabled(false) };

/** What the clipboard holds, as a person finds out. */
async function pasted(page) {
  await page.evaluate(() => {
    const box = document.body.appendChild(document.createElement("textarea"));
    Object.assign(box.style, { position: "fixed", top: 0 });
    box.focus();
  });
  await shortcut(page, "v", "Paste");
  return page.$eval("textarea", (box) => {
    box.remove();
    return box.value;
  });
}

async function shortcut(page, key, command) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key, { commands: [command] });
  await page.keyboard.up("Control");
}

browserTest("marks each sentence in its source beside its support, offline", async () => {
  const echo = folderWith({ "echo.txt": "Nobody was killed, the county sheriff said." });
  const args = [flood, echo, "--pin", "Nobody was killed, the county sheriff said."];
  const { sentences } = resultOf(args);
  const { url } = write(args);
  const { page, texts, requests } = await visit(url);
  expect(await texts(".sentence")).toEqual(sentences.map(({ text }) => text));
  expect(sentences.some(({ support }) => support.length > 0)).toBe(true);
  const quoted = ({ documentId, offset, length }) =>
    readFileSync(documentId, "utf8").slice(offset, offset + length);
  for (const [place, sentence] of sentences.entries()) {
    await (await page.$$(".sentence"))[place].click();
    expect(await texts("mark")).toEqual([sentence.text]);
    const [excerpt] = await texts("blockquote:has(mark)");
    expect(excerpt.length).toBeGreaterThan(sentence.length);
    expect(readFileSync(sentence.documentId, "utf8")).toContain(excerpt.replace(/^… | …$/g, ""));
    expect(await texts(".support blockquote")).toEqual(sentence.support.map(quoted));
  }
  expect(requests).toEqual([url]);
});

crossBrowserTest("copies the sentences and citations, and not the source", async (browser) => {
  const cited = crestline(["--cite", "."], { cwd: flood }).stdout;
  const { page, texts, click } = await visit(write([flood]).url, { browser });
  const lines = await texts(".finding p");
  expect(await texts("mark")).toHaveLength(1);

  const [first, last] = [await page.$(".sentence"), (await page.$$(".finding .aside")).at(-1)];
  const [from, to] = [await first.boundingBox(), await last.boundingBox()];
  await page.mouse.move(from.x + 1, from.y + 10);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width - 1, to.y + 10, { steps: 3 });
  await page.mouse.up();
  await shortcut(page, "c", "Copy");
  expect((await pasted(page)).trim().split(/\s*\n\s*/)).toEqual(lines);

  await click(".copy");
  expect(await pasted(page)).toBe(`Summary of 5 documents\n${cited}`);
  await click(".source .action");
  expect(await texts(".source")).toEqual([]);
});

crossBrowserTest("writes Arabic from the right, and its citation readably", async (browser) => {
  const cwd = folderWith({
    "تقرير 1.txt": "CNN قالت إن النهر فاض يوم الاثنين وغمر ثلاثمائة منزل في البلدة.",
  });
  const { page } = await visit(write(["."], { cwd }).url, { browser });
  const leftToRight = (selector, parts) =>
    page.$eval(
      selector,
      ({ firstChild: text }, parts) => {
        const leftOf = (part) => {
          const range = new Range();
          range.setStart(text, text.data.indexOf(part));
          range.setEnd(text, text.data.indexOf(part) + part.length);
          return range.getBoundingClientRect().left;
        };
        return parts.toSorted((a, b) => leftOf(a) - leftOf(b));
      },
      parts,
    );
  for (const selector of [".sentence", "mark"])
    expect(await leftToRight(selector, ["CNN", "قالت", "إن"])).toEqual(["إن", "قالت", "CNN"]);
  const citation = ["تقرير", ".txt", ":1"];
  expect(await leftToRight(".finding .aside bdi", citation)).toEqual(citation);
});

browserTest("shows context, agreement, and disagreeing figures side by side", async () => {
  const [toll, quake] = ["At least 48 people were killed.", "An earthquake struck the port."];
  const cwd = folderWith({
    "wire.jsonl": asLines([
      { date: "2024-03-04", text: `${quake} At least 12 people were killed.` },
      { date: "2024-03-06", text: `${quake} ${toll}` },
    ]),
    "call.vtt": "WEBVTT\n\n00:01.000 --> 00:04.000\n<v Chair>We will send aid to the port.",
  });
  const pins = [quake, toll, "We will send aid to the port."].flatMap((pin) => ["--pin", pin]);
  const { url } = write([".", ...pins, "--sentences", "3", "--order", "source"], { cwd });
  const { page, texts } = await visit(url);
  expect(await texts(".sentence")).toContain("[Chair] We will send aid to the port.");
  expect((await texts(".finding > .aside")).join()).toMatch(/2 sources agree.*1 source disagrees/);
  expect(await texts(".version > *")).toEqual([
    ...["48", "wire.jsonl:2 · 2024-03-06"],
    ...["12", "wire.jsonl:1 · 2024-03-04"],
  ]);
  const tops = await page.$$eval(".version", (all) => all.map(({ offsetTop }) => offsetTop));
  expect(tops[0]).toBe(tops[1]);
});

browserTest("lists a document by the name that cites it, beside its title", async () => {
  const cwd = folderWith({ "a.html": "<title>Bridge news</title><p>The bridge reopened today." });
  const { texts } = await visit(write(["."], { cwd }).url);
  expect(await texts(".finding .aside")).toEqual(["a.html:1"]);
  expect(await texts(".name > :first-child")).toEqual(["Bridge news · a.html"]);
});

browserTest("shows shares and scores on one scale, runners-up and the graph", async () => {
  const args = [flood, "--rank-documents", "--explain"];
  const { explanation, sentences, stats } = resultOf(args);
  const { page, texts } = await visit(write(args).url);
  const rows = await page.$$eval("tbody tr", (all) =>
    all.map((row) => ({
      name: row.querySelector("bdi").textContent,
      figures: [...row.querySelectorAll(".figure")].map((own) =>
        Number.parseInt(own.textContent, 10),
      ),
      bars: [...row.querySelectorAll(".track")].map(
        (own) => own.firstChild.offsetWidth / own.offsetWidth,
      ),
    })),
  );
  for (const { id, share, score } of explanation.documents) {
    expect(rows.find(({ name }) => id.endsWith(name))).toMatchObject({
      figures: [share, score].map((part) => Math.round(100 * part)),
      bars: [share, score].map((part) => expect.closeTo(part, 1)),
    });
  }
  expect(await texts(".runners-up li")).toHaveLength(explanation.rejected.length);
  await page.locator(".graph .chosen circle").hover();
  await soon(() => texts(".graph [aria-label=tip]")).toEqual([
    expect.stringMatching(/Sentence \d/),
  ]);
  expect(await texts(".graph .chosen circle")).toHaveLength(sentences.length);
  expect(await texts(".graph .others circle")).toHaveLength(stats.sentences - sentences.length);

  const plain = await visit(write([flood]).url);
  expect(await plain.texts("th, .runners-up")).toEqual(["Document", "Share"]);
});

browserTest("works by keyboard", async () => {
  const { page, texts } = await visit(write([flood]).url);
  const sentences = await texts(".sentence");
  const markAfter = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return sentences.indexOf((await texts("mark"))[0]);
  };
  expect(await markAfter("Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowUp")).toBe(1);
  expect(await markAfter("Tab", "Enter")).toBe(2);
  expect(await markAfter("Escape")).toBe(-1);
  await page.focus("[aria-label='Sentence 1']");
  expect(await markAfter("Space")).toBe(0);
  expect(await texts(":focus + .sentence")).toEqual([sentences[0]]);
});

browserTest("fits a phone, where a source opens under its sentence", async () => {
  const { page, texts } = await visit(write([flood, "--rank-documents"]).url, PHONE);
  const [, second] = await page.$$(".finding");
  await second.click();
  await page.waitForSelector(".graph svg");
  const [sentence, source] = [
    await second.boundingBox(),
    await (await page.$(".source")).boundingBox(),
  ];
  expect(source.y - sentence.y - sentence.height).toBeCloseTo(8, 0);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
  await second.click();
  expect(await texts(".source")).toEqual([]);
});

browserTest("follows the dark scheme, and prints on white", async () => {
  const { page, texts } = await visit(write([flood]).url);
  const session = await page.createCDPSession();
  async function redIn(media) {
    const features = [{ name: "prefers-color-scheme", value: "dark" }];
    await session.send("Emulation.setEmulatedMedia", { media, features });
    return page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  }
  expect(await redIn("screen")).toBeLessThan(40);
  expect([await redIn("print"), await texts(".source, .copy")]).toEqual([255, []]);
});

browserTest("shows the summary and its warnings where no script runs", async () => {
  const { texts } = await visit(write([flood, "missing.txt"]).url, NO_SCRIPT);
  expect((await texts("noscript p")).slice(0, 2)).toEqual([
    "Some of the input could not be read, and is left out.",
    expect.stringContaining(resultOf([flood]).sentences[0].text),
  ]);
});

browserTest("names the topics of a mixed pile", async () => {
  const input = asLines(pile);
  const { texts } = await visit(write([], { input }).url);
  expect(await texts(".notes")).toEqual([expect.stringMatching(/unrelated topics[^`]*$/)]);
  expect(await texts(".sizes bdi")).toHaveLength(resultOf(["topics"], { input }).length);
});

browserTest("gives each file of a digest its title, and a way back", async () => {
  const args = [flood, "--group-by", "file", "--sentences", "1"];
  const groups = resultOf(args);
  const { texts, click, page } = await visit(write(args).url);
  expect(await texts(".group h2")).toEqual(
    groups.map(({ group }) => group.slice(flood.length + 1)),
  );
  expect(await texts(".sentence")).toEqual(groups.map(({ result }) => result.text));
  await click("#group-5 .back");
  expect(await (await page.$("nav")).isIntersectingViewport()).toBe(true);
});

browserTest.each([
  [[], "header .guide", "The documents hold no text."],
  [["topics"], "header .guide", "The documents hold no text."],
  [
    [flood, "--query", "Who composed the opera Carmen?"],
    ".notes",
    "Nothing here bears on the query.",
  ],
])("says why %j gives nothing", async (args, selector, message) => {
  const { texts } = await visit(write(args).url);
  expect(await texts(`${selector}, .sentence`)).toEqual([message]);
});

browserTest.each([true, false])("keeps text as text (scripts: %s)", async (hasScripts) => {
  const markup = `</script></noscript><!--<script><img src=x onerror=alert(1)><b>&amp; $& $\``;
  const records = [
    { id: markup, text: `The levee ${markup} broke.` },
    { id: `${markup}\u202egnp.exe`, text: "The levee bell \u0007 rang \u009b \u202e on." },
  ];
  const cwd = folderWith(Object.fromEntries(records.map(({ text }, at) => [`<i>${at}.txt`, text])));
  const args = ["--sentences", "9", "--query", `levee ${markup}`, "--explain", "--group-by", "id"];
  const { html, url } = write([".", "-", ...args], { cwd, input: asLines(records) });
  expect(html).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);
  const { texts } = await visit(url, hasScripts ? {} : NO_SCRIPT);
  expect(await texts("img, i, .sentence *, bdi *, noscript b")).toEqual([]);
  const shown = await texts(hasScripts ? ".sentence, h2, q" : "noscript :is(p, h2)");
  for (const text of [
    records[0].text,
    "The levee bell \ufffd rang \ufffd \ufffd on.",
    `id: ${markup}\ufffdgnp.exe`,
    "id: <i>0.txt",
  ])
    expect(shown.join()).toContain(text);
});

browserTest("names a single document in its title, as text", async () => {
  const title = "<b>Levees &amp; dams.txt";
  const cwd = folderWith({ [title]: "The levee broke on Monday." });
  const { page, texts } = await visit(write(["."], { cwd }).url);
  expect([await page.title(), ...(await texts("h1"))]).toEqual(
    Array(2).fill(`Summary of ${title}`),
  );
});

browserTest("may fetch nothing", async () => {
  const { page, faults } = await visit(write([flood]).url);
  await expect(page.evaluate(() => fetch("data:,reached"))).rejects.toThrow("Failed to fetch");
  await soon(() => faults.join()).toContain("connect-src 'none'");
  await page.close();
  faults.length = 0;
});
