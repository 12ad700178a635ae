import { byWords } from "./by-words.ts";
import type { Similarity } from "./similarity.ts";

/** What the neural methods and the similarity metric use unless another encoder is named. */
export const DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2";

/** Word overlap, or meaning if an encoder is named. */
export async function similarityFor(encoder: string | undefined): Promise<Similarity> {
  return encoder === undefined ? byWords : (await import("./by-encoder.ts")).byEncoder(encoder);
}
