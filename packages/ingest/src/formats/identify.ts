import { CrestlineError, describeValue } from "@crestline/foundation";
import { startOf } from "../bytes/peek.ts";
import { isTabbedSheet, startsWithHeader } from "../records/header-line.ts";
import { FORMATS, INPUT_FORMATS, type InputFormat } from "./registry.ts";
import { isUnsupported, refuseUnsupported } from "./unsupported.ts";

/** How much of a file `formatOfContent` needs. */
export const START_SIZE = 2 ** 16;
const TEXT_START_SIZE = 2 ** 12;
/** Formats that programs save under the name of plain text. */
const SAVED_AS_TEXT: InputFormat[] = ["subtitles", "chat", "mbox"];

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

/** Whether a file that was found in a folder is worth opening. */
export function mayBeDocument(path: string): boolean {
  return extensionOf(path) === "" || !!formatOfName(path) || isUnsupported(extensionOf(path));
}

/** The format of a file whose name tells none, or only says that it is text. */
export function formatOfContent(path: string, head: Buffer, textField?: string): InputFormat {
  const isText = formatOfName(path) === "text";
  const start = startOf(head, isText ? TEXT_START_SIZE : START_SIZE);
  refuseUnsupported(extensionOf(path), start);
  const signed = (isText ? SAVED_AS_TEXT : INPUT_FORMATS).find((name) =>
    FORMATS[name].start?.test(start),
  );
  if (signed) return signed;
  if (isText) return isTabbedSheet(start, textField) ? "tsv" : "text";
  return startsWithHeader(start, textField) ? "csv" : "text";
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
