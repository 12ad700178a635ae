import type { Documents } from "@crestline/foundation";
import { type Declarations, OPTIONS, RANK_OPTIONS, TOPIC_OPTIONS } from "../options/declaration.ts";
import schemas from "../options/schemas.json";
import { rankDocuments } from "./rank.ts";
import { summarize } from "./summarize.ts";
import { topics } from "./topics.ts";

export type JsonSchema = Readonly<Record<string, unknown>>;

/** The named JSON Schemas of documents and results. They refer to each other as `#/definitions/Name`. */
export const DEFINITIONS: Readonly<Record<string, JsonSchema>> = schemas.definitions;

/** Something that Crestline does with documents. Every interface offers each of these. */
export interface Operation {
  readonly description: string;
  readonly options: Declarations;
  readonly result: JsonSchema;
  run(documents: Documents, options?: object): Promise<unknown>;
}

const one = (name: keyof typeof schemas.definitions): JsonSchema => ({
  $ref: `#/definitions/${name}`,
});
const listOf: typeof one = (name) => ({ type: "array", items: one(name) });

export const OPERATIONS = {
  summarize: {
    description: "Summarize documents in their own sentences.",
    options: OPTIONS,
    result: one("Summary"),
    run: summarize,
  },
  topics: {
    description: "Split documents into topics, and summarize each.",
    options: TOPIC_OPTIONS,
    result: listOf("Topic"),
    run: topics,
  },
  rank: {
    description: "Order documents by how good a summary each would give.",
    options: RANK_OPTIONS,
    result: listOf("RankedDocument"),
    run: rankDocuments,
  },
} satisfies Record<string, Operation>;

export type OperationName = keyof typeof OPERATIONS;
