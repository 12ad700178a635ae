import { type Cluster, greedyOracle, RougeScorer } from "@crestline/eval";
import { CrestlineError } from "@crestline/foundation";
import type { Encoder } from "@crestline/neural/encoder/encoder";
import { featuresOf, windowOf } from "@crestline/summarize/stages";
import { buildCorpus, sentenceLine } from "@crestline/text";
import type { FitterOptions } from "../python/fitter.ts";
import { type FlatArray, joined } from "../python/flat-array.ts";

/** As in Liu (2019). With no cap, a long reference takes half the sentences, and teaches little. */
const ORACLE = { sentences: 3, metrics: ["rouge1", "rouge2"] } as const;

async function exampleOf(cluster: Cluster, encoder: Encoder, signal?: AbortSignal) {
  const corpus = await buildCorpus(cluster.documents, { signal });
  if (corpus.size === 0) return undefined;
  const window = windowOf(corpus, corpus.words.keys(), encoder);
  const lines = window.sentences.map((sentence) => sentenceLine(corpus, sentence));
  const scorer = new RougeScorer(cluster.references);
  const chosen = greedyOracle(lines, scorer, ORACLE);
  const labels = lines.map((_, i) => Number(chosen.includes(i)));
  return { window, labels, features: await featuresOf(window, encoder, signal) };
}

/** The fitter's arrays for one part of the data, named `<part>.<column>`. */
export async function arraysFor(
  part: string,
  clusters: readonly Cluster[],
  encoder: Encoder,
  { signal, onProgress }: FitterOptions,
): Promise<Record<string, FlatArray>> {
  const examples = [];
  for (const [done, cluster] of clusters.entries()) {
    const example = await exampleOf(cluster, encoder, signal);
    if (example) examples.push(example);
    onProgress?.({ stage: `${part} examples`, done, total: clusters.length });
  }
  const labels = Float32Array.from(examples.flatMap((example) => example.labels));
  if (!labels.includes(0) || !labels.includes(1)) {
    throw new CrestlineError(
      "invalid-data",
      `The ${part} clusters need both sentences that a summary would take and ones that it would not.`,
      "Give documents of several sentences, with references that share words with some of them.",
    );
  }
  const windows = examples.map(({ window }) => window);
  const rows = examples.flatMap(({ features }) => features);
  const lengthsOf = (starts: readonly number[]): number[] =>
    starts.slice(1).map((end, i) => end - starts[i]);
  return {
    [`${part}.labels`]: labels,
    [`${part}.features`]: joined(Float32Array, rows),
    [`${part}.sentences`]: Int32Array.from(windows, ({ sentences }) => sentences.length),
    [`${part}.lengths`]: Int32Array.from(windows.flatMap(({ starts }) => lengthsOf(starts))),
    [`${part}.ids`]: Int32Array.from(windows.flatMap(({ ids }) => ids)),
    [`${part}.types`]: Int32Array.from(windows.flatMap(({ typeIds }) => typeIds)),
  };
}
