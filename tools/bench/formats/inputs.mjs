// Writes the same generated prose in every format. LibreOffice makes PDF, EPUB and Office files.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parquetWriteBuffer } from "hyparquet-writer";
import Papa from "papaparse";

const WORDS = `the harbour trust closed a ferry berth after winter storms opened cracks in its wall
  and engineers from our county said that repairs would take until summer`.split(/\s+/);

function paragraphs(count) {
  let state = 1;
  const word = () => {
    state = (state * 48271) % 2147483647;
    return WORDS[state % WORDS.length];
  };
  const sentence = () => `Then ${Array.from({ length: 19 }, word).join(" ")}.`;
  return Array.from({ length: count }, () => Array.from({ length: 4 }, sentence).join(" "));
}

const records = (count) =>
  paragraphs(count).map((text, i) => ({ id: i, date: "2024-05-02", stars: i % 5, text }));
const marked = (text, start, end) => text.replace(/ferry/g, `${start}ferry${end}`);
const page = (count) =>
  `<html><head><title>Harbour</title></head><body><nav><a href="/">Home</a></nav><article>\n${paragraphs(
    count,
  )
    .map((text) => `<p>${marked(text, "<b>", "</b>")}</p>\n`)
    .join("")}</article></body></html>`;
const slide = (text) =>
  `<draw:page><draw:frame svg:width="20cm" svg:height="10cm"><draw:text-box><text:p>${text.replaceAll(". ", ".</text:p><text:p>")}</text:p></draw:text-box></draw:frame></draw:page>`;
const ODF = "urn:oasis:names:tc:opendocument:xmlns";
const deck = (count) =>
  `<?xml version="1.0"?><office:document xmlns:office="${ODF}:office:1.0" xmlns:draw="${ODF}:drawing:1.0" xmlns:text="${ODF}:text:1.0" xmlns:svg="${ODF}:svg-compatible:1.0" office:mimetype="application/vnd.oasis.opendocument.presentation"><office:body><office:presentation>${paragraphs(count).map(slide).join("")}</office:presentation></office:body></office:document>`;
const item = (text) =>
  `<item><title>Harbour</title><description><![CDATA[<p>${text}</p>]]></description></item>\n`;

const stamp = (seconds) => new Date(1000 * seconds).toISOString().slice(11, 23);
const cue = (text, i) =>
  `${i + 1}\n${stamp(i)} --> ${stamp(i + 1)}\nSpeaker ${(i >> 3) % 5}: ${text}\n\n`;
const mail = (text) =>
  `From: ann@example.org\nDate: 2 May 2024 10:00 +0000\nSubject: Harbour\n\n${text.replace(/(.{60,}?) /g, "$1\n")}\n\nBest regards,\nAnn\n\nOn 2 May 2024, Bo wrote:\n> Is it open?\n\n`;

function parquet(rows) {
  const columnData = Object.keys(rows[0]).map((name) => ({
    name,
    data: rows.map((row) => row[name]),
  }));
  return Buffer.from(parquetWriteBuffer({ columnData }));
}

const WRITTEN = {
  txt: () => paragraphs(20_000).join("\n\n"),
  md: () => marked(paragraphs(5000).join("\n\n"), "*", "*"),
  html: () => page(2000),
  eml: () => mail(paragraphs(2000).join("\n\n")).replaceAll("\n", "\r\n"),
  mbox: () =>
    paragraphs(2000)
      .map((text) => `From - Thu May  2 10:00:00 2024\n${mail(text)}`)
      .join(""),
  vtt: () =>
    `WEBVTT\n\n${paragraphs(5000)
      .join(" ")
      .match(/\S.{0,70}(?= |$)/g)
      .map(cue)
      .join("")}`,
  parquet: () => parquet(records(60_000)),
  rss: () => `<rss><channel>\n${paragraphs(5000).map(item).join("")}</channel></rss>`,
  csv: () => Papa.unparse(records(60_000)),
  json: () => JSON.stringify(records(60_000)),
  jsonl: () =>
    records(60_000)
      .map((record) => JSON.stringify(record))
      .join("\n"),
};

export function convert(folder, source, content, format, filter) {
  writeFileSync(join(folder, source), content);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
  const options = [profile, "--headless", `--infilter=${filter}`, "--convert-to", format, source];
  execFileSync("soffice", options, { cwd: folder, stdio: "ignore" });
}

function zip(folder) {
  mkdirSync(join(folder, "notes"));
  for (const [i, text] of paragraphs(2000).entries())
    writeFileSync(join(folder, "notes", `${i}.txt`), text.repeat(8));
  execFileSync("python3", ["-m", "zipfile", "-c", "large.zip", "notes"], { cwd: folder });
}

const MADE_BY_PROGRAMS = {
  "short.pdf": (folder) => convert(folder, "short.html", page(60), "pdf", "HTML (StarWriter)"),
  "large.pdf": (folder) => convert(folder, "large.htm", page(1000), "pdf", "HTML (StarWriter)"),
  "large.docx": (folder) => convert(folder, "large.htm", page(1000), "docx", "HTML (StarWriter)"),
  "large.xlsx": (folder) =>
    convert(folder, "large.tab", Papa.unparse(records(10_000)), "xlsx", "CSV:44,34,76"),
  "large.odt": (folder) => convert(folder, "large.htm", page(3000), "odt", "HTML (StarWriter)"),
  "large.epub": (folder) => convert(folder, "large.htm", page(3000), "epub", "HTML (StarWriter)"),
  "large.pptx": (folder) =>
    convert(folder, "large.fodp", deck(200), "pptx", "OpenDocument Presentation Flat XML"),
  "large.zip": zip,
};

/** The path of `large.<extension>` or `short.pdf` in `folder`. It is written if it is not there. */
export function inputAt(folder, name) {
  const path = join(folder, name);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  if (MADE_BY_PROGRAMS[name]) MADE_BY_PROGRAMS[name](folder);
  else writeFileSync(path, WRITTEN[name.split(".")[1]]());
  return path;
}
