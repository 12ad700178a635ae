import { isDeepStrictEqual } from "node:util";
import { seededRandom } from "@crestline/foundation";
import {
  density,
  type KernelOptions,
  knapsack,
  nearestDenser,
  nearestNeighbours,
} from "@crestline/kernels";
import { type DocumentInput, type Options, summarize } from "@crestline/summarize";
import { automaticThreshold, runOn } from "@crestline/summarize/adapters";
import { buildCorpus } from "@crestline/text";

/** A case repeats for this long, at least twice, and its fastest run counts. */
const REPEAT_MS = 400;
const KNAPSACK_CAPACITY = 2000;
/** JS takes about a second over so many vectors. Their values do not matter to an exact search. */
const MAX_VECTORS = 4000;
const DIMENSIONS = 128;

export interface Comparison {
  name: string;
  nativeMs: number;
  jsMs: number;
  /** Whether the two paths gave the same result. */
  identical: boolean;
}

async function fastest(work: () => Promise<unknown>): Promise<{ ms: number; result: unknown }> {
  const deadline = performance.now() + REPEAT_MS;
  let ms = Infinity;
  let result: unknown;
  for (let runs = 0; runs < 2 || performance.now() < deadline; runs++) {
    const start = performance.now();
    result = await work();
    ms = Math.min(ms, performance.now() - start);
  }
  return { ms, result };
}

/** Times each kernel, and the whole job, on both paths. */
export async function comparePaths(
  documents: readonly DocumentInput[],
  options: Options,
): Promise<{ sentences: number; comparisons: Comparison[] }> {
  const corpus = await buildCorpus(documents);
  const { sets, words } = corpus;
  const threshold = options.omega ?? (await automaticThreshold(runOn(corpus)));
  const counts = await density(sets, { threshold, backend: "native" });
  // Values nearly in proportion to weights are the hard case: bounds settle few of the items.
  const values = Float64Array.from(words, (weight, i) => weight + 5 + 1 / (2 + counts[i]));
  const random = seededRandom(1);
  const vectors = new Int8Array(Math.min(corpus.size, MAX_VECTORS) * DIMENSIONS).map(
    () => 256 * random(),
  );
  const dense = { vectors, dimensions: DIMENSIONS };
  const cases: Record<string, (run: KernelOptions) => Promise<unknown>> = {
    density: (run) => density(sets, { ...run, threshold }),
    "nearest denser": (run) => nearestDenser(sets, counts, run),
    "dense density": (run) => density(dense, { ...run, threshold: 0.2 }),
    "dense neighbours": (run) => nearestNeighbours(dense, { ...run, count: 15 }),
    knapsack: (run) => knapsack(values, words, KNAPSACK_CAPACITY, run),
    "end to end": async ({ backend }) =>
      (await summarize(documents, { ...options, backend })).sentences,
  };

  const comparisons: Comparison[] = [];
  for (const [name, work] of Object.entries(cases)) {
    const native = await fastest(() => work({ backend: "native", threads: options.threads }));
    const js = await fastest(() => work({ backend: "js" }));
    comparisons.push({
      name,
      nativeMs: native.ms,
      jsMs: js.ms,
      identical: isDeepStrictEqual(native.result, js.result),
    });
  }
  return { sentences: corpus.size, comparisons };
}
