import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { crestline, folderWith } from "../../cli/test/crestline.ts";
import { pile } from "../../summarize/test/pile.ts";
import { browserTest, crossBrowserTest, PHONE, soon, visit } from "./browser.ts";
import { flood, resultOf, reviews, samples, serve } from "./pages.ts";

const NOTES = ".workbench .notes li";
const [OWLS, RAIN] = ["Owls hunt voles in the marsh.", "Rain fell on the town all day."];

const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));
const filesWith = (contents) => inside(folderWith(contents));
const linesOf = (args) => crestline(args).stdout.trimEnd().split("\n");
const choose = async (page, files) => (await page.$("input[type=file]")).uploadFile(...files);

/** Drops files and folders from the disk, as a person does. */
async function drop(page, files) {
  const session = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
}

/** Offers the server at `target` under /tools/. It cuts off as many uploads as `cuts` says. */
async function startProxy(target) {
  const proxy = { target, cuts: 0 };
  const listener = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (url.endsWith("/extract") && proxy.cuts-- > 0) return incoming.socket.destroy();
    const forward = request(proxy.target + url.replace("/tools", ""), { method, headers });
    forward.on("response", (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    forward.on("error", () => outgoing.writeHead(502).end("<h1>Bad Gateway</h1>"));
    incoming.pipe(forward);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => listener.close().closeAllConnections());
  return Object.assign(proxy, { url: `http://127.0.0.1:${listener.address().port}/tools/` });
}

let server: Awaited<ReturnType<typeof serve>>;
beforeAll(async () => {
  server = await serve({ atEnd: () => undefined });
});
afterAll(() => server.kill());

browserTest("summarizes a dropped folder, follows the controls, and saves a report", async () => {
  const downloadPath = folderWith();
  const context = { downloadBehavior: { policy: "allow", downloadPath } };
  const { page, texts, click, fill, requests } = await visit(server.url, { context });
  const shows = (...flags) => soon(() => texts(".sentence")).toEqual(linesOf([flood, ...flags]));
  await drop(page, [flood]);
  await shows();
  await page.focus("input[type=range]");
  for (const key of ["Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await shows("--words", "40");
  await fill("[type=search]", "insurance damage");
  await soon(() => texts("q")).toEqual(["insurance damage"]);
  await shows("--words", "40", "--query", "insurance damage");
  expect(requests.filter((url) => url.endsWith("/extract"))).toHaveLength(inside(flood).length);

  await click("::-p-text(Save this report)");
  const file = join(downloadPath, "summary.html");
  await soon(() => existsSync(file)).toBe(true);
  const saved = await visit(pathToFileURL(file).href);
  expect(await saved.texts(".workbench, .sentence")).toEqual(await texts(".sentence"));
});

browserTest("reads a PDF, and names each file that fails, in plain words", async () => {
  const { page, texts } = await visit(server.url, PHONE);
  const bad = filesWith({
    "blank.txt": " \n",
    "data.bin": "\0\0\0\x01",
    "huge.txt": "Rain. ".repeat(300_000),
    "numbers.csv": "x,y\n1,2\n",
    "photo.png": "\x89PNG",
  });
  await drop(page, [join(samples, "report.pdf"), join(samples, "encrypted.pdf"), ...bad]);
  await soon(() => texts("h1")).toEqual([expect.stringMatching(/^Summary of \D/)]);
  expect((await texts(".finding .aside"))[0]).toContain("report.pdf, page");
  const notes = await texts(NOTES);
  expect(notes).toEqual([
    "blank.txt holds no text.",
    expect.stringMatching(/data\.bin: .*binary data/),
    expect.stringMatching(/encrypted\.pdf: It is encrypted/),
    expect.stringMatching(/huge\.txt: It has 1\.72 MB, over the limit of 1\.5 MB/),
    expect.stringMatching(/numbers\.csv: It has no prose/),
    "photo.png: pictures are not read.",
  ]);
  expect(notes.join()).not.toMatch(/--|`/);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
});

browserTest("keeps two files of one name, and removes one on a double click", async () => {
  const { page, texts, click } = await visit(server.url);
  for (const text of [OWLS, RAIN, OWLS]) await choose(page, filesWith({ "notes.txt": text }));
  await soon(async () => (await texts(".finding p")).sort()).toEqual([
    OWLS,
    RAIN,
    "notes (2).txt:1",
    "notes.txt:1",
  ]);
  await click(".workbench summary");
  await click(".files button", { count: 2 });
  await soon(() => texts(".sentence")).toEqual([OWLS]);
  await click(".files button");
  await soon(() => texts("article")).toEqual([]);
});

browserTest("asks which column holds the text", async () => {
  const { page, texts } = await visit(server.url);
  await choose(page, filesWith({ "survey.csv": `liked,disliked\n${OWLS},${RAIN}\n` }));
  await soon(() => texts(`${NOTES} label`)).toEqual([expect.stringMatching(/column of survey/)]);
  for (const [column, text] of [
    ["disliked", RAIN],
    ["liked", OWLS],
  ]) {
    await page.select(`${NOTES} select`, column);
    await soon(() => texts(".sentence, article .notes")).toEqual([text]);
  }
});

browserTest("leaves out and names the file that passes the limit of all together", async () => {
  const { page, texts, click } = await visit(server.url);
  const large = (text) => `${text}${" ".repeat(1_200_000)}`;
  await choose(page, filesWith({ "b.txt": large(OWLS) }));
  await choose(page, filesWith({ "a.txt": large(RAIN) }));
  await soon(() => texts(NOTES)).toEqual([
    expect.stringMatching(/^a\.txt is left out.*limit is 2 MB/),
  ]);
  await soon(() => texts(".sentence")).toEqual([OWLS]);
  await click(".workbench summary");
  await click("[aria-label='Remove b.txt']");
  await soon(() => texts(`${NOTES}, .sentence`)).toEqual([RAIN]);
});

browserTest("reads a saved page without the folder of its parts", async () => {
  const { page, texts } = await visit(server.url);
  const saved = { "news.html": `<p>${OWLS}`, "news_files/banner.html": "<p>We bake cookies here." };
  await drop(page, filesWith(saved));
  await soon(() => texts(".workbench summary, h1")).toEqual(["1 file", "Summary of news.html"]);
});

browserTest("summarizes each topic, and skips what is no document in a folder", async () => {
  const { page, texts, click } = await visit(server.url);
  const files = {
    "pile.json": JSON.stringify(pile),
    "code.js": "run();",
    blob: "\0\0\0\x01",
    ".hidden": "Not me.",
  };
  await drop(page, [folderWith(files)]);
  await click("::-p-text(Summarize each topic)");
  await soon(() => texts("h1")).toEqual(["3 topics in 14 documents"]);
  expect(await texts(`.workbench summary, ${NOTES}`)).toEqual([
    "3 files; skipped 2 that held no document",
  ]);
});

browserTest("chooses and groups records by their fields", async () => {
  const { page, texts, fill } = await visit(server.url);
  await choose(page, [reviews]);
  await page.waitForSelector(".sentence");
  await page.select("[aria-label=Field]", "rating");
  await page.select("[aria-label=Comparison]", "<=");
  await fill("[aria-label=Value]", "low");
  await soon(() => texts(".outcome .failure")).toEqual([expect.stringMatching(/give one number/)]);
  await fill("[aria-label=Value]", "2");
  await page.select("label.field > select", "product");
  const groups = resultOf([reviews, "--where", "rating<=2", "--group-by", "product"]);
  await soon(() => texts(".group h2, .sentence")).toEqual(
    groups.flatMap(({ title, result }) => [title, ...result.text.split("\n")]),
  );
});

crossBrowserTest("behind a proxy, recovers from a cut upload and a restart", async (browser) => {
  const first = await serve();
  const proxy = await startProxy(first.url);
  const { page, texts } = await visit(proxy.url, { browser });
  const isAway = () => soon(() => texts(".outcome .action")).toContain("Try again");
  // A browser may send a request again by itself when a connection breaks.
  proxy.cuts = Infinity;
  await choose(page, filesWith({ "owls.txt": OWLS }));
  await isAway();
  proxy.cuts = 0;
  await soon(() => texts(".sentence")).toEqual([OWLS]);

  await first.kill();
  await choose(page, filesWith({ "rain.txt": RAIN }));
  await isAway();
  expect(await texts(".sentence")).toEqual([OWLS]);
  proxy.target = (await serve()).url;
  await soon(() => texts("h1, .failure, .notes li")).toEqual(["Summary of 2 documents"]);
});

browserTest("asks for the API key", async () => {
  const guarded = await serve({ env: { CRESTLINE_API_KEY: "open sesame" } });
  const { page, texts, fill } = await visit(guarded.url);
  await choose(page, inside(flood));
  await soon(() => texts(".failure")).toEqual(["This server needs its API key."]);
  async function enter(key) {
    await fill("[type=password]", key);
    await page.keyboard.press("Enter");
  }
  await enter("wrong €");
  await soon(() => texts(".failure")).toEqual(["That API key is wrong."]);
  await enter("open sesame");
  await soon(() => texts(".sentence, .failure")).toEqual(linesOf([flood]));
});
