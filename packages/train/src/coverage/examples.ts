import { type Random, shuffled } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import { checkOptions } from "@crestline/summarize/adapters";
import {
  describeCandidates,
  PIVOT_WORDS,
  type TermPriors,
  taskFor,
  translateTerms,
} from "@crestline/summarize/stages";
import { buildCorpus, type Corpus, selectDocuments } from "@crestline/text";

const SHORTLIST = { size: 80, maxWords: Infinity };
/** The labels say "at least k times" for k up to these. */
const TIMES = { word: 10, pair: 2 } as const;
/** References this much longer than the pivot also teach, by their openings, what a short summary holds. */
const LONG_REFERENCE = 1.5 * PIVOT_WORDS;

export type Kind = keyof typeof TIMES;

/** An analysed cluster, and how much it counts. */
export interface AnalyzedCluster {
  corpus: Corpus;
  references: readonly string[];
  weight: number;
  /** The options that features depend on. */
  options: Options;
}

/** One kind's examples from one view of one cluster, as the fitter reads them. */
export interface Block {
  features: Float32Array;
  logLengths: Float32Array;
  shares: Float32Array;
  weights: Float32Array;
}

const opening = (reference: string): string =>
  reference.trim().split(/\s+/).slice(0, PIVOT_WORDS).join(" ");

async function examplesOf(
  { corpus, references, weight, options }: AnalyzedCluster,
  termPriors: TermPriors | undefined,
): Promise<Record<Kind, Block>[]> {
  const task = await taskFor(corpus, checkOptions(options));
  const inputs = { ...SHORTLIST, ...task.comparison, ranks: task.ranks, termPriors };
  const { concepts, features } = await describeCandidates(task, inputs);

  async function label(texts: readonly string[], share: number): Promise<Record<Kind, Block>> {
    const written = await buildCorpus(texts, { language: corpus.languages[0] });
    const translation = await translateTerms(task, written);
    const tokens = {
      ...written.tokens,
      terms: written.tokens.terms.map((term) => translation[term]),
    };
    const counts = texts.map((_, i) =>
      concepts.count(tokens, written.documentStarts[i], written.documentStarts[i + 1]),
    );
    const logLength = Math.log(Math.max(1, written.totalWords / texts.length) / PIVOT_WORDS);
    const block = (kind: Kind, first: number, size: number): Block => {
      const shares = new Float32Array(size * TIMES[kind]);
      for (const held of counts) {
        for (let i = 0; i < size; i++) {
          for (let k = Math.min(held[first + i], TIMES[kind]) - 1; k >= 0; k--)
            shares[i * TIMES[kind] + k] += 1 / texts.length;
        }
      }
      const filled = (value: number): Float32Array => new Float32Array(size).fill(value);
      return {
        features: features[kind],
        logLengths: filled(logLength),
        shares,
        weights: filled(share / size),
      };
    };
    const words = concepts.terms.length;
    return { word: block("word", 0, words), pair: block("pair", words, concepts.size - words) };
  }

  const isLong = references.every((reference) => reference.split(/\s+/).length >= LONG_REFERENCE);
  const examples = [await label(references, isLong ? weight / 2 : weight)];
  if (isLong) examples.push(await label(references.map(opening), weight / 2));
  return examples;
}

/** Labelled concepts of a cluster, seen whole and then through `views − 1` random parts of it. */
export async function examplesFor(
  cluster: AnalyzedCluster,
  termPriors: TermPriors | undefined,
  views: number,
  random: Random,
): Promise<Record<Kind, Block>[]> {
  const all = [...cluster.corpus.documents.keys()];
  const examples: Record<Kind, Block>[] = [];
  for (let view = 0; view < views; view++) {
    const count = Math.ceil(all.length * (0.3 + 0.7 * random()));
    const corpus =
      view === 0
        ? cluster.corpus
        : await selectDocuments(cluster.corpus, shuffled(all, random).slice(0, count));
    examples.push(
      ...(await examplesOf({ ...cluster, corpus, weight: cluster.weight / views }, termPriors)),
    );
  }
  return examples;
}
