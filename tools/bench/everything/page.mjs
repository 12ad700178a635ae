import { readFileSync, writeFileSync } from "node:fs";
import * as Plot from "@observablehq/plot";
import { importSource } from "../source.mjs";
import { FEATURES } from "./features.mjs";
import { MAX_ONE_TOPIC, SIZES } from "./inputs.mjs";
import { INTERFACES } from "./interfaces.mjs";
import { PEERS } from "./peers.mjs";
import { script } from "./process.mjs";

const STYLE = {
  style: { background: "white", color: "#222", fontSize: "12px" },
  width: 680,
  height: 520,
  marginBottom: 44,
  grid: true,
};
const inDocs = (name) => script(`../../../docs/${name}`);
const brief = (value) => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString("en");
const colourOf = ({ path }) => (path === "peer" ? "#b4532a" : "#1f5fa8");

function timeOf(cell) {
  if (cell === undefined) return "";
  if (cell.isRefused) return "past the size limit";
  if (cell.ms === null) return `over ${cell.cap} s`;
  return cell.ms < 1000 ? `${brief(cell.ms)} ms` : `${brief(cell.ms / 1000)} s`;
}

const withMemory = (cell) =>
  timeOf(cell) + (cell?.size >= MAX_ONE_TOPIC && cell.megabytes ? `, ${cell.megabytes} MB` : "");

const heading = (size) =>
  `${size.toLocaleString("en")}, ${size <= MAX_ONE_TOPIC ? "one topic" : "mixed"}`;
const DEFAULT = { name: FEATURES[0].name, path: "library", backend: "native" };
const isInput = ({ language, format }) => language || format;
const featureRow = ({ name, isSlow }) => [name, { ...DEFAULT, name }, isSlow ? 10 : Infinity];

/** A table's rows are `[label, what its cells have in common, the largest size]`. */
const TABLES = {
  peers: {
    sizes: [10, 100],
    rows: [
      ["Crestline", DEFAULT],
      ...Object.keys(PEERS).map((name) => [name, { name, path: "peer" }]),
    ],
    format: (cell) => timeOf(cell) + (cell?.rouge1 ? `; ROUGE-1 ${cell.rouge1.toFixed(1)}` : ""),
  },
  interfaces: {
    sizes: SIZES,
    rows: [
      ...Object.keys(INTERFACES).map((path) => [path, { ...DEFAULT, path }]),
      ["library, without the addon", { ...DEFAULT, backend: "js" }],
    ],
    format: withMemory,
  },
  features: {
    sizes: [10, 1000, 2000],
    rows: FEATURES.filter((feature) => !isInput(feature)).map(featureRow),
    format: timeOf,
  },
  inputs: { sizes: [10, 100], rows: FEATURES.filter(isInput).map(featureRow), format: timeOf },
};

const has = (cell, wanted) => Object.entries(wanted).every(([key, value]) => cell[key] === value);

/** Whether the page shows a cell. */
export const isShown = (cell) =>
  Object.values(TABLES).some(
    ({ sizes, rows }) =>
      sizes.includes(cell.size) &&
      rows.some(([, wanted, largest = Infinity]) => cell.size <= largest && has(cell, wanted)),
  );

function tableOf({ sizes, rows, format }, cells) {
  const head = ["Articles", ...sizes.map(heading)];
  const body = rows.map(([label, wanted]) => [
    label,
    ...sizes.map((size) => format(cells.find((cell) => has(cell, { ...wanted, size })))),
  ]);
  return [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function plotOf(cells) {
  const scored = cells.filter(({ rouge1, backend }) => rouge1 && backend !== "js");
  const point = { x: "ms", y: "rouge1", fill: colourOf };
  return {
    ...STYLE,
    x: { type: "log", label: "Milliseconds for 10 documents", tickFormat: "~g" },
    y: { label: "ROUGE-1 recall on DUC 2004", nice: true },
    marginRight: 110,
    marks: [
      Plot.dot(scored, { ...point, r: 4 }),
      Plot.text(scored, { ...point, text: "name", textAnchor: "start", dx: 8 }),
    ],
  };
}

/** Replaces what stands between `<!-- name -->` and `<!-- end -->` in the page, and redraws its plot. */
export async function writePage(cells) {
  const page = readFileSync(inDocs("speed.md"), "utf8");
  writeFileSync(
    inDocs("speed.md"),
    page.replace(
      /<!-- (\w+) -->[^<]*<!-- end -->/g,
      (_, name) => `<!-- ${name} -->\n\n${tableOf(TABLES[name], cells)}\n\n<!-- end -->`,
    ),
  );
  const { plotToSvg } = await importSource("packages/cli/src/render/plot.ts");
  writeFileSync(inDocs("images/speed-quality.svg"), plotToSvg(plotOf(cells)));
}
