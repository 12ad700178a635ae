import { CrestlineError, messageOf } from "@crestline/foundation";
import type { Allowance } from "./allowance.ts";
import { LIMITS, refuseManyPieces, tooLarge } from "./limits.ts";

/** Stands for a line that was too long to keep. U+FFFF is not a character, so no text is this. */
export const OVERLONG_LINE = "\uffff";

export function refuseOverlong(line: string): void {
  if (line === OVERLONG_LINE) throw tooLarge("A line", LIMITS.recordSize);
}

const STRING_OR_NON_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*"?)|NaN|-?Infinity/g;

function parseLeniently(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    if (!/NaN|Infinity/.test(text)) throw thrown;
    return JSON.parse(text.replace(STRING_OR_NON_NUMBER, (_, string) => string ?? "null"));
  }
}

/** Python writes a missing number as NaN, which JSON lacks. It is read as `null`. */
export function parseJson(text: string, remedy: string, allowance?: Allowance): unknown {
  refuseOverlong(text);
  allowance?.spendMarks("values", text, ",");
  allowance?.spendMarks("elements", text, "[{");
  refuseManyPieces(text, "[{", "lists and objects");
  try {
    return parseLeniently(text);
  } catch (thrown) {
    const detail = messageOf(thrown).replace(/\s+/g, " ").replace(" is not valid JSON", "");
    throw new CrestlineError("invalid-data", `It is not valid JSON (${detail}).`, remedy);
  }
}
