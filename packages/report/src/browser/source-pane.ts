import { count, supportersOf } from "../page/wording.ts";
import type { Finding, Quotation } from "../report.ts";
import { type Child, element, isolated } from "./element.ts";

function excerpt({ document, place, language }: Quotation, ...text: Child[]): HTMLElement {
  const caption = place.startsWith(document)
    ? [element("b", {}, isolated(place))]
    : [element("b", {}, isolated(document)), isolated(place)];
  return element(
    "figure",
    {},
    element("figcaption", {}, ...caption),
    element("blockquote", { lang: language, dir: "auto" }, ...text),
  );
}

function supportFor(finding: Finding): Child[] {
  const { supporters, support } = finding;
  if (supporters === 0)
    return [element("p", "aside", "No other document was found to say the same.")];
  const unquoted = supporters - support.length;
  return [
    element("h3", {}, `Also said in ${supportersOf(finding)}`),
    ...support.map((passage) => excerpt(passage, passage.text)),
    unquoted > 0 && element("p", "aside", `${count(unquoted, "passage")} not shown.`),
  ];
}

/** A sentence marked in its source, and the passages that support it. */
export function sourcePane(finding: Finding, number: number): HTMLElement {
  const { before, text, after } = finding;
  const heading = `Sentence ${number} in its source`;
  return element(
    "section",
    { className: "source", ariaLabel: heading, tabIndex: 0 },
    element("h3", {}, heading),
    excerpt(finding, before, element("mark", {}, text), after),
    element("div", "support", ...supportFor(finding)),
  );
}
