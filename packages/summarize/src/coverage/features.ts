import { wordSet } from "@crestline/text";
import type { Run } from "../run.ts";
import type { Concepts } from "./concepts.ts";
import type { Evidence } from "./evidence.ts";
import {
  COUNT,
  DENSITY,
  DOCUMENTS,
  EARLINESS,
  FIRST_EARLINESS,
  IN_LEAD,
  IN_OPENING,
  QUOTED,
  RECORD,
  TOP_DENSITY,
} from "./tally.ts";

const OF_CONCEPT = [
  "rate",
  "documentShare",
  "rarity",
  "earliness",
  "firstEarliness",
  "leadShare",
  "openingShare",
  "quoted",
  "density",
  "topDensity",
];
const OF_INPUT = ["inputTokens", "inputDocuments"];
const OF_WORD = ["stopWord", "number", "letters", "momentary"];
const OF_PART = ["rate", "documentShare", "openingShare", "stopWord", "momentary"];

/** The columns of the two feature matrices. A model lists them, so that a change is noticed. */
export const FEATURES = {
  word: [...OF_CONCEPT, ...OF_INPUT, ...OF_WORD],
  pair: [
    ...OF_CONCEPT,
    ...OF_INPUT,
    ...OF_PART.map((name) => `left.${name}`),
    ...OF_PART.map((name) => `right.${name}`),
  ],
};
const [RATE, DOCUMENT_SHARE, OPENING_SHARE, STOP_WORD, IS_MOMENTARY] = OF_PART.map((name) =>
  FEATURES.word.indexOf(name),
);

/** English stems tied to who speaks and when. A summary, written later by another, drops them. */
const MOMENTARY = wordSet(`
  i me my you your said say says told mondai tuesdai wednesdai thursdai fridai saturdai sundai
  todai yesterdai tomorrow tonight s t m ll re ve don
`);

/** Training inputs are no larger than this, so a larger one is described as if it were this size. */
const MAX_TOKENS = 20_000;
const MAX_DOCUMENTS = 25;

/** A row for each word, and a row for each pair. */
export interface Features {
  readonly word: Float32Array;
  readonly pair: Float32Array;
}

/** Writes the columns that words and pairs share, and returns where they end. */
type Writer = (concept: number, matrix: Float32Array, start: number) => number;

function sharedWriter(records: Float64Array, evidence: Evidence): Writer {
  const tokens = Math.min(Math.max(evidence.tokens, 1), MAX_TOKENS);
  const documents = Math.min(Math.max(evidence.documents, 1), MAX_DOCUMENTS);
  const perToken = 1 / Math.max(evidence.tokens, 1);
  const perDocument = 1 / Math.max(evidence.documents, 1);
  const logTokens = Math.log(tokens);
  const logDocuments = Math.log(documents);
  // Most concepts occur once.
  const logRateOf = (count: number): number => Math.log(Math.max(count * perToken, 0.5 / tokens));
  const logRateOfOne = logRateOf(1);
  return (concept, matrix, start) => {
    const at = concept * RECORD;
    const perCount = 1 / Math.max(records[at + COUNT], 1e-9);
    const documentShare = records[at + DOCUMENTS] * perDocument;
    let column = start;
    matrix[column++] = records[at + COUNT] === 1 ? logRateOfOne : logRateOf(records[at + COUNT]);
    matrix[column++] = documentShare;
    matrix[column++] = 1 / Math.max(documentShare * documents, 1);
    matrix[column++] = records[at + EARLINESS] * perCount;
    matrix[column++] = records[at + FIRST_EARLINESS] / Math.max(records[at + DOCUMENTS], 1e-9);
    matrix[column++] = Math.sqrt(records[at + IN_LEAD] * perDocument);
    matrix[column++] = Math.sqrt(records[at + IN_OPENING] * perDocument);
    matrix[column++] = records[at + QUOTED] * perCount;
    matrix[column++] = records[at + DENSITY] * perCount;
    matrix[column++] = records[at + TOP_DENSITY];
    matrix[column++] = logTokens;
    matrix[column++] = logDocuments;
    return column;
  };
}

/** Copies the columns that describe a word as part of a pair. */
function copyPart(word: Float32Array, from: number, pair: Float32Array, to: number): void {
  pair[to] = word[from + RATE];
  pair[to + 1] = word[from + DOCUMENT_SHARE];
  pair[to + 2] = word[from + OPENING_SHARE];
  pair[to + 3] = word[from + STOP_WORD];
  pair[to + 4] = word[from + IS_MOMENTARY];
}

/** Describes each concept by how the documents use it. */
export async function describeConcepts(
  run: Run,
  evidence: Evidence,
  concepts: Concepts,
  records: Float64Array,
): Promise<Features> {
  const { stems, stopWords } = run.corpus;
  const writeShared = sharedWriter(records, evidence);
  const wordCount = concepts.terms.length;
  const wordWidth = FEATURES.word.length;
  const word = new Float32Array(wordCount * wordWidth);
  const pair = new Float32Array(concepts.lefts.length * FEATURES.pair.length);

  await run.pace.over(wordCount, 8192, (from, to) => {
    for (let i = from; i < to; i++) {
      const stem = stems[concepts.terms[i]];
      let column = writeShared(i, word, i * wordWidth);
      word[column++] = stopWords[concepts.terms[i]];
      word[column++] = Number(stem.charCodeAt(0) <= 0x39);
      word[column++] = Math.min(stem.length, 10) / 10;
      word[column] = Number(MOMENTARY.has(stem));
    }
  });
  await run.pace.over(concepts.lefts.length, 8192, (from, to) => {
    for (let i = from; i < to; i++) {
      const column = writeShared(wordCount + i, pair, i * FEATURES.pair.length);
      copyPart(word, concepts.lefts[i] * wordWidth, pair, column);
      copyPart(word, concepts.rights[i] * wordWidth, pair, column + OF_PART.length);
    }
  });
  return { word, pair };
}
