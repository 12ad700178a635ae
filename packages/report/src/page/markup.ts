// The command and the browser both write pages, so this file needs neither Node nor the DOM.
import { jsonLine, printableLine } from "@crestline/foundation/escape";
import type { Report } from "../report.ts";
import { directionOf } from "./direction.ts";
import { transcriptOf } from "./transcript.ts";
import { titleOf } from "./wording.ts";

export const DATA_ID = "report-data";
/** Of the markup that shows where no script runs. */
const MAX_STATIC_LENGTH = 60_000;

/** The page's code. `hash` is the script's, as a Content-Security-Policy writes it. */
export interface Assets {
  script: string;
  hash: string;
  style: string;
}

/**
 * Only the page's own script runs, it cannot turn a string into markup, and nothing is fetched.
 * Styles go by no hash because Plot writes some of its own.
 */
export function policyFor({ hash }: Assets, connect: "'none'" | "'self'"): string {
  return [
    "default-src 'none'",
    `script-src '${hash}'`,
    "style-src 'unsafe-inline'",
    "img-src data:",
    `connect-src ${connect}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join("; ");
}

const asText = (text: string): string =>
  printableLine(text).replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** For the previews in mail programs, which run no script. */
function withoutScript(report: Report): string {
  const lines = transcriptOf(report).map(({ tag, text, citation }) => {
    const cite = citation === undefined ? "" : ` <cite dir="ltr">${asText(citation)}</cite>`;
    return `<${tag} dir="${directionOf(text)}">${asText(text)}${cite}</${tag}>`;
  });
  let length = 0;
  const kept = lines.filter((line) => {
    length += line.length;
    return length <= MAX_STATIC_LENGTH;
  });
  const rest = kept.length < lines.length ? "the rest of the summary" : "the sources";
  return `${kept.join("\n")}\n<p>Open this page in a browser to see ${rest}.</p>`;
}

/** What the page that asks a server for reports must know of that server. */
export interface ServerLimits {
  /** Of one request, in MB. */
  maxBody: number;
}

/** A page that shows a report, or the page that asks a server for reports. */
export function pageMarkup(assets: Assets, content: Report | ServerLimits): string {
  const report = "kind" in content ? content : undefined;
  const data = jsonLine(content).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(assets, report ? "'none'" : "'self'")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${report ? asText(titleOf(report)) : "Crestline"}</title>
<link rel="icon" href="data:,">
<style>${assets.style}</style>
</head>
<body>
<noscript>${report ? withoutScript(report) : "This page needs JavaScript."}</noscript>
<script type="application/json" id="${DATA_ID}">${data}</script>
<script data-hash="${assets.hash}">${assets.script}</script>
</body>
</html>
`;
}
