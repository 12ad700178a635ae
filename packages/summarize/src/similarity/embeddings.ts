import { CrestlineError, type Document, throwIfAborted, unexpected } from "@crestline/foundation";
import { cosines, quantize, type Vectors } from "@crestline/kernels";
import type { Encoder } from "@crestline/neural/encoder/encoder";
import { loadEncoder } from "@crestline/neural/encoder/load";
import { type Matrix, vectorAt } from "@crestline/neural/vectors/matrix";
import { sentenceLine } from "@crestline/text";
import { normalize } from "@crestline/vectors";
import { derived } from "../derived.ts";
import { kernelOptions, type Run, type Runtime } from "../run.ts";

/** Hosted embedding services take about this many texts in a request. */
const TEXTS_PER_CALL = 96;

/** Sentences with nothing in common. Whatever their vectors share is the encoder's own bias. */
const UNRELATED = [
  "The council approved next year's budget on Tuesday.",
  "Simmer the onions until they turn golden.",
  "Her second goal came in the last minute of the match.",
  "The battery lasts about two days.",
  "We measured the enzyme's activity at three temperatures.",
  "Snow closed the mountain pass overnight.",
  "The tenant must give one month's notice.",
  "His early symphonies are rarely performed.",
  "Shares fell after the company missed its forecast.",
  "The function returns a sorted copy of the list.",
  "My daughter loved the petting zoo.",
  "The empire collapsed in the fifth century.",
];

/** A vector for each text, all of one length. `role` tells a query from the text that it is asked of. */
export type EmbeddingFunction = (
  texts: string[],
  role: "query" | "document",
) => Promise<readonly ArrayLike<number>[]> | readonly ArrayLike<number>[];

/** Gives unit vectors for `count` texts. */
export type Embedder = (
  run: Run,
  count: number,
  textAt: (index: number) => string,
  role?: "query" | "document",
) => Promise<Matrix>;

/**
 * Some encoders put all texts at a cosine of 0.7 or more. Taking away what all vectors share puts
 * unrelated texts near 0 for every encoder, so that one set of thresholds serves them all.
 */
function biasOf({ values, rows, columns }: Matrix): Float32Array {
  const mean = new Float32Array(columns);
  for (let at = 0; at < values.length; at++) mean[at % columns] += values[at] / rows;
  // |mean|² is 1 / rows by chance alone. Only the rest is shared.
  const square = mean.reduce((sum, value) => sum + value * value, 0);
  const shared = Math.max(0, (rows * square - 1) / (rows - 1));
  return mean.map((value) => (value * shared) / (square || 1));
}

export function openEncoder(
  name: string,
  { threads, signal, onProgress }: Runtime,
): Promise<Encoder> {
  const onDownload = (file: string, done: number, total?: number): void =>
    onProgress?.({ stage: `downloading ${name}/${file}`, done, total });
  return loadEncoder(name, { threads, signal, onDownload });
}

const fromEncoder =
  (name: string): Embedder =>
  async ({ runtime }, count, textAt, role) => {
    const { signal, onProgress } = runtime;
    return (await openEncoder(name, runtime)).embed(count, textAt, {
      role,
      signal,
      onProgress: (done) => onProgress?.({ stage: "embedding", done, total: count }),
    });
  };

function refuseEmbeddings(expected: string, received: unknown): never {
  const problem = unexpected("the result of embed", expected, received);
  throw new CrestlineError(
    "invalid-option",
    problem,
    "Return one vector for each text, all of one length.",
  );
}

function fromFunction(embed: EmbeddingFunction): Embedder {
  let columns = 0;
  return async ({ runtime }, rows, textAt, role = "document") => {
    let values = new Float32Array();
    for (let from = 0; from < rows; from += TEXTS_PER_CALL) {
      throwIfAborted(runtime.signal);
      const length = Math.min(TEXTS_PER_CALL, rows - from);
      const vectors = await embed(
        Array.from({ length }, (_, i) => textAt(from + i)),
        role,
      );
      if (vectors?.length !== length) refuseEmbeddings(`${length} vectors`, vectors);
      columns ||= vectors[0]?.length ?? 0;
      if (from === 0) values = new Float32Array(rows * columns);
      for (const [i, given] of vectors.entries()) {
        const vector = Float32Array.from(given ?? []);
        if (columns === 0 || vector.length !== columns || !vector.every(Number.isFinite))
          refuseEmbeddings(`vectors of ${columns || "some"} numbers`, given);
        values.set(normalize(vector), (from + i) * columns);
      }
      runtime.onProgress?.({ stage: "embedding", done: from + length, total: rows });
    }
    return { values, rows, columns };
  };
}

/** Embeds by the encoder of a name, or by a caller's own function. */
export function embedderFor(source: string | EmbeddingFunction): Embedder {
  const embed = typeof source === "string" ? fromEncoder(source) : fromFunction(source);
  let known: Float32Array | undefined;
  return async (run, count, textAt, role) => {
    const matrix = await embed(run, count, textAt, role);
    const quiet = { ...run, runtime: { ...run.runtime, onProgress: undefined } };
    known ??= biasOf(await embed(quiet, UNRELATED.length, (index) => UNRELATED[index]));
    const bias = known;
    await run.pace.over(count, 1024, (from, to) => {
      for (let row = from; row < to; row++) {
        const vector = vectorAt(matrix, row);
        for (let i = 0; i < vector.length; i++) vector[i] -= bias[i];
        normalize(vector);
      }
    });
    return matrix;
  };
}

/** Each document's rows in the latest corpus that held it, so that `add` and `remove` embed none again. */
const embedded = new WeakMap<Document, { embedder: Embedder; rows: Float32Array }>();

async function embedSentences(run: Run, embedder: Embedder): Promise<Matrix> {
  const { corpus } = run;
  const { documents, documentStarts, documentOf, size } = corpus;
  const earlier = documents.map((document) => {
    const entry = embedded.get(document);
    return entry?.embedder === embedder ? entry.rows : undefined;
  });
  const missing = Uint32Array.from(documentOf.keys()).filter((i) => !earlier[documentOf[i]]);
  const added = await embedder(run, missing.length, (row) => sentenceLine(corpus, missing[row]));
  const total = earlier.reduce((sum, rows) => sum + (rows?.length ?? 0), added.values.length);
  const columns = total / (size || 1);
  const values = missing.length === size ? added.values : new Float32Array(total);
  let used = 0;
  for (const [place, document] of documents.entries()) {
    const rows = values.subarray(
      documentStarts[place] * columns,
      documentStarts[place + 1] * columns,
    );
    rows.set(earlier[place] ?? added.values.subarray(used, used + rows.length));
    if (!earlier[place]) used += rows.length;
    embedded.set(document, { embedder, rows });
  }
  return { values, rows: size, columns };
}

/** A row for each sentence. Later summaries of the same corpus reuse them. */
export const sentenceEmbeddings = derived(embedSentences);

/** The same as the kernels take them. */
export const quantizedEmbeddings = derived(
  async (run: Run, embedder: Embedder): Promise<Vectors> => {
    const { values, columns } = await sentenceEmbeddings(run, embedder);
    return quantize(values, columns);
  },
);

/** Each sentence's cosine with a query. */
export async function cosinesWith(
  run: Run,
  embedder: Embedder,
  query: string,
): Promise<Float64Array> {
  const sentences = await quantizedEmbeddings(run, embedder);
  const { values, columns } = await embedder(run, 1, () => query, "query");
  return cosines(sentences, quantize(values, columns), kernelOptions(run));
}
