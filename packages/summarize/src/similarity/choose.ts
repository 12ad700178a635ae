import { CrestlineError } from "@crestline/foundation";
import { byWords } from "./by-words.ts";
import type { EmbeddingFunction } from "./embeddings.ts";
import type { Similarity } from "./similarity.ts";
import { loadVectors } from "./word-vectors.ts";

/** What the neural methods and the similarity metric use unless another encoder is named. */
export const DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2";

/** Where meaning comes from, if not from the built-in word vectors alone. */
export interface MeaningSources {
  readonly vectors?: string;
  readonly encoder?: string;
  readonly embed?: EmbeddingFunction;
}

// The same sources give the same object, so that what was derived with it is found again.
const byName = new Map<string, Similarity>();
const byFunction = new WeakMap<EmbeddingFunction, Map<string, Similarity>>();

async function assemble({ vectors, encoder, embed }: MeaningSources): Promise<Similarity> {
  const source = embed ?? encoder;
  const sentences =
    source === undefined ? byWords : (await import("./by-encoder.ts")).byEncoder(source);
  return { ...sentences, wordVectors: () => loadVectors(vectors) };
}

/** Sentences are compared by their words, or by their embeddings if there is a source of those. */
export async function similarityFor({
  vectors,
  encoder,
  embed,
}: MeaningSources): Promise<Similarity> {
  if (embed !== undefined && encoder !== undefined)
    throw new CrestlineError(
      "invalid-option",
      "There are two sources of embeddings: encoder and embed.",
      "Give one.",
    );
  const known = embed === undefined ? byName : (byFunction.get(embed) ?? new Map());
  if (embed !== undefined) byFunction.set(embed, known);
  const key = JSON.stringify([vectors, encoder]);
  const similarity = known.get(key) ?? (await assemble({ vectors, encoder, embed }));
  known.set(key, similarity);
  return similarity;
}
