// Spearman's ρ between people's scores of sentence pairs and the pairs' cosines: by tf-idf, by the
// built-in word vectors, and by the encoder that taught them.
// Usage: node tools/bench/vectors.mjs <pairs.jsonl[.gz]>, with { a, b, score } on each line
import { spearman } from "../../dist/eval.mjs";
import { readLines } from "../../dist/ingest.mjs";
import { importSource } from "./source.mjs";

const { buildCorpus, builtInVectors, DEFAULT_ENCODER, dot, loadEncoder, rowOf } =
  await importSource("tools/bench/vectors/internals.ts");

const pairs = [];
for await (const line of readLines(process.argv[2])) pairs.push(JSON.parse(line));
const sentences = pairs.flatMap(({ a, b }) => [a, b]);
const corpus = await buildCorpus([{ sentences }], { language: "en" });

/** The cosine of tf-idf vectors, with idf = 1 + ln((1 + n) / (1 + sentences that hold the term)). */
function byTfidf(rows) {
  const holders = new Map();
  for (const term of rows.flatMap((row) => [...new Set(row)]))
    holders.set(term, (holders.get(term) ?? 0) + 1);
  const idf = (term) => 1 + Math.log((1 + rows.length) / (1 + holders.get(term)));
  const product = (a, b) =>
    rows[a].reduce(
      (sum, term) => sum + idf(term) ** 2 * rows[b].filter((own) => own === term).length,
      0,
    );
  return (a, b) => product(a, b) / (Math.sqrt(product(a, a) * product(b, b)) || 1);
}

const words = sentences.map((text) => text.toLowerCase().match(/\w\w+/g) ?? []);
const stems = sentences.map((_, i) =>
  [...rowOf(corpus.tokens, i)].filter((term) => !corpus.stopWords[term]),
);

const table = (await builtInVectors()).over(corpus);
const teacher = await loadEncoder(DEFAULT_ENCODER, { threads: 1 });
const { values, columns } = await teacher.embed(sentences.length, (i) => sentences[i]);
const embedding = (i) => values.subarray(i * columns, (i + 1) * columns);

const cosines = {
  "tf-idf of words": byTfidf(words),
  "tf-idf of stems, without stop words": byTfidf(stems),
  "word vectors": (a, b) => dot(table.ofSentences(a), table.ofSentences(b)),
  [DEFAULT_ENCODER]: (a, b) => dot(embedding(a), embedding(b)),
};
const scores = pairs.map(({ score }) => score);
for (const [name, cosine] of Object.entries(cosines)) {
  const own = pairs.map((_, i) => cosine(2 * i, 2 * i + 1));
  console.log(`${(100 * spearman(own, scores)).toFixed(1)}  ${name}`);
}
