import { threadId } from "node:worker_threads";
import { Pace } from "@crestline/foundation";
import { type Backend, wordKernels } from "@crestline/kernels/words";
import { Tinypool } from "tinypool";
import { TableBuilder } from "../builder.ts";
import { Vocabulary } from "../words/vocabulary.ts";
import { type AnalysedBatch, type Batch, readBatch } from "./batch.ts";

/** The batches of one call share a vocabulary, so that no stem is sent twice. */
let current = { call: -1, vocabulary: new Vocabulary(), sentTerms: 0 };

export async function analyze({
  call,
  batch,
  backend,
}: {
  call: number;
  batch: Batch;
  backend?: Backend;
}): Promise<AnalysedBatch> {
  if (call !== current.call) current = { call, vocabulary: new Vocabulary(), sentTerms: 0 };
  const builder = new TableBuilder(current.vocabulary);
  builder.expect(batch.reduce((sum, { text }) => sum + text.length, 0));
  // Never resting makes batches finish one by one, so that the next can be sent meanwhile.
  await readBatch(batch, builder, wordKernels(backend), new Pace(undefined, Infinity));
  const { stems, stopWords, ...tables } = builder.tables();
  const analysed: AnalysedBatch = {
    ...tables,
    worker: threadId,
    stems: stems.slice(current.sentTerms),
    stopWords: stopWords.slice(current.sentTerms),
  };
  current.sentTerms = stems.length;
  // The two large arrays change hands, and are not copied.
  const buffers = [tables.tokens.terms.buffer, tables.sets.terms.buffer];
  const { move, transferableSymbol, valueSymbol } = Tinypool;
  return move({ [transferableSymbol]: buffers, [valueSymbol]: analysed } as never) as never;
}
