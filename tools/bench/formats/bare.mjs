// Each format's library alone, called as its manual shows, from a path to text or records.
import { readFileSync } from "node:fs";
import { text as textOf } from "node:stream/consumers";
import { Readability } from "@mozilla/readability";

import { DomUtils, parseDocument, parseFeed } from "htmlparser2";
import { parquetReadObjects } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { parseHTML } from "linkedom";
import MarkdownIt from "markdown-it";
import Papa from "papaparse";
import PostalMime from "postal-mime";
import readWorkbook from "read-excel-file/node";
import { parseSync as parseSubtitles } from "subtitle";
import { extractText } from "unpdf";
import yauzl from "yauzl";

const text = (path) => readFileSync(path, "utf8");

async function unzip(path) {
  const zip = await yauzl.fromBufferPromise(readFileSync(path));
  const texts = [];
  for await (const entry of zip.eachEntry())
    texts.push(await textOf(await zip.openReadStreamPromise(entry)));
  return texts;
}

async function parseArchive(path) {
  const parts = (await unzip(path)).filter((part) => part.startsWith("<"));
  return parts.map((xml) => DomUtils.textContent(parseDocument(xml, { xmlMode: true })));
}

async function parseMailbox(path) {
  const emails = [];
  for (const message of text(path)
    .split(/^From .*\n/m)
    .slice(1))
    emails.push(await PostalMime.parse(message));
  return emails;
}

const markdown = new MarkdownIt({ html: true });

export const BARE = {
  txt: (path) => text(path),
  md: (path) => markdown.render(text(path)),
  html: (path) => new Readability(parseHTML(text(path)).document).parse(),
  pdf: (path) => extractText(new Uint8Array(readFileSync(path))),
  docx: parseArchive,
  pptx: parseArchive,
  odt: parseArchive,
  epub: parseArchive,
  eml: (path) => PostalMime.parse(readFileSync(path)),
  mbox: parseMailbox,
  vtt: (path) => parseSubtitles(text(path)),
  zip: unzip,
  parquet: (path) =>
    parquetReadObjects({ file: new Uint8Array(readFileSync(path)).buffer, compressors }),
  rss: (path) =>
    parseFeed(text(path)).items.map((item) =>
      DomUtils.textContent(parseDocument(item.description)),
    ),
  csv: (path) => Papa.parse(text(path), { header: true }),
  xlsx: (path) => readWorkbook(readFileSync(path)),
  json: (path) => JSON.parse(text(path)),
  jsonl: (path) =>
    text(path)
      .split("\n")
      .map((line) => JSON.parse(line)),
};
