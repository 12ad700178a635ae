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

/** A page sent over plain HTTP has no `navigator.clipboard`. Safari's command needs a selection. */
async function copy(text: string): Promise<void> {
  const write = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  const isDone = document.execCommand("copy");
  document.removeEventListener("copy", write);
  if (!isDone) await navigator.clipboard.writeText(text);
}

/** Copies the sentences with their citations, as plain text. */
export function copyButton(report: Report): HTMLElement {
  const button = element("button", { className: "copy", ariaLive: "polite" }, "Copy");
  button.onclick = async () => {
    button.textContent = await copy(textOf(report)).then(
      () => "Copied",
      () => "The browser refused",
    );
    setTimeout(() => button.replaceChildren("Copy"), CONFIRMATION_MS);
  };
  return button;
}
