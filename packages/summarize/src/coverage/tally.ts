import { rowSize } from "@crestline/text";
import type { Run } from "../run.ts";
import type { Concepts } from "./concepts.ts";
import type { Evidence } from "./evidence.ts";

/** A concept's record: sums over its occurrences, then over the documents that hold it. */
export const COUNT = 0;
export const EARLINESS = 1;
export const QUOTED = 2;
export const DENSITY = 3;
export const TOP_DENSITY = 4;
export const RELEVANCE = 5;
export const DOCUMENTS = 6;
export const FIRST_EARLINESS = 7;
export const IN_LEAD = 8;
export const IN_OPENING = 9;
const LAST_DOCUMENT = 10;
export const RECORD = 11;

const OPENING_SENTENCES = 3;

export const earlinessAt = (depth: number): number => 1 / Math.sqrt(1 + depth);

/** One pass over the corpus that fills each concept's record. */
export async function tally(
  { corpus, pace }: Run,
  evidence: Evidence,
  concepts: Concepts,
): Promise<Float64Array> {
  const records = new Float64Array(concepts.size * RECORD);

  function add(sentence: number, weight: number): void {
    const tokens = rowSize(corpus.tokens, sentence);
    const document = corpus.documentOf[sentence] + 1;
    const depth = evidence.depths[sentence];
    const earliness = weight * earlinessAt(depth);
    const quoted = (weight * corpus.quotedTokens[sentence]) / tokens;
    const density = weight * evidence.densities[sentence];
    const relevance = evidence.relevance ? weight * evidence.relevance[sentence] : 0;
    const count = concepts.find(corpus.tokens, sentence);
    const { found } = concepts;
    for (let i = 0; i < count; i++) {
      const at = found[i] * RECORD;
      records[at + COUNT] += weight;
      records[at + EARLINESS] += earliness;
      if (quoted > 0) records[at + QUOTED] += quoted;
      if (relevance > 0) records[at + RELEVANCE] += relevance;
      records[at + DENSITY] += density;
      records[at + TOP_DENSITY] = Math.max(records[at + TOP_DENSITY], density);
      if (records[at + LAST_DOCUMENT] === document) continue;
      records[at + LAST_DOCUMENT] = document;
      records[at + DOCUMENTS] += weight;
      records[at + FIRST_EARLINESS] += earliness;
      if (depth === 0) records[at + IN_LEAD] += weight;
      if (depth < OPENING_SENTENCES) records[at + IN_OPENING] += weight;
    }
  }

  await pace.over(corpus.size, 4096, (from, to) => {
    for (let i = from; i < to; i++) if (evidence.weights[i] > 0) add(i, evidence.weights[i]);
  });
  return records;
}
