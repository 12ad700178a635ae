// The command and the browser both write pages, so this file needs neither Node nor the DOM.
import { jsonLine, printableLine } from "@crestline/foundation/escape";
import type { Report } from "../report.ts";
import { titleOf, topicName } from "./wording.ts";

export const DATA_ID = "report-data";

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
  const most = 20_000;
  const lines = report.sections.flatMap(({ findings }, place) => [
    ...(report.kind !== "summary" ? [`<h2>${asText(topicName(report.topics[place]))}</h2>`] : []),
    ...findings.map(
      ({ text, place }) =>
        `<p dir="auto">${asText(text)} <cite dir="auto">${asText(place)}</cite></p>`,
    ),
  ]);
  let length = 0;
  const kept = lines.filter((line) => {
    length += line.length;
    return length <= most;
  });
  const rest = kept.length < lines.length ? "the rest of the summary" : "the sources";
  return `<h1>${titleOf(report)}</h1>\n${kept.join("\n")}\n<p>Open this page in a browser to see ${rest}.</p>`;
}

/** A page that shows a report, or without one, the page that asks a server for reports. */
export function pageMarkup(assets: Assets, report?: Report): string {
  const data = report && jsonLine(report).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(assets, report ? "'none'" : "'self'")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${report ? titleOf(report) : "Crestline"}</title>
<link rel="icon" href="data:,">
<style>${assets.style}</style>
</head>
<body>
<noscript>${report ? withoutScript(report) : "This page needs JavaScript."}</noscript>
${data ? `<script type="application/json" id="${DATA_ID}">${data}</script>` : ""}
<script data-hash="${assets.hash}">${assets.script}</script>
</body>
</html>
`;
}
