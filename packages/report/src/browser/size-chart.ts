import { count, NO_ANSWER, numeral, percent, topicsByTheme } from "../page/wording.ts";
import type { Pile, Tally } from "../report.ts";
import { type Child, dotted, element, isolated } from "./element.ts";
import { bar, folded, longBody, row, table, unlisted } from "./table.ts";
import { timeline } from "./timeline.ts";

const TOPICS_AT_FIRST = 20;

/** Where a row of the chart leads. */
export interface Target {
  id: string;
  /** Goes to its documents: all, or those of a period. */
  showDocuments(period?: number): void;
}

/** The sizes of a pile's topics, under their themes if it has any, and over time if it has dates. */
export function sizeChart(
  pile: Pile,
  total: number,
  targets: readonly Target[],
  unassignedTarget: Target,
): Child[] {
  const { topics, themes, unassigned, periods } = pile;
  const tallies = [...themes, ...topics, unassigned];
  const largest = Math.max(...tallies.map((tally) => tally.count));
  const tallest = Math.max(...tallies.flatMap((tally) => tally.timeline));

  function rowOf(name: Child[], tally: Tally, target?: Target): HTMLElement {
    const size = bar(
      tally.count / largest,
      `${numeral(tally.count)} (${percent(tally.count / total)})`,
    );
    const onclick = (): void => target?.showDocuments();
    const cells = [
      element("div", {}, ...name),
      target ? element("button", { title: "List these documents", onclick }, size) : size,
    ];
    if (periods.length === 0) return row(...cells);
    const history = timeline(tally.timeline, periods, tallest, target?.showDocuments);
    // The list of a topic's documents has the same chart, larger, for the keyboard.
    for (const column of history.querySelectorAll("button")) column.tabIndex = -1;
    return row(...cells, history);
  }

  function topicRow(place: number): HTMLElement {
    const { title, facts, summary } = topics[place];
    const link = element("a", { href: `#${targets[place].id}` }, `${place + 1}. `, isolated(title));
    const aside = summary.notes.includes(NO_ANSWER) ? NO_ANSWER : facts[0];
    const name = [link, aside && element("p", "aside", isolated(aside))];
    return rowOf(name, topics[place], targets[place]);
  }

  const byTheme = topicsByTheme(pile).map((places) => places.map(topicRow));
  const themeBodies = themes.flatMap((theme, place) => {
    const size = element("span", "aside", count(byTheme[place].length, "topic"));
    const toggle = element("button", "theme", ...dotted(isolated(theme.name), size));
    return [element("tbody", "themes", rowOf([toggle], theme)), folded(byTheme[place], toggle)];
  });
  const rest = element("a", { href: `#${unassignedTarget.id}` }, "In no topic");
  const overTime = periods.length > 0 ? [`${periods[0]} to ${periods.at(-1)}`] : [];
  return [
    table(
      ["Topic", "Documents", ...overTime],
      ...themeBodies,
      ...longBody(byTheme[themes.length], TOPICS_AT_FIRST, "topic"),
      unassigned.count > 0 && element("tfoot", {}, rowOf([rest], unassigned, unassignedTarget)),
    ),
    unlisted(pile.topicCount - topics.length, "smaller topic"),
  ];
}
