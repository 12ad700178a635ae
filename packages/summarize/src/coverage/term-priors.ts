import type { Corpus } from "@crestline/text";
import type { Run } from "../run.ts";
import type { Concepts } from "./concepts.ts";
import type { Evidence } from "./evidence.ts";
import { FEATURES, type Features } from "./features.ts";
import { COUNT, RECORD } from "./tally.ts";

/**
 * The logs of three ratios: how much more the references use some words than the documents do, how
 * many clusters hold them, and how often such a cluster does.
 */
export type TermPrior = readonly [retention: number, commonness: number, burstiness: number];

/** How one source treats its common stems and pairs of stems. The built-in model knows no source. */
export type TermPriors = ReadonlyMap<string, TermPrior>;

export const pairKey = (left: string, right: string): string => `${left} ${right}`;

const UNKNOWN: TermPrior = [0, 0, 0];
/** Model folders store these names. "Keeping" is the retention rate, and "standing" the rank. */
const OF_PRIOR = ["keeping", "commonness", "burstiness"];
const OF_SETTING = ["standing", "sentenceKeeping", "documentKeeping"];
/** A mean of few tokens is drawn to 0, as if it had this many more. */
const PRIOR_TOKENS = 5;
/** Logits this far apart settle which document is better. */
const MAX_MARGIN = 3;

/** The columns of a model that has learned one source's term priors. */
export const TAILORED_FEATURES = {
  word: [...FEATURES.word, ...OF_SETTING, ...OF_PRIOR],
  pair: [
    ...FEATURES.pair,
    ...OF_SETTING,
    ...["", "left.", "right."].flatMap((part) => OF_PRIOR.map((name) => part + name)),
  ],
};

/** How far each document's logit is above the mean. All are 0 without ranking. */
function standingsOf(corpus: Corpus, documentLogits?: Float64Array): Float64Array {
  if (documentLogits === undefined) return new Float64Array(corpus.documents.length);
  const judged = documentLogits.filter(Number.isFinite);
  const mean = judged.reduce((sum, logit) => sum + logit / judged.length, 0);
  return documentLogits.map((logit) => Math.min(Math.max(logit - mean, -MAX_MARGIN), MAX_MARGIN));
}

/** Over the sentences `[from, to)`. It tells a story from a site's chatter. */
function meanRetention({ tokens }: Corpus, byTerm: Float64Array, from: number, to: number): number {
  const [start, end] = [tokens.offsets[from], tokens.offsets[to]];
  let sum = 0;
  for (let at = start; at < end; at++) sum += byTerm[tokens.terms[at]];
  return sum / (end - start + PRIOR_TOKENS);
}

/** For each concept, the sums of `OF_SETTING` over its occurrences. */
async function sumSettings(
  run: Run,
  { weights }: Evidence,
  concepts: Concepts,
  termPriors: TermPriors,
  documentLogits?: Float64Array,
): Promise<Float64Array> {
  const { corpus, pace } = run;
  const byTerm = Float64Array.from(corpus.stems, (stem) => (termPriors.get(stem) ?? UNKNOWN)[0]);
  const byDocument = corpus.documents.map((_, document) =>
    meanRetention(
      corpus,
      byTerm,
      corpus.documentStarts[document],
      corpus.documentStarts[document + 1],
    ),
  );
  const standings = standingsOf(corpus, documentLogits);
  const sums = new Float64Array(concepts.size * OF_SETTING.length);
  await pace.over(corpus.size, 2048, (from, to) => {
    for (let i = from; i < to; i++) {
      const document = corpus.documentOf[i];
      const retention = meanRetention(corpus, byTerm, i, i + 1);
      for (let place = concepts.find(corpus.tokens, i) - 1; place >= 0; place--) {
        const at = concepts.found[place] * OF_SETTING.length;
        sums[at] += weights[i] * standings[document];
        sums[at + 1] += weights[i] * retention;
        sums[at + 2] += weights[i] * byDocument[document];
      }
    }
  });
  return sums;
}

/** Concepts, and what the documents say of them. */
interface Described {
  readonly evidence: Evidence;
  readonly concepts: Concepts;
  readonly records: Float64Array;
  readonly features: Features;
}

/** The features, widened to `TAILORED_FEATURES`. */
export async function tailor(
  run: Run,
  { evidence, concepts, records, features }: Described,
  termPriors: TermPriors,
  documentLogits?: Float64Array,
): Promise<Features> {
  const sums = await sumSettings(run, evidence, concepts, termPriors, documentLogits);
  const stems = Array.from(concepts.terms, (term) => run.corpus.stems[term]);

  async function widen(
    kind: keyof Features,
    first: number,
    keysOf: (row: number) => string[],
  ): Promise<Float32Array> {
    const [narrow, wide] = [FEATURES[kind].length, TAILORED_FEATURES[kind].length];
    const rows = features[kind].length / narrow;
    const matrix = new Float32Array(rows * wide);
    await run.pace.over(rows, 2048, (from, to) => {
      for (let row = from, at = from * wide; row < to; row++) {
        const concept = first + row;
        const count = Math.max(records[concept * RECORD + COUNT], 1e-9);
        for (let i = 0; i < narrow; i++) matrix[at++] = features[kind][row * narrow + i];
        for (let i = 0; i < OF_SETTING.length; i++)
          matrix[at++] = sums[concept * OF_SETTING.length + i] / count;
        for (const key of keysOf(row))
          for (const value of termPriors.get(key) ?? UNKNOWN) matrix[at++] = value;
      }
    });
    return matrix;
  }

  return {
    word: await widen("word", 0, (row) => [stems[row]]),
    pair: await widen("pair", stems.length, (row) => {
      const [left, right] = [stems[concepts.lefts[row]], stems[concepts.rights[row]]];
      return [pairKey(left, right), left, right];
    }),
  };
}
