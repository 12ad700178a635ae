/** Control characters other than tabs and line ends, and the two that reverse the text after them. */
const CONTROL = /(?![\t\n]|\r\n)[\p{Cc}\u202d\u202e]/gu;

/** Text that cannot drive a terminal. Its length is unchanged, so offsets and budgets hold. */
export function printable(text: string): string {
  return text.replace(CONTROL, "\ufffd");
}

/** The same for text that must stay on one line, such as a file name or an id. */
export function printableLine(text: string): string {
  return printable(text).replace(/[\t\n\r]/g, " ");
}

/** Characters that JSON allows raw, and that drive a terminal or end a line for some readers. */
const UNSAFE = /[\x7f-\x9f\u2028\u2029\u202d\u202e]/g;

const escaped = (unsafe: string): string =>
  `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A line of JSON that is safe to print, and still parses to the same value. */
export function jsonLine(value: unknown, indent?: number): string {
  return `${JSON.stringify(value, null, indent).replace(UNSAFE, escaped)}\n`;
}
