import { tally as addUp, RECORD } from "@crestline/kernels/statistics";
import { type Corpus, rowSize } from "@crestline/text";
import { kernelOptions, type Run } from "../run.ts";
import type { Concepts } from "./concepts.ts";
import type { Evidence } from "./evidence.ts";

export { RECORD };

/** A concept's record: sums over its occurrences, a maximum, and sums over the documents that hold it. */
export const COUNT = 0;
export const EARLINESS = 1;
export const DENSITY = 2;
export const QUOTED = 3;
export const RELEVANCE = 4;
export const TOP_DENSITY = 5;
export const DOCUMENTS = 6;
export const FIRST_EARLINESS = 7;
export const IN_LEAD = 8;
export const IN_OPENING = 9;
const DOCUMENT = 10;

const OPENING_SENTENCES = 3;
const SENTENCES_AT_ONCE = 1 << 15;

export const earlinessAt = (depth: number): number => 1 / Math.sqrt(1 + depth);

/** What each of the sentences `[from, to)` adds to the records of its concepts. */
function valuesOf(corpus: Corpus, evidence: Evidence, from: number, to: number): Float64Array {
  const values = new Float64Array((to - from) * RECORD);
  for (let sentence = from, at = 0; sentence < to; sentence++, at += RECORD) {
    const weight = evidence.weights[sentence];
    if (weight === 0) continue;
    const depth = evidence.depths[sentence];
    values[at + COUNT] = values[at + DOCUMENTS] = weight;
    values[at + EARLINESS] = values[at + FIRST_EARLINESS] = weight * earlinessAt(depth);
    values[at + DENSITY] = values[at + TOP_DENSITY] = weight * evidence.densities[sentence];
    values[at + QUOTED] =
      (weight * corpus.quotedTokens[sentence]) / rowSize(corpus.tokens, sentence);
    if (evidence.relevance) values[at + RELEVANCE] = weight * evidence.relevance[sentence];
    if (depth === 0) values[at + IN_LEAD] = weight;
    if (depth < OPENING_SENTENCES) values[at + IN_OPENING] = weight;
    values[at + DOCUMENT] = corpus.documentOf[sentence] + 1;
  }
  return values;
}

/** One pass over the corpus that fills each concept's record. */
export async function tally(
  run: Run,
  evidence: Evidence,
  concepts: Concepts,
): Promise<Float64Array> {
  const { corpus, pace } = run;
  const { offsets, terms } = corpus.tokens;
  const records = new Float64Array(concepts.size * RECORD);
  for (let from = 0; from < corpus.size; from += SENTENCES_AT_ONCE) {
    if (pace.due) await pace.rest();
    const to = Math.min(from + SENTENCES_AT_ONCE, corpus.size);
    const sentences = { offsets: offsets.subarray(from, to + 1), terms };
    const values = valuesOf(corpus, evidence, from, to);
    await addUp(sentences, concepts, values, records, kernelOptions(run));
  }
  return records;
}
