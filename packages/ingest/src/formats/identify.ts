import { CrestlineError, describeValue } from "@crestline/foundation";
import { startOf } from "../bytes/peek.ts";
import { startsWithHeader } from "../records/header-line.ts";
import { FORMATS, INPUT_FORMATS, type InputFormat } from "./registry.ts";

/** Documents that no reader opens. Unlike pictures, they are missed if they are skipped. */
const SAVE_AS: Record<string, string> = {
  doc: "DOCX",
  rtf: "DOCX",
  pages: "DOCX",
  xls: "XLSX",
  ods: "XLSX",
  numbers: "XLSX",
  ppt: "PPTX",
  odp: "PPTX",
  mht: "HTML",
  mhtml: "HTML",
  webarchive: "HTML",
  msg: "EML",
  mbox: "EML",
};

/** How much of a file `formatOfContent` needs. */
export const START_SIZE = 2 ** 16;

/** In lower case and without `.gz`. A number, as in `minutes.2024`, is not an extension. */
function extensionOf(path: string): string {
  return /\.(\d?[a-z]\w*)$/.exec(path.toLowerCase().replace(/\.gz$/, ""))?.[1] ?? "";
}

function formatOfExtension(extension: string): InputFormat | undefined {
  return INPUT_FORMATS.find((name) => FORMATS[name].extensions.includes(extension));
}

export function formatOfName(path: string): InputFormat | undefined {
  return formatOfExtension(extensionOf(path));
}

/** The format to convert a document to, if it is of a kind that no reader opens. */
export function conversionFor(path: string): string | undefined {
  const extension = extensionOf(path);
  return Object.hasOwn(SAVE_AS, extension) ? SAVE_AS[extension] : undefined;
}

/** Whether a file that was found in a folder is worth opening. */
export function mayBeDocument(path: string): boolean {
  return extensionOf(path) === "" || !!formatOfName(path) || !!conversionFor(path);
}

export function formatOfContent(head: Buffer, textField?: string): InputFormat {
  const start = startOf(head, START_SIZE);
  const signed = INPUT_FORMATS.find((name) => FORMATS[name].start?.test(start));
  return signed ?? (startsWithHeader(start, textField) ? "csv" : "text");
}

/** The format that a caller named, by its name or by one of its extensions. */
export function formatNamed(name: string): InputFormat {
  const typed = String(name).toLowerCase();
  const format = INPUT_FORMATS.find((known) => known === typed) ?? formatOfExtension(typed);
  if (format) return format;
  throw new CrestlineError(
    "invalid-option",
    `There is no input format ${describeValue(name)}.`,
    `Choose one of ${INPUT_FORMATS.join(", ")}.`,
  );
}
