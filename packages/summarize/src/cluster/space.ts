import { quantize } from "@crestline/kernels";
import { pickRows, rowSize, sentenceLine } from "@crestline/text";
import { normalize, type WordVectors } from "@crestline/vectors";
import { Duplicate, duplicatesOf } from "../annotate/duplicates.ts";
import type { Vectors } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import type { Embedder } from "../similarity/embeddings.ts";
import { byWordsAlone, dotAt, type Points } from "./points.ts";
import { brevityOf, isMarkup, type Profiles } from "./profiles.ts";

/** A text's meaning is that of about this many of its first words. */
const OPENING_WORDS = 80;
/** Longer documents share enough words to need no word vectors. */
const MIN_BREVITY = 0.25;
/** A pile is centred as if it lay among this many unrelated documents. */
const IMAGINED_OTHERS = 30;

/** Where meanings may come from. With neither, texts are compared by their words alone. */
export interface Meanings {
  readonly embedder?: Embedder;
  /** Loads the word vectors. Only a pile of short texts needs them. */
  readonly wordVectors?: () => Promise<WordVectors>;
}

/** The sentences `from .. to`, and a title that goes before them. */
type Span = readonly [from: number, to: number, title?: string];

/** Gives a unit vector for each span, end to end. It is all zeros for a language that it does not know. */
type Encoder = (spans: readonly Span[]) => Promise<Float32Array>;

async function encoderOf(
  run: Run,
  profiles: Profiles,
  given: Meanings,
): Promise<Encoder | undefined> {
  const { corpus, pace } = run;
  const { embedder, wordVectors } = given;
  if (embedder) {
    const textOf = ([from, to, title = ""]: Span): string => {
      let text = title;
      for (let i = from, words = 0; i < to && words < OPENING_WORDS; words += corpus.words[i++])
        text += ` ${sentenceLine(corpus, i)}`;
      return text.trim();
    };
    return async (spans) => (await embedder(run, spans.length, (i) => textOf(spans[i]))).values;
  }
  const table = profiles.brevity > MIN_BREVITY ? await wordVectors?.() : undefined;
  const known = corpus.languages.filter((language) => language === table?.language).length;
  if (table === undefined || 2 * known < corpus.documents.length) return undefined;
  const { frequencies, originals } = profiles;
  // A word that most of the pile has, such as the survey's subject, tells no theme from another.
  const vectors = table
    .over(corpus)
    .reweighted((term) =>
      isMarkup(corpus, term) ? 0 : 1 / (1 + frequencies[term] / (originals + IMAGINED_OTHERS)),
    );
  return async (spans) => {
    const values = new Float32Array(spans.length * table.dimensions);
    await pace.over(spans.length, 512, (first, end) => {
      for (let row = first; row < end; row++) {
        const [from, to] = spans[row];
        if (corpus.languages[corpus.documentOf[from]] !== table.language) continue;
        const into = values.subarray(row * table.dimensions, (row + 1) * table.dimensions);
        vectors.ofSentences(from, to, { maxTokens: OPENING_WORDS, into });
      }
    });
    return values;
  };
}

/** The fewer terms a text has, the less they can be relied on to meet another's. */
const shareOfMeaning = (terms: number): number => 0.05 + 0.65 * brevityOf(terms);

/** Turns a pile's documents and sentences into points that compare with each other. */
export class Space {
  /** What the first points had in common. Taking it away does for meanings what idf does for words. */
  private centre?: Float32Array;

  private constructor(
    private readonly run: Run,
    private readonly profiles: Profiles,
    private readonly statuses: Uint8Array,
    private readonly encode?: Encoder,
  ) {}

  static async of(run: Run, profiles: Profiles, meanings: Meanings): Promise<Space> {
    const { statuses } = await duplicatesOf(run);
    return new Space(run, profiles, statuses, await encoderOf(run, profiles, meanings));
  }

  get hasMeanings(): boolean {
    return this.encode !== undefined;
  }

  ofDocuments(documents: Uint32Array): Promise<Points> {
    const { corpus } = this.run;
    const { vectors } = this.profiles;
    const { offsets, terms } = pickRows(vectors, documents);
    const weights = new Float32Array(terms.length);
    for (let row = 0, at = 0; row < documents.length; row++)
      for (let from = vectors.offsets[documents[row]]; at < offsets[row + 1]; )
        weights[at++] = vectors.weights[from++];
    return this.withMeanings({ offsets, terms, weights, termCount: vectors.termCount }, (row) => {
      let from = corpus.documentStarts[documents[row]];
      let to = corpus.documentStarts[documents[row] + 1];
      while (from < to && this.statuses[from] === Duplicate.Boilerplate) from++;
      while (from < to && this.statuses[to - 1] === Duplicate.Boilerplate) to--;
      return [from, to, corpus.documents[documents[row]].title];
    });
  }

  ofSentences(sentences: Uint32Array): Promise<Points> {
    const { offsets, terms } = pickRows(this.run.corpus.sets, sentences);
    const weights = Float32Array.from(terms, (term) => this.profiles.weights[term]);
    for (let row = 0; row < sentences.length; row++)
      normalize(weights.subarray(offsets[row], offsets[row + 1]));
    const words = { offsets, terms, weights, termCount: this.profiles.vectors.termCount };
    return this.withMeanings(words, (row) => [sentences[row], sentences[row] + 1]);
  }

  /** Adds each text's meaning, and scales its `words` in place so that the whole has length 1. */
  private async withMeanings(words: Vectors, spanOf: (row: number) => Span): Promise<Points> {
    const count = words.offsets.length - 1;
    if (this.encode === undefined || count === 0) return byWordsAlone(words);
    const meanings = await this.encode(Array.from({ length: count }, (_, row) => spanOf(row)));
    const dimensions = meanings.length / count;
    this.centre ??= centreOf(meanings, dimensions);
    const { centre } = this;
    await this.run.pace.over(count, 512, (from, to) => {
      for (let row = from; row < to; row++) {
        const start = row * dimensions;
        // A text without a word has no meaning either.
        if (rowSize(words, row) === 0) meanings.fill(0, start, start + dimensions);
        if (dotAt(meanings, start, meanings, start, dimensions) === 0) continue;
        let square = 0;
        for (let i = 0; i < dimensions; i++) {
          const value = meanings[start + i] - centre[i];
          meanings[start + i] = value;
          square += value * value;
        }
        const share = shareOfMeaning(rowSize(words, row));
        const scale = Math.sqrt(share / (square || 1));
        for (let at = start; at < start + dimensions; at++) meanings[at] *= scale;
        for (let at = words.offsets[row]; at < words.offsets[row + 1]; at++)
          words.weights[at] *= Math.sqrt(1 - share);
      }
    });
    return { count, words, meanings, dimensions, quantized: quantize(meanings, dimensions) };
  }
}

/** A small pile keeps most of what it has in common, since there that may be the topic. */
function centreOf(values: Float32Array, dimensions: number): Float32Array {
  const centre = new Float32Array(dimensions);
  const count = values.length / dimensions + IMAGINED_OTHERS;
  for (let at = 0; at < values.length; at++) centre[at % dimensions] += values[at] / count;
  return centre;
}
