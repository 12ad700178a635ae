import { pile } from "../../summarize/test/pile.ts";

/** Clusters that all differ. `padding` makes a file large without making it slow. */
export function clusters(count, padding = 0) {
  return Array.from({ length: count }, (_, i) => ({
    id: `c${i}`,
    documents: [0, 3, 6]
      .map((step) => pile[(i + step) % pile.length].text)
      .concat(`Bulletin ${i}.`),
    padding: "x".repeat(padding),
  }));
}

export const toLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");

export const fromLines = (text) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A cluster that needs far more heap than `SMALL_HEAP` allows, and a short line. */
export const glutton = {
  id: "glutton",
  documents: Array.from({ length: 1_000_000 }, () => ""),
};
/** A text that is quick to read, and whose vocabulary outgrows `SMALL_HEAP`. */
export const distinctWords = Array.from({ length: 700_000 }, (_, i) => `w${i.toString(36)}x`).join(
  " ",
);
export const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=48" };
