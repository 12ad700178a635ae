import type { Document } from "@crestline/foundation";
import type { Encoder } from "@crestline/neural/encoder/encoder";
import { loadEncoder } from "@crestline/neural/encoder/load";
import { normalize } from "@crestline/neural/encoder/normalize";
import { type Matrix, vectorAt } from "@crestline/neural/vectors/matrix";
import { sentenceLine } from "@crestline/text";
import { derived } from "../derived.ts";
import type { Run, Runtime } from "../run.ts";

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

const biases = new WeakMap<Encoder, Float32Array>();

/**
 * Some encoders put all texts at a cosine of 0.7 or more. Taking away what all vectors share puts
 * unrelated texts near 0 for every encoder, so that one set of thresholds serves them all.
 */
async function biasOf(encoder: Encoder): Promise<Float32Array> {
  const known = biases.get(encoder);
  if (known) return known;
  const probes = await encoder.embed(UNRELATED.length, (index) => UNRELATED[index]);
  const { values, rows, columns } = probes;
  const mean = new Float32Array(columns);
  for (let at = 0; at < values.length; at++) mean[at % columns] += values[at] / rows;
  // |mean|² is 1 / rows by chance alone. Only the rest is shared.
  const square = mean.reduce((sum, value) => sum + value * value, 0);
  const shared = Math.max(0, (rows * square - 1) / (rows - 1));
  const bias = mean.map((value) => (value * shared) / square);
  biases.set(encoder, bias);
  return bias;
}

/** Gives unit vectors for `count` texts. */
export type Embedder = (
  run: Run,
  count: number,
  textAt: (index: number) => string,
) => Promise<Matrix>;

export function openEncoder(
  name: string,
  { threads, signal, onProgress }: Runtime,
): Promise<Encoder> {
  const onDownload = (file: string, done: number, total?: number): void =>
    onProgress?.({ stage: `downloading ${name}/${file}`, done, total });
  return loadEncoder(name, { threads, signal, onDownload });
}

export const embedderFor =
  (name: string): Embedder =>
  async ({ runtime, pace }, count, textAt) => {
    const { signal, onProgress } = runtime;
    const encoder = await openEncoder(name, runtime);
    const bias = await biasOf(encoder);
    const matrix = await encoder.embed(count, textAt, {
      signal,
      onProgress: (done) => onProgress?.({ stage: "embedding", done, total: count }),
    });
    await pace.over(count, 1024, (from, to) => {
      for (let row = from; row < to; row++) {
        const vector = vectorAt(matrix, row);
        for (let i = 0; i < vector.length; i++) vector[i] -= bias[i];
        normalize(vector);
      }
    });
    return matrix;
  };

/** The latest embedded corpus that begins with a document. `add` keeps the beginning. */
const latest = new WeakMap<
  Document,
  { documents: readonly Document[]; embedder: Embedder; matrix: Matrix }
>();

/** The rows of the corpus that this one grew from, if it has been embedded. */
function earlierRows({ corpus }: Run, embedder: Embedder): Matrix | undefined {
  const earlier = latest.get(corpus.documents[0]);
  const fits =
    earlier?.embedder === embedder &&
    earlier?.documents.every((document, place) => document === corpus.documents[place]);
  return fits ? earlier?.matrix : undefined;
}

async function embedSentences(run: Run, embedder: Embedder): Promise<Matrix> {
  const { corpus } = run;
  const earlier = earlierRows(run, embedder);
  const first = earlier?.rows ?? 0;
  const added = await embedder(run, corpus.size - first, (row) =>
    sentenceLine(corpus, first + row),
  );
  const matrix = earlier?.rows ? stacked(earlier, added) : added;
  const { documents } = corpus;
  if (documents.length > 0) latest.set(documents[0], { documents, embedder, matrix });
  return matrix;
}

function stacked(top: Matrix, bottom: Matrix): Matrix {
  const values = new Float32Array(top.values.length + bottom.values.length);
  values.set(top.values);
  values.set(bottom.values, top.values.length);
  return { values, rows: top.rows + bottom.rows, columns: top.columns };
}

/** A row for each sentence. Later summaries of the same corpus reuse them. */
export const sentenceEmbeddings = derived(embedSentences);
