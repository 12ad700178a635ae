import { count } from "../page/wording.ts";
import type { Finding, Quotation } from "../report.ts";
import { action, type Child, caption, element, writtenAs } from "./element.ts";

/** A quotation under its citation. `text` may stand in for the quotation's own. */
export function excerpt(quotation: Quotation, text: Child[] = [quotation.text]): HTMLElement {
  return element(
    "figure",
    {},
    element("figcaption", {}, ...caption(quotation)),
    element("blockquote", writtenAs(quotation), ...text),
  );
}

function supportFor({ supporters, mayHaveMore, support }: Finding): Child[] {
  if (supporters === 0)
    return [element("p", "aside", "No other document was found to say the same.")];
  const others = `${mayHaveMore ? "at least " : ""}${count(supporters, "other document")}`;
  const unquoted = supporters - support.length;
  return [
    element("h3", {}, `Also said in ${others}`),
    ...support.map((passage) => excerpt(passage)),
    unquoted > 0 && element("p", "aside", `${count(unquoted, "passage")} not shown.`),
  ];
}

/** A sentence marked in its source, and the passages that support it or conflict with it. */
export function sourcePane(finding: Finding, number: number, onClose: () => void): HTMLElement {
  const { before, text, after, disputes } = finding;
  const heading = `Sentence ${number} in its source`;
  const conflicts = disputes.flatMap(([, ...others]) => others.flatMap(({ sources }) => sources));
  return element(
    "section",
    { className: "source", ariaLabel: heading, tabIndex: 0 },
    element("div", "spread", element("h3", {}, heading), action("Close", onClose)),
    excerpt(finding, [before, element("mark", {}, text), after]),
    conflicts.length > 0 &&
      element(
        "div",
        "conflicts",
        element("h3", {}, `Said otherwise in ${count(conflicts.length, "document")}`),
        ...conflicts.map((passage) => excerpt(passage)),
      ),
    element("div", "support", ...supportFor(finding)),
  );
}
