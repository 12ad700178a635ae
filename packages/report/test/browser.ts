import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, launch } from "puppeteer-core";
import { afterAll, expect, onTestFinished, test } from "vitest";

const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const BROWSERS = {
  // Chromium's sandbox does not start as root, which a container's user often is.
  chromium: { executablePath: onPath("chromium", "chromium-browser"), args: ["--no-sandbox"] },
  firefox: { executablePath: onPath("firefox-esr", "firefox"), browser: "firefox" },
};
const PATIENCE = 90_000;

/** A test that is skipped without its browser, except in CI, where it then fails. */
const testIn = (name) => test.skipIf(!BROWSERS[name].executablePath && !process.env.CI);

export const browserTest = testIn("chromium");

/** Runs a test once in each browser, whose name it is given. */
export function crossBrowserTest(title, run) {
  for (const name of Object.keys(BROWSERS)) testIn(name)(`${title} (${name})`, () => run(name));
}

export const PHONE = { viewport: { width: 360, height: 740 } };
export const soon = (read) => expect.poll(read, { timeout: PATIENCE });

const running: Record<string, Promise<Browser>> = {};
afterAll(() => Promise.all(Object.values(running).map(async (own) => (await own).close())));

/** Opens a page, after `prepare`. The test fails if it throws, breaks its policy or shows a dialog. */
export async function visit(url, options = {}) {
  const { browser = "chromium", viewport = { width: 1280, height: 800 }, prepare } = options;
  running[browser] ??= launch({ ...BROWSERS[browser], timeout: PATIENCE });
  const context = await (await running[browser]).createBrowserContext(options.context);
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  const [faults, requests] = [[], []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("console", (line) => /Policy|Trusted/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => /^data:/.test(request.url()) || requests.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport(viewport);
  await prepare?.(page);
  await page.goto(url);
  return {
    page,
    faults,
    requests,
    /** The texts of the elements that a reader can see. */
    texts: (selector) =>
      page.$$eval(selector, (all) =>
        all.filter((own) => own.checkVisibility()).map((own) => own.textContent),
      ),
    click: (selector, how) => page.locator(selector).click(how),
    fill: (selector, value) => page.locator(selector).fill(value),
  };
}
