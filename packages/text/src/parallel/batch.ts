import type { Document, Pace } from "@crestline/foundation";
import type { WordKernels } from "@crestline/kernels/words";
import type { TableBuilder } from "../builder.ts";
import type { CorpusTables } from "../corpus.ts";
import { loadLanguage } from "../languages/registry.ts";

/** Documents that one thread analyses together, each with its language's code. */
export type Batch = (Pick<Document, "text" | "sentences" | "structure"> & { language: string })[];

/** Its terms are numbered as in all that its worker sent before, and only the new ones are listed. */
export interface AnalysedBatch extends CorpusTables {
  readonly worker: number;
}

export async function readBatch(
  batch: Batch,
  builder: TableBuilder,
  kernels: WordKernels,
  pace: Pace,
): Promise<void> {
  for (const document of batch) {
    await builder.read(document, await loadLanguage(document.language), kernels, pace);
    if (pace.due) await pace.rest();
  }
}
