import { count, numeral } from "../page/wording.ts";
import type { Members } from "../report.ts";
import { action, disclosure, element } from "./element.ts";
import { excerpt } from "./source-pane.ts";
import { timeAxis, timeline } from "./timeline.ts";

/** The documents of a topic, folded away until asked for: all, or those of one period. */
export class MemberList {
  readonly view: HTMLDetailsElement;
  private readonly list = element("div");
  private period: number | undefined;

  constructor(
    label: string,
    private readonly members: Members,
    private readonly periods: readonly string[],
  ) {
    this.view = disclosure(label, () => {
      this.show(this.period);
      return [periods.length > 0 && this.chart(), this.list];
    });
  }

  /** Opens the list, on the documents of a period if one is given. */
  show(period?: number): void {
    const { rows, timeline } = this.members;
    const isAll = period === undefined;
    const total = isAll ? this.members.count : timeline[period];
    const listed = isAll ? rows : rows.filter((row) => row.period === period);
    const heading = [
      isAll ? "" : `${this.periods[period]}: `,
      listed.length < total ? `A sample of ${numeral(listed.length)} of ` : "",
      count(total, "document"),
    ].join("");
    this.period = period;
    this.view.open = true;
    this.list.replaceChildren(
      element(
        "p",
        { className: "spread aside", role: "status" },
        heading,
        !isAll && action("Show all", () => this.show()),
      ),
      element("div", { className: "rows", tabIndex: 0 }, ...listed.map((row) => excerpt(row))),
    );
  }

  private chart(): HTMLElement {
    const counts = this.members.timeline;
    const tallest = Math.max(...counts);
    return element(
      "div",
      "history",
      element("p", "aside", `Over time. The tallest column has ${count(tallest, "document")}.`),
      timeline(counts, this.periods, tallest, (period) => this.show(period)),
      timeAxis(this.periods),
    );
  }
}
