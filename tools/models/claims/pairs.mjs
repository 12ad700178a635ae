import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** The pairs of a file beside this one, as `{ label, a, b }`. Its first lines give the format. */
export function writtenPairs(name) {
  const text = readFileSync(new URL(name, import.meta.url), "utf8");
  return [...text.matchAll(/^(\w+): (.*)$/gm)].map(([, label, line]) => {
    const forms = ["$1", "$2"].map((side) => line.replace(/\[(.*?)\|(.*?)\]/g, side));
    const [a, b] = line.includes("||") ? line.split(" || ") : forms;
    return { label, a, b };
  });
}

/**
 * The pairs of an STS Benchmark file that people scored 4.5 or more (`same`), under 2 (`other`), or
 * from 2 to 3 (`different`, which may be a conflict).
 */
export function stsPairs(path) {
  const lines = String(gunzipSync(readFileSync(path)))
    .trim()
    .split("\n");
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ score }) => score >= 4.5 || score <= 3)
    .map(({ a, b, score }) => ({
      a,
      b,
      label: score > 3 ? "same" : score < 2 ? "other" : "different",
    }));
}
