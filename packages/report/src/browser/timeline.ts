import { count } from "../page/wording.ts";
import { element } from "./element.ts";

/** A column for each period, as tall as its share of `tallest`. Each can be pressed. */
export function timeline(
  counts: readonly number[],
  periods: readonly string[],
  tallest: number,
  onPick?: (period: number) => void,
): HTMLElement {
  const columns = counts.map((amount, period) => {
    const fill = element("span", "fill");
    fill.style.height = amount > 0 ? `max(2px, ${(100 * amount) / tallest}%)` : "0";
    const title = `${periods[period]}: ${count(amount, "document")}`;
    if (!onPick || amount === 0) return element("span", { title }, fill);
    return element("button", { title, ariaLabel: title, onclick: () => onPick(period) }, fill);
  });
  return element("div", "timeline", ...columns);
}

/** The first and the last period, to stand at the ends of a timeline. */
export function timeAxis(periods: readonly string[]): HTMLElement {
  const ends = [periods[0], periods.at(-1)];
  return element("div", "spread aside", ...ends.map((name) => element("span", {}, name)));
}
