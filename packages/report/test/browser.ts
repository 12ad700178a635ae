import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find(existsSync);

/** A test that is skipped without Chromium, except in CI, where it then fails. */
export const browserTest = test.skipIf(!executablePath && !process.env.CI);

export const PHONE = { viewport: { width: 360, height: 740 } };

let browser: ReturnType<typeof chromium.launch> | undefined;
afterAll(async () => (await browser)?.close());

/** Opens a page. The test fails if it throws, breaks its policy or shows a dialog. */
export async function visit(url, options = {}) {
  if (!executablePath) throw new Error("There is no chromium on PATH.");
  browser ??= chromium.launch({ executablePath });
  const page = await (await browser).newPage({
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  page.setDefaultTimeout(90_000);
  const [faults, requests] = [[], []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on(
    "console",
    (message) => /Policy|Trusted/.test(message.text()) && faults.push(message.text()),
  );
  page.on("request", (request) => requests.push(request.url()));
  onTestFinished(async () => {
    await page.context().close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return { page, faults, requests, texts: (selector) => page.locator(selector).allTextContents() };
}
