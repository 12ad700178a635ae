import { Pace } from "@crestline/foundation";
import { Tinypool } from "tinypool";
import type { CorpusTables } from "../corpus.ts";
import { analyzeBatch, type Batch } from "./batch.ts";

/** The tables' two large arrays change hands, and are not copied. */
export async function analyze(batch: Batch): Promise<CorpusTables> {
  // Never resting makes batches finish one by one, so that the next can be sent meanwhile.
  const tables = await analyzeBatch(batch, new Pace(undefined, Infinity));
  const buffers = [tables.tokens.terms.buffer, tables.sets.terms.buffer];
  const { move, transferableSymbol, valueSymbol } = Tinypool;
  return move({ [transferableSymbol]: buffers, [valueSymbol]: tables } as never) as never;
}
