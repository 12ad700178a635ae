import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { readClusters } from "../../../dist/eval.mjs";
import { analyze, summarize } from "../../../dist/index.mjs";
import { readDocuments } from "../../../dist/ingest.mjs";
import { scratch } from "../batch/setup.mjs";
import { convert } from "../formats/inputs.mjs";

/** Ten documents are one story, up to `MAX_ONE_TOPIC` are on one topic, and more are a mixed pile. */
export const SIZES = [10, 100, 1000, 2000, 20_000];
export const MAX_ONE_TOPIC = 1000;
const TOPIC = /Obamacare|Affordable Care Act/g;
const SENTENCES_PER_DOCUMENT = 25;
/** LibreOffice is slow, so this many PDF or DOCX files are made, and then copied in turn. */
const CONVERTED = 10;

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

const escaped = (text) =>
  text
    .replace(/\p{Cc}(?<!\n)/gu, " ")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");
const paragraphs = (text) => `<p>${escaped(text).replace(/\n+/g, "</p>\n<p>")}</p>`;
const page = (text) =>
  `<html><head><meta charset="utf-8"></head><body><article>${paragraphs(text)}</article></body></html>`;
const table = (texts) =>
  Papa.unparse(texts.map((text, id) => ({ id, text: text.slice(0, 32_000) })));

const FILE_OF_ONE = {
  txt: String,
  md: String,
  html: page,
  eml: (text) => `Content-Type: text/plain; charset=utf-8\nFrom: ann@example.org\n\n${text}`,
};
const FILE_OF_ALL = {
  csv: table,
  json: (texts) => JSON.stringify(texts.map((text) => ({ text }))),
  jsonl: (texts) => texts.map((text) => JSON.stringify({ text })).join("\n"),
  rss: (texts) =>
    `<rss><channel>\n${texts.map((text) => `<item><description>${escaped(text)}</description></item>\n`).join("")}</channel></rss>`,
};

function converted(name, format, text) {
  const path = join(scratch, `${name}.${format}`);
  if (!existsSync(path)) convert(scratch, `${name}.html`, page(text), format, "HTML (StarWriter)");
  return path;
}

function writeFiles(folder, format, texts) {
  const nameOf = (i) => join(folder, `${i}.${format}`);
  if (format in FILE_OF_ALL) return writeFileSync(nameOf(0), FILE_OF_ALL[format](texts));
  if (format === "xlsx") {
    convert(scratch, "table.csv", table(texts), "xlsx", "CSV:44,34,76");
    return copyFileSync(join(scratch, "table.xlsx"), nameOf(0));
  }
  for (const [i, text] of texts.entries()) {
    if (format in FILE_OF_ONE) writeFileSync(nameOf(i), FILE_OF_ONE[format](text));
    else copyFileSync(converted(i % CONVERTED, format, text), nameOf(i));
  }
}

/** Ten documents are a DUC 2004 cluster, and more come from news-pile. */
export class Inputs {
  #made = new Map();

  constructor(data) {
    this.data = data;
    this.pileFolder = join(data, "news-pile");
  }

  #once(key, make) {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key);
  }

  duc() {
    return this.#once("duc", () => collect(readClusters(join(this.data, "duc2004.jsonl.gz"))));
  }

  pile() {
    return this.#once("pile", async () =>
      (await collect(readDocuments(this.pileFolder))).map(({ text }) => text),
    );
  }

  /** Lists of `size` texts, to be taken in turn. */
  async clusters(size, language) {
    if (language) return [await this.#foreign(size, language)];
    if (size === 10)
      return (await this.duc()).map(({ documents }) => documents.map(({ text }) => text));
    return [size <= MAX_ONE_TOPIC ? await this.#oneTopic(size) : (await this.pile()).slice(-size)];
  }

  /** The articles that name the topic most often. All of them are weighed, unlike those of a mixed pile. */
  #oneTopic(size) {
    return this.#once(`topic ${size}`, async () => {
      const texts = (await this.pile())
        .map((text) => ({ text, mentions: text.match(TOPIC)?.length ?? 0 }))
        .sort((a, b) => b.mentions - a.mentions)
        .slice(0, size)
        .map(({ text }) => text);
      const { warnings } = await summarize(texts);
      if (warnings.some(({ code }) => code === "mixed-topics"))
        throw new Error(`The ${size} articles on one topic were taken for a mixed pile.`);
      return texts;
    });
  }

  /** MultiLing has 100 documents a language. More are dealt from their sentences. */
  async #foreign(size, language) {
    const clusters = await collect(
      readClusters(join(this.data, "multiling2011", `${language}.jsonl.gz`)),
    );
    const texts = clusters.flatMap(({ documents }) => documents.map(({ text }) => text));
    if (size <= texts.length) return texts.slice(0, size);
    const sentences = Array.from((await analyze(texts)).sentences(), ({ text }) => text);
    let state = 1;
    const draw = () => {
      state = (state * 48271) % 2147483647;
      return sentences[state % sentences.length];
    };
    return Array.from({ length: size }, () =>
      Array.from({ length: SENTENCES_PER_DOCUMENT }, draw).join(" "),
    );
  }

  /** A file with one `{ documents }` a line: every cluster once, or `count` of them. */
  clusterFile(size, language, count) {
    return this.#once(`file ${size} ${language} ${count}`, async () => {
      const lines = (await this.clusters(size, language)).map(
        (documents) => `${JSON.stringify({ documents })}\n`,
      );
      const path = join(scratch, `${size}-${language}-${count}.jsonl`);
      writeFileSync(
        path,
        Array.from({ length: count ?? lines.length }, (_, i) => lines[i % lines.length]).join(""),
      );
      return path;
    });
  }

  /** A folder that holds the first cluster in a format. */
  folder(size, language, format = "txt") {
    return this.#once(`folder ${size} ${language} ${format}`, async () => {
      const folder = join(scratch, `${size}-${language}-${format}`);
      mkdirSync(folder);
      writeFiles(folder, format, (await this.clusters(size, language))[0]);
      return folder;
    });
  }
}
