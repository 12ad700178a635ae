import { Pace } from "@crestline/foundation";
import { Tinypool } from "tinypool";
import { TableBuilder } from "../builder.ts";
import type { CorpusTables } from "../corpus.ts";
import { type Batch, readBatch } from "./batch.ts";

/** The tables' two large arrays change hands, and are not copied. */
export async function analyze(batch: Batch): Promise<CorpusTables> {
  const builder = new TableBuilder();
  builder.expect(batch.reduce((sum, { text }) => sum + text.length, 0));
  // Never resting makes batches finish one by one, so that the next can be sent meanwhile.
  await readBatch(batch, builder, new Pace(undefined, Infinity));
  const tables = builder.tables();
  const buffers = [tables.tokens.terms.buffer, tables.sets.terms.buffer];
  const { move, transferableSymbol, valueSymbol } = Tinypool;
  return move({ [transferableSymbol]: buffers, [valueSymbol]: tables } as never) as never;
}
