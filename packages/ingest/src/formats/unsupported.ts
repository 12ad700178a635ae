import { NotADocument, unreadable } from "../problems.ts";

interface Unsupported {
  extensions: string;
  /** Tells it from its first characters, whatever its name. */
  start?: RegExp;
  remedy: string;
}

/** Files that hold prose and that no reader opens. Unlike pictures, they are missed if skipped. */
// biome-ignore format: one kind a line
const UNSUPPORTED: Unsupported[] = [
  { extensions: "doc rtf pages wpd fodt", start: /^\{\\rtf/, remedy: "Save it as DOCX." },
  { extensions: "xls xlsb ods fods numbers", remedy: "Save it as XLSX." },
  { extensions: "ppt odp fodp", remedy: "Save it as PPTX." },
  { extensions: "mht mhtml webarchive", remedy: "Save it as HTML." },
  { extensions: "warc", start: /^WARC\/\d/, remedy: "Save its pages as HTML." },
  { extensions: "msg pst ost olm", remedy: "Save it as EML or MBOX." },
  { extensions: "tex ltx latex", start: /^(%.*[\r\n]\s*)*\\document(class|style)\b/, remedy: "Typeset it as PDF." },
  { extensions: "ps xps djvu one", start: /^%!PS/, remedy: "Save it as PDF." },
  { extensions: "mobi azw azw3 fb2", remedy: "Save it as EPUB." },
  { extensions: "ipynb", start: /^\{\s*"(cells"\s*:\s*\[\s*\{.{0,2000}?"cell_type|nbformat)"/s, remedy: "Export it as Markdown." },
  { extensions: "ass ssa ttml dfxp", remedy: "Save it as WebVTT or SRT." },
  { extensions: "avro orc arrow feather", remedy: "Save it as Parquet or CSV." },
  { extensions: "tar tgz 7z rar bz2 xz zst", remedy: "Unpack it first." },
];

const byExtension = (extension: string): Unsupported | undefined =>
  UNSUPPORTED.find(({ extensions }) => extensions.split(" ").includes(extension));

export function isUnsupported(extension: string): boolean {
  return byExtension(extension) !== undefined;
}

/** Throws if a file's extension or its first characters show a format that no reader opens. */
export function refuseUnsupported(extension: string, start: string): void {
  const kind = byExtension(extension) ?? UNSUPPORTED.find((known) => known.start?.test(start));
  if (kind) throw unreadable("Its format is not supported.", kind.remedy);
}

/** Why XML that is no feed is not read. A drawing counts if it has words, and data if a sentence. */
export function otherXml(isDrawing: boolean, texts: string[]): Error {
  const prose = isDrawing ? /\p{L}{2}\s+\p{L}{2}/u : /(\s\p{L}{1,20},?){7}[.!?]|[^\s。]{10}。/u;
  const remedy = "Save its text as HTML, PDF or plain text.";
  return texts.some((text) => prose.test(text))
    ? unreadable(
        `Its format, ${isDrawing ? "SVG" : "XML other than a feed"}, is not supported.`,
        remedy,
      )
    : new NotADocument(
        isDrawing ? "is a drawing without prose" : "is not an RSS or Atom feed",
        remedy,
      );
}
