import {
  CrestlineError,
  type Document,
  type DocumentInput,
  toDocument,
} from "@crestline/foundation";
import { fieldsOf, listOf, stringOf } from "./fields.ts";

/** A query, and the words that answer it. Keeping any one of `answers` counts. */
export interface Question {
  query: string;
  /** Empty if the documents do not answer it. */
  answers: string[];
  /** The documents that hold the answer. Default: any. */
  documentIds?: string[];
}

/** Documents on one subject, with people's summaries of them or questions on them. */
export interface Cluster {
  id: string;
  documents: Document[];
  references: string[];
  questions?: Question[];
  query?: string;
  /** How much it counts in training the coverage model. Default: 1. */
  weight?: number;
}

/** A cluster as callers and JSON Lines files give it. */
export interface ClusterInput {
  id?: string | number;
  documents: readonly DocumentInput[];
  references?: string | readonly string[];
  questions?: readonly Question[];
  query?: string;
}

function toQuestion(input: unknown): Question {
  const { query, answers, documentIds } = fieldsOf(input, "each question");
  return {
    query: stringOf(query, '"query"'),
    answers: listOf(answers, '"answers"', (answer) => stringOf(answer, "each answer")),
    ...(documentIds != null && { documentIds: listOf(documentIds, '"documentIds"', String) }),
  };
}

/** Checks one cluster. `place` is its line or index, and its default id. */
export function toCluster(input: unknown, place: number): Cluster {
  const { id, documents, references, questions, query, weight } = fieldsOf(input, "the cluster");
  const cluster: Cluster = {
    id: typeof id === "number" ? String(id) : stringOf(id ?? String(place), '"id"'),
    documents: listOf(documents, '"documents"', toDocument),
    references: listOf(
      typeof references === "string" ? [references] : (references ?? (questions && [])),
      '"references"',
      (text) => stringOf(text, "each reference"),
    ).filter((text) => text.trim() !== ""),
  };
  const asked = listOf(questions ?? [], '"questions"', toQuestion);
  if (asked.length > 0) cluster.questions = asked;
  else if (cluster.references.length === 0) {
    throw new CrestlineError(
      "invalid-data",
      "The cluster has no reference summary.",
      "Add one, or remove the cluster.",
    );
  }
  if (query != null && query !== "") cluster.query = stringOf(query, '"query"');
  if (typeof weight === "number" && weight > 0) cluster.weight = weight;
  return cluster;
}
