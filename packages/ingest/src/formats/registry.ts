import { messageStartIn } from "../conversation/chat-lines.ts";
import type { Reader } from "../reading.ts";

interface Format {
  extensions: string[];
  /** Tells the format from the first characters, when the name does not. The first match wins. */
  start?: { test(start: string): boolean };
  /** Read piece by piece, so a file may be larger than memory. */
  streams?: boolean;
  /** Its reader applies `where` to the fields of its records. */
  hasRecords?: boolean;
  /** It is not stored as text, so `encoding` does not concern it. */
  isBinary?: boolean;
  load(): Promise<{ read: Reader }>;
}

// biome-ignore format: one format a line
const REGISTRY = {
  text: { extensions: ["txt", "text", "log", "rst", "adoc", "org"], load: () => import("./text.ts") },
  markdown: { extensions: ["md", "markdown", "mdown", "mkd", "mdx", "qmd", "rmd"], load: () => import("./markdown.ts") },
  pdf: { extensions: ["pdf"], start: /^%PDF-/, isBinary: true, load: () => import("./pdf.ts") },
  pptx: { extensions: ["pptx", "pptm", "ppsx"], start: /^PK.*ppt\/(presentation|slides|_rels)/s, isBinary: true, load: () => import("./pptx.ts") },
  odt: { extensions: ["odt"], start: /^PK.{28}mimetype.*?opendocument\.text/s, isBinary: true, load: () => import("./odt.ts") },
  epub: { extensions: ["epub"], start: /^PK.{28}mimetype.*?application\/epub/s, isBinary: true, load: () => import("./epub.ts") },
  xlsx: { extensions: ["xlsx", "xlsm"], start: /^PK.*xl\/(workbook|worksheets|_rels)/s, hasRecords: true, isBinary: true, load: () => import("./xlsx.ts") },
  docx: { extensions: ["docx", "docm"], start: /^PK.*word\/(document|_rels)/s, isBinary: true, load: () => import("./docx.ts") },
  zip: { extensions: ["zip"], start: /^PK\cC\cD/, load: () => import("./zip.ts") },
  parquet: { extensions: ["parquet"], start: /^PAR1\cU/, hasRecords: true, isBinary: true, load: () => import("./parquet.ts") },
  html: { extensions: ["html", "htm", "xhtml"], start: /^(<[?!][^>]*>\s*)*<(!doctype html|html|body)\b/i, load: () => import("./html.ts") },
  feed: { extensions: ["rss", "atom", "rdf", "xml", "svg"], start: /^<\?xml\s|^(<[?!][^>]*>\s*)*<(rss|feed|rdf:RDF|svg)\b/, load: () => import("./feed.ts") },
  email: { extensions: ["eml"], start: /^(?=(.+\r?\n)*(Message-ID|MIME-Version):)[\w-]+: /i, load: () => import("./email.ts") },
  mbox: { extensions: ["mbox", "mbx"], start: /^From \S.{0,200} \d\d?:\d\d.{0,60}[\r\n]{1,2}[\w-]+: /, streams: true, load: () => import("./email.ts") },
  subtitles: { extensions: ["vtt", "srt", "sbv"], start: /^WEBVTT\b|^\d+\s+[\d:,.]+ --> /, load: () => import("./subtitles.ts") },
  chat: { extensions: [], start: { test: (start) => !!messageStartIn(start.split(/\r\n?|\n/, 100)) }, load: () => import("./chat.ts") },
  csv: { extensions: ["csv"], streams: true, hasRecords: true, load: () => import("./csv.ts") },
  tsv: { extensions: ["tsv", "tab"], streams: true, hasRecords: true, load: () => import("./csv.ts") },
  jsonl: { extensions: ["jsonl", "ndjson"], streams: true, hasRecords: true, load: () => import("./json.ts") },
  json: { extensions: ["json"], start: /^(\[\s*)?\{\s*"[^"\n]*"\s*:|^\[\s*"/, hasRecords: true, load: () => import("./json.ts") },
} satisfies Record<string, Format>;

/** Typed by the names alone, which keeps the readers and Node's `Buffer` out of the public typings. */
function namesOf<Name extends string>(formats: Record<Name, Format>): Name[] {
  return Object.keys(formats) as Name[];
}

/** The values of `inputFormat`. */
export const INPUT_FORMATS = namesOf(REGISTRY);

export type InputFormat = (typeof INPUT_FORMATS)[number];

export const FORMATS: Record<InputFormat, Format> = REGISTRY;
