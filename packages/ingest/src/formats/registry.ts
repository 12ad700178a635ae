import type { Reader } from "../reading.ts";

interface Format {
  extensions: string[];
  /** Tells the format from the first characters, when the name does not. The first match wins. */
  start?: RegExp;
  /** Read piece by piece, so a file may be larger than memory. */
  streams?: boolean;
  load(): Promise<{ read: Reader }>;
}

// biome-ignore format: one format a line
const REGISTRY = {
  text: { extensions: ["txt", "text", "log", "rst"], load: () => import("./text.ts") },
  markdown: { extensions: ["md", "markdown", "mdown", "mkd"], load: () => import("./markdown.ts") },
  pdf: { extensions: ["pdf"], start: /^%PDF-/, load: () => import("./pdf.ts") },
  pptx: { extensions: ["pptx", "pptm", "ppsx"], start: /^PK.*ppt\/(presentation|slides|_rels)/s, load: () => import("./pptx.ts") },
  odt: { extensions: ["odt"], start: /^PK.{28}mimetype.*?opendocument\.text/s, load: () => import("./odt.ts") },
  epub: { extensions: ["epub"], start: /^PK.{28}mimetype.*?application\/epub/s, load: () => import("./epub.ts") },
  xlsx: { extensions: ["xlsx", "xlsm"], start: /^PK.*xl\/(workbook|worksheets|_rels)/s, load: () => import("./xlsx.ts") },
  docx: { extensions: ["docx", "docm"], start: /^PK.*word\/(document|_rels)/s, load: () => import("./docx.ts") },
  html: { extensions: ["html", "htm", "xhtml"], start: /^(<[?!][^>]*>\s*)*<(!doctype html|html|body)\b/i, load: () => import("./html.ts") },
  feed: { extensions: ["rss", "atom", "rdf", "xml"], start: /^(<[?!][^>]*>\s*)*<(rss|feed|rdf:RDF)\b/, load: () => import("./feed.ts") },
  email: { extensions: ["eml"], start: /^(?=(.+\r?\n)*(Message-ID|MIME-Version):)[\w-]+: /i, load: () => import("./email.ts") },
  csv: { extensions: ["csv"], streams: true, load: () => import("./csv.ts") },
  tsv: { extensions: ["tsv", "tab"], streams: true, load: () => import("./csv.ts") },
  jsonl: { extensions: ["jsonl", "ndjson"], streams: true, load: () => import("./json.ts") },
  json: { extensions: ["json"], start: /^(\[\s*)?\{\s*"[^"\n]*"\s*:|^\[\s*"/, load: () => import("./json.ts") },
} satisfies Record<string, Format>;

/** Typed by the names alone, which keeps the readers and Node's `Buffer` out of the public typings. */
function namesOf<Name extends string>(formats: Record<Name, Format>): Name[] {
  return Object.keys(formats) as Name[];
}

/** The values of `inputFormat`. */
export const INPUT_FORMATS = namesOf(REGISTRY);

export type InputFormat = (typeof INPUT_FORMATS)[number];

export const FORMATS: Record<InputFormat, Format> = REGISTRY;
