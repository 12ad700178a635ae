import type { Encoder, Sequence } from "@crestline/neural/encoder/encoder";
import { type Corpus, positionOf, sentenceLine } from "@crestline/text";

/** Text past this many characters for each token cannot be among the tokens that are kept. */
const CHARACTERS_PER_TOKEN = 12;

/** The opening of the documents, as one input of the encoder. */
export interface Window extends Required<Sequence> {
  readonly sentences: readonly number[];
  /** Sentence `i` holds the tokens `starts[i] .. starts[i + 1]`. */
  readonly starts: readonly number[];
  /** For each sentence, how early it is in its document and how late in the window. */
  readonly positions: readonly (readonly number[])[];
}

/** Each sentence between its own [CLS] and [SEP], in alternating segments, until the input is full. */
export function windowOf(corpus: Corpus, sequence: Iterable<number>, encoder: Encoder): Window {
  const { maxTokens } = encoder.shape;
  const [ids, typeIds, sentences, starts]: number[][] = [[], [], [], [0]];
  const positions: number[][] = [];
  for (const sentence of sequence) {
    const room = maxTokens - ids.length;
    if (room < 3) break;
    const text = sentenceLine(corpus, sentence).slice(0, room * CHARACTERS_PER_TOKEN);
    const own = encoder.tokenizer.encode(text).ids;
    own.splice(room - 1, Math.max(0, own.length - room));
    positions.push([1 / (1 + positionOf(corpus, sentence)), ids.length / maxTokens]);
    typeIds.push(...own.map(() => sentences.length % 2));
    starts.push(ids.push(...own));
    sentences.push(sentence);
  }
  return { ids, typeIds, sentences, starts, positions };
}

/**
 * What the classifier sees of each sentence: the mean of its tokens' states, then its position. The
 * marker's state alone says little unless the encoder was trained to put the sentence there.
 */
export async function featuresOf(
  window: Omit<Window, "sentences">,
  encoder: Encoder,
  signal?: AbortSignal,
): Promise<Float32Array[]> {
  const { starts, positions } = window;
  const features: Float32Array[] = [];
  for await (const [, { values, columns }] of encoder.tokenStates([window], signal)) {
    for (const [i, position] of positions.entries()) {
      const row = new Float32Array(columns + position.length);
      for (let at = starts[i] * columns; at < starts[i + 1] * columns; at++)
        row[at % columns] += values[at] / (starts[i + 1] - starts[i]);
      row.set(position, columns);
      features.push(row);
    }
  }
  return features;
}
