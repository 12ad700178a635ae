import type { Documents } from "@crestline/foundation";
import type { Answers } from "../questions/answers.ts";
import type { Run } from "../run.ts";
import type { Intent } from "./intent.ts";
import { type Known, readKnown } from "./known.ts";
import { queryRelevance, type Relevance } from "./query.ts";

/** What this reader wants, beyond the gist. */
export interface Focus {
  /** From 0 to 1, how much each sentence is wanted. */
  readonly weights: Float64Array;
  readonly relevance?: Relevance;
  readonly known?: Known;
  /** Whether the reader has named a subject, and not only a kind of statement or what is known. */
  readonly hasSubject: boolean;
  /** If a kind of statement is asked for: 0 for each sentence that is of another, and so no answer. */
  readonly ofKind?: Float64Array;
}

/** What a sentence keeps that is on the subject but has no word of the query. */
const UNMATCHED_WEIGHT = 0.1;
const MIN_NOVELTY = 1e-3;

/** What a caller says of the reader. */
export interface Interests {
  /** What a query found. */
  readonly answers?: Answers;
  readonly intent?: Intent;
  readonly known?: Documents;
  /** The language of known documents that declare none. */
  readonly language?: string;
}

function withIntent({ corpus }: Run, sentences: Float64Array, bySubject?: Relevance): Relevance {
  const narrowed = (values?: Float64Array): Float64Array =>
    values?.map((own, sentence) => own * sentences[sentence]) ?? sentences;
  return {
    sentences: narrowed(bySubject?.sentences),
    subject: narrowed(bySubject?.subject),
    documents: bySubject?.documents ?? new Float64Array(corpus.documents.length).fill(1),
  };
}

export async function focusOf(
  run: Run,
  { answers, intent, known: documents, language }: Interests,
): Promise<Focus | undefined> {
  const bySubject = answers && (await queryRelevance(run, answers));
  const relevance = intent?.sentences ? withIntent(run, intent.sentences, bySubject) : bySubject;
  const known = documents && (await readKnown(run, documents, language));
  if (!relevance && !known) return undefined;

  const weights = new Float64Array(run.corpus.size).fill(1);
  relevance?.sentences.forEach((match, sentence) => {
    weights[sentence] =
      (UNMATCHED_WEIGHT + (1 - UNMATCHED_WEIGHT) * match) * relevance.subject[sentence];
  });
  known?.familiarity.forEach((familiarity, sentence) => {
    weights[sentence] *= Math.max(1 - familiarity ** 2, MIN_NOVELTY);
  });
  return {
    weights,
    relevance,
    known,
    hasSubject: answers !== undefined,
    ofKind: intent?.sentences,
  };
}
