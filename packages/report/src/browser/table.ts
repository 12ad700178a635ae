import { count } from "../page/wording.ts";
import { action, type Child, element } from "./element.ts";

export function table(headings: readonly string[], ...bodies: Child[]): HTMLElement {
  const head = headings.map((heading) => element("th", { scope: "col" }, heading));
  return element("table", {}, element("thead", {}, element("tr", {}, ...head)), ...bodies);
}

export const row = (...cells: Child[]): HTMLElement =>
  element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));

/** A bar that fills `share` of its track. The figure beside it is what a screen reader hears. */
export function bar(share: number, figure: string): HTMLElement {
  const fill = element("span");
  fill.style.width = `${100 * share}%`;
  return element("span", "bar", element("span", "figure", figure), element("span", "track", fill));
}

/** Rows that a screen shows only while `toggle` is pressed. Paper has no buttons, so it shows all. */
export function folded(rows: readonly HTMLElement[], toggle: HTMLElement): HTMLElement {
  const body = element("tbody", "folded", ...rows);
  toggle.ariaExpanded = "false";
  toggle.addEventListener("click", () => {
    toggle.ariaExpanded = String(!body.classList.toggle("folded"));
  });
  return body;
}

/** The first `shown` rows, and the others on request. */
export function longBody(rows: readonly HTMLElement[], shown: number, noun: string): Child[] {
  const [first, rest] = [element("tbody", {}, ...rows.slice(0, shown)), rows.slice(shown)];
  if (rest.length === 0) return [first];
  const toggle = action(count(rest.length, `more ${noun}`), () => more.remove());
  const more = element("tbody", "control", row(toggle));
  return [first, folded(rest, toggle), more];
}

/** Word of the rows that the page does not hold. */
export function unlisted(amount: number, noun: string): Child {
  return amount > 0 && element("p", "aside unlisted", `Not listed: ${count(amount, noun)}.`);
}
