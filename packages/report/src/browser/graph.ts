import { printable } from "@crestline/foundation/escape";
import { dot, gridY, plot, pointer, text, tip } from "@observablehq/plot";
import { count, numeral } from "../page/wording.ts";
import type { Graph, Point } from "../report.ts";
import { type Child, disclosure, element, isolated } from "./element.ts";
import type { Findings } from "./findings.ts";
import { row, table } from "./table.ts";

/** More numbers than this would hide the graph. */
const MAX_NUMBERED = 30;
/** Numbers closer than this many pixels share a label. */
const LABEL_ROOM = 20;
/** Above this density a few sentences stretch the axis, so it goes by square roots. */
const MAX_ON_EVEN_AXIS = 50;

const at = { x: "density", y: "distance" };

/** One label for each huddle of points. `gap` is in pixels. */
function labelsFor(chosen: readonly Point[], gap: (a: Point, b: Point) => number): Point[] {
  const labels: Point[] = [];
  for (const point of chosen.toSorted((a, b) => b.distance - a.distance)) {
    const near = labels.find((label) => gap(label, point) < LABEL_ROOM);
    if (near) near.text += `, ${point.number}`;
    else labels.push({ ...point, text: `${point.number}` });
  }
  return labels;
}

function draw(points: readonly Point[], width: number): ReturnType<typeof plot> {
  const height = Math.max(280, Math.round(width * 0.56));
  const densest = Math.max(1, ...points.map(({ density }) => density));
  const exponent = densest > MAX_ON_EVEN_AXIS ? 0.5 : 1;
  const across = ({ density }: Point): number => width * (density / densest) ** exponent;
  const gap = (a: Point, b: Point): number =>
    Math.hypot(across(a) - across(b), height * (a.distance - b.distance));
  const chosen = points.filter(({ number }) => number);
  const others = points.filter(({ number }) => !number);
  const named = points.filter(({ text }) => text);
  const title = ({ number, text = "" }: Point): string =>
    printable(`${number ? `Sentence ${number}` : "Not chosen"}: ${text}`);
  const isNumbered = chosen.length <= MAX_NUMBERED;
  return plot({
    width,
    height,
    marginTop: 44,
    marginBottom: 44,
    marginLeft: 32,
    style: { fontFamily: "inherit", fontSize: "12px", overflow: "visible" },
    x: {
      type: "pow",
      exponent,
      domain: [0, densest],
      inset: 10,
      ticks: Math.min(densest, width / 110),
      tickFormat: "~s",
      label: "Density: how many sentences are like it",
    },
    y: {
      domain: [0, 1],
      insetBottom: 6,
      ticks: 5,
      tickSize: 0,
      label: "Distance from any denser sentence",
    },
    marks: [
      gridY({ ticks: 5 }),
      dot(others, {
        ...at,
        r: others.length > 300 ? 2 : 3.5,
        fill: "currentColor",
        fillOpacity: 0.35,
        className: "others",
      }),
      dot(
        others.filter(({ text }) => text),
        { ...at, r: 5.5, stroke: "currentColor", strokeWidth: 1 },
      ),
      dot(chosen, {
        ...at,
        r: isNumbered ? 6 : 3.5,
        fill: "var(--accent)",
        stroke: "var(--paper)",
        className: "chosen",
      }),
      text(isNumbered ? labelsFor(chosen, gap) : [], {
        ...at,
        text: "text",
        dy: -14,
        fill: "var(--accent)",
        stroke: "var(--paper)",
        fontWeight: 700,
      }),
      tip(
        named,
        pointer({
          ...at,
          title,
          lineWidth: Math.min(26, width / 26),
          lineHeight: 1.3,
          stroke: "var(--muted)",
          fill: "var(--card)",
          maxRadius: 24,
        }),
      ),
    ],
  });
}

/** Draws at the width that it has, and again when that changes. */
function canvasFor(points: readonly Point[]): HTMLElement {
  const ariaLabel =
    "A scatter plot of density against distance. The table below lists its marked sentences.";
  const canvas = element("div", { className: "graph", role: "img", ariaLabel });
  let drawn = 0;
  new ResizeObserver(() => {
    if (canvas.clientWidth === 0 || canvas.clientWidth === drawn) return;
    drawn = canvas.clientWidth;
    // The drawing changes the height, which must not happen inside this observer.
    requestAnimationFrame(() => canvas.replaceChildren(draw(points, drawn)));
  }).observe(canvas);
  return canvas;
}

function markedTable(points: readonly Point[], findings: Findings): HTMLElement {
  const marked = points
    .filter(({ text }) => text)
    .sort((a, b) => b.density * b.distance - a.density * a.distance);
  const rows = marked.map(({ number, text = "", density, distance }) =>
    row(
      element(
        "div",
        "name",
        isolated(text),
        findings.links("In the summary as", number ? [number] : []),
      ),
      numeral(density),
      distance.toFixed(2),
    ),
  );
  return table(["Sentence", "Density", "Distance"], element("tbody", {}, ...rows));
}

export function decisionGraph(graph: Graph, sentences: number, findings: Findings): Child[] {
  const points = graph.points.map((point) =>
    point.number ? { ...point, text: findings.findings[point.number - 1].text } : point,
  );
  const key = (kind: string, label: string): HTMLElement => element("li", kind, label);
  return [
    element(
      "p",
      "guide",
      "Each dot is a sentence. The further right, the more often the documents say something like it. The higher, the less it resembles any sentence further right. So the main points stand toward the top right, and their echoes lie below. The summary also has to fit its length and avoid repeating itself, so it may pass over some of them.",
    ),
    element(
      "ul",
      "legend",
      key("chosen", "In the summary"),
      key("peak", "Stands out, but not chosen"),
      key("other", "Other sentences"),
    ),
    canvasFor(points),
    element(
      "p",
      "aside",
      points.length < sentences &&
        `The graph shows the summary and a sample: ${numeral(points.length)} of ${count(sentences, "sentence")}.`,
      graph.isEstimate && " Densities are estimates.",
    ),
    disclosure("The marked sentences as a table", () => [markedTable(points, findings)]),
  ];
}
