import { printableLine } from "@crestline/foundation/escape";
import { transcriptOf } from "../page/transcript.ts";
import type { Report } from "../report.ts";
import { element } from "./element.ts";

const CONFIRMATION_MS = 2000;

function textOf(report: Report): string {
  const lines = transcriptOf(report).map(({ tag, text, citation }) => {
    const line = printableLine(citation === undefined ? text : `${text} [${citation}]`);
    return tag === "p" || tag === "h1" ? line : `\n${line}`;
  });
  return `${lines.join("\n")}\n`;
}

/** `navigator.clipboard` is missing on a page that a server sends over plain HTTP. */
function copy(text: string): boolean {
  const write = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  const isDone = document.execCommand("copy");
  document.removeEventListener("copy", write);
  return isDone;
}

/** Copies the sentences with their citations, as plain text. */
export function copyButton(report: Report): HTMLElement {
  const button = element("button", { className: "copy", ariaLive: "polite" }, "Copy");
  button.onclick = () => {
    button.textContent = copy(textOf(report)) ? "Copied" : "The browser refused";
    setTimeout(() => button.replaceChildren("Copy"), CONFIRMATION_MS);
  };
  return button;
}
