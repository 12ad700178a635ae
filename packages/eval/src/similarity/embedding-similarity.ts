import { type Matrix, vectorAt } from "@crestline/neural/vectors/matrix";
import type { Options } from "@crestline/summarize";
import { checkOptions, DEFAULT_ENCODER } from "@crestline/summarize/adapters";
import { embedderFor, runOn, sentenceEmbeddings } from "@crestline/summarize/stages";
import { buildCorpus } from "@crestline/text";
import { mean } from "simple-statistics";
import { type Limit, linesWithin } from "../rouge/limit.ts";
import { checkLimit, checkSummary, referenceTexts } from "../rouge/options.ts";
import type { Score } from "../rouge/scorer.ts";

export interface SimilarityOptions
  extends Pick<Options, "encoder" | "language" | "threads" | "signal" | "onProgress"> {
  /** Cuts the summary and the references, as for ROUGE. */
  limit?: Limit;
}

interface Embedded {
  vectors: Matrix;
  words: Uint32Array;
}

async function embedded(text: string, { limit, ...options }: SimilarityOptions): Promise<Embedded> {
  const settings = checkOptions(options);
  const embedder = embedderFor(settings.encoder ?? DEFAULT_ENCODER);
  const corpus = await buildCorpus(linesWithin(text, limit, true), settings);
  return {
    vectors: await sentenceEmbeddings(runOn(corpus, settings), embedder),
    words: corpus.words,
  };
}

/** The mean over the words of `from` of their sentence's best cosine with a sentence of `to`. */
function matched(from: Embedded, to: Embedded): number {
  let sum = 0;
  let total = 0;
  for (const [row, words] of from.words.entries()) {
    const own = vectorAt(from.vectors, row);
    let best = 0;
    for (const other of to.words.keys()) {
      const vector = vectorAt(to.vectors, other);
      let cosine = 0;
      for (let i = 0; i < own.length; i++) cosine += own[i] * vector[i];
      best = Math.max(best, cosine);
    }
    sum += words * best;
    total += words;
  }
  return sum / Math.max(1, total);
}

/**
 * Scores a summary by meaning. Recall is how well its sentences match each sentence of a reference,
 * and precision the reverse. Both are averaged over the references.
 */
export async function embeddingSimilarity(
  summary: string,
  references: string | readonly string[],
  options: SimilarityOptions = {},
): Promise<Score> {
  checkSummary(summary);
  const texts = referenceTexts(references);
  if (options.limit !== undefined) checkLimit(options.limit);
  const own = await embedded(summary, options);
  const theirs: Embedded[] = [];
  for (const reference of texts) theirs.push(await embedded(reference, options));
  const recall = mean(theirs.map((reference) => matched(reference, own)));
  const precision = mean(theirs.map((reference) => matched(own, reference)));
  return { recall, precision, f1: (2 * recall * precision) / (recall + precision || 1) };
}
