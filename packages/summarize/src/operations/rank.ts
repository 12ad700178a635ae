import {
  assertDocuments,
  type Document,
  type Documents,
  toDocument,
  type Warning,
} from "@crestline/foundation";
import { checkOptions } from "../options/check.ts";
import { RANK_OPTIONS } from "../options/declaration.ts";
import type { RankOptions } from "../options/options.ts";
import { snapshotOf } from "./input.ts";

export interface RankedDocument {
  id: string;
  /** Its share of the wins over the other documents. The scores sum to 1. */
  score: number;
  /** Present if the ranker could not judge it, in which case it ranks last. */
  warning?: Warning;
}

/** Orders documents by how good a summary each would give, best first. Ties keep their order. */
export async function rankDocuments(
  documents: Documents,
  options?: RankOptions,
): Promise<RankedDocument[]> {
  const settings = checkOptions<RankOptions>(options, RANK_OPTIONS);
  assertDocuments(documents);
  const inputs = snapshotOf(documents);
  const ids: string[] = [];
  async function* checked(): AsyncIterable<Document> {
    for await (const input of inputs) {
      const document = toDocument(input, ids.length);
      ids.push(document.id);
      yield document;
    }
  }
  const total = Array.isArray(inputs) ? inputs.length : undefined;
  const { scoreDocuments } = await import("../ranking/scores.ts");
  const { scores, unread } = await scoreDocuments(checked(), total, settings, settings);
  return ids
    .map((id, i) => ({ id, score: scores[i], ...(unread.has(i) && { warning: unread.get(i) }) }))
    .sort((a, b) => b.score - a.score);
}
