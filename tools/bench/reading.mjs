// How well summaries read, by people's annotation of the GUM corpus (Zeldes 2017).
// Usage: node tools/bench/reading.mjs <data folder> [another build's folder]
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { rouge } from "../../dist/eval.mjs";

const [data, build] = process.argv.slice(2);
const library = build ? pathToFileURL(resolve(build, "dist/index.mjs")) : "../../dist/index.mjs";
const { summarize } = await import(library);

const DEPENDENT = new Set(["pronoun", "surname", "definite"]);

/** The annotated sentences of a summary, in its order. */
function annotated({ sentences }, summary) {
  const byOffset = new Map();
  let offset = 0;
  for (const sentence of sentences) {
    byOffset.set(offset, sentence);
    offset += sentence.text.length + 1;
  }
  return summary.sentences.map((sentence) => byOffset.get(sentence.offset));
}

/** A sentence dangles if it refers to an entity that only pronouns, if anything, have mentioned. */
function countDangling(sentences) {
  const introduced = new Set();
  return sentences.filter(({ mentions }) => {
    let dangles = false;
    for (const [entity, kind] of mentions) {
      if (DEPENDENT.has(kind) && !introduced.has(entity)) dangles = true;
      if (kind !== "pronoun") introduced.add(entity);
    }
    return dangles;
  }).length;
}

const lines = String(gunzipSync(readFileSync(join(data, "gum.jsonl.gz"))))
  .trim()
  .split("\n");
const totals = { sentences: 0, dangling: 0, scraps: 0 };
const rouge1 = [];
for (const document of lines.map((line) => JSON.parse(line))) {
  const input = [{ sentences: document.sentences.map(({ text }) => text) }];
  for (const words of [60, 120]) {
    const summary = await summarize(input, { words });
    const sentences = annotated(document, summary);
    totals.sentences += sentences.length;
    totals.dangling += countDangling(sentences);
    totals.scraps += sentences.filter(({ block }) => block !== "p").length;
    if (words === 60 && document.references.length > 0)
      rouge1.push((await rouge(summary.text, document.references)).rouge1.f1);
  }
}

const percent = (part, whole) => ((100 * part) / whole).toFixed(1);
console.log(
  `dangling ${percent(totals.dangling, totals.sentences)}%, scraps ${percent(totals.scraps, totals.sentences)}%, ROUGE-1 F1 at 60 words ${percent(
    rouge1.reduce((a, b) => a + b),
    rouge1.length,
  )}`,
);
