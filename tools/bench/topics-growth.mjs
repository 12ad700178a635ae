// Times a job on a whole pile and on a tenth of it, each in a fresh process.
// Usage: node tools/bench/topics-growth.mjs <files or folders> [--job topics|summarize]
//   [--short <number of one-sentence documents to cut from the pile>]
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { analyze } from "../../dist/index.mjs";
import { readDocuments } from "../../dist/ingest.mjs";

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: { job: { type: "string", default: "topics" }, short: { type: "string", default: "0" } },
});

const short = Number(flags.short);

/** Each article's first sentences, each as a document. */
async function sentencesOf(articles) {
  const each = 2 * Math.ceil(short / articles.length);
  const taken = new Uint32Array(articles.length);
  const sentences = [];
  const corpus = await analyze(articles.map((text) => text.slice(0, 400 * each)));
  for (const { documentId, text } of corpus.sentences())
    if (taken[documentId]++ < each) sentences.push(text);
  return sentences.slice(0, short);
}

const articles = [];
for await (const { text } of readDocuments(paths)) articles.push(text);
const texts = short ? await sentencesOf(articles) : articles;

function run(every) {
  const script = fileURLToPath(new URL("topics/run.mjs", import.meta.url));
  const lines = texts.filter((_, place) => place % every === 0).map((text) => JSON.stringify(text));
  const input = lines.join("\n");
  return JSON.parse(execFileSync(process.execPath, [script, flags.job], { input }));
}

const [tenth, whole] = [run(10), run(1)];
const results = [
  {
    measure: "times as long",
    value: Number((whole.seconds / tenth.seconds).toFixed(1)),
    must: 12,
    aim: 10,
  },
  {
    measure: "peak memory, MB",
    value: whole.megabytes,
    must: short ? 3000 : 1500,
    aim: short ? 1500 : 1000,
  },
];
console.table([tenth, whole]);
console.table(results);
if (results.some(({ value, must }) => value > must)) process.exitCode = 1;
