import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { crestline, folderWith, root } from "../../cli/test/crestline.ts";
import { start } from "../../cli/test/running.ts";

export const flood = join(root, "examples", "flood");
export const samples = join(root, "packages", "ingest", "test", "samples");
export const reviews = join(root, "examples", "reviews.tsv");

export const asLines = (records) => records.map((record) => JSON.stringify(record)).join("\n");
export const resultOf = (args, options) =>
  JSON.parse(crestline([...args, "--json"], options).stdout);

/** Has the command write a page. */
export function write(args, options) {
  const file = join(folderWith(), "report.html");
  const { status, stdout: html } = crestline([...args, "--format", "html"], options);
  writeFileSync(file, html);
  const data = JSON.parse(/id="report-data">([^<]*)</.exec(html)[1]);
  return { status, html, data, url: pathToFileURL(file).href };
}

export async function serve(options) {
  const server = start(["serve", "--port", "0", "--max-body", "2"], options);
  const [url] = await server.says(/http:\S+/);
  async function post(path, body) {
    const reply = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
    return { status: reply.status, body: await reply.json() };
  }
  return { ...server, url, post };
}
