import type { Document, Pace } from "@crestline/foundation";
import { TableBuilder } from "../builder.ts";
import type { CorpusTables } from "../corpus.ts";
import { loadLanguage } from "../languages/registry.ts";

/** Documents that one thread analyses together, each with its language's code. */
export type Batch = (Pick<Document, "text" | "sentences" | "structure"> & { language: string })[];

export async function analyzeBatch(batch: Batch, pace: Pace): Promise<CorpusTables> {
  const builder = new TableBuilder();
  for (const document of batch) {
    await builder.read(document, await loadLanguage(document.language), pace);
    if (pace.due) await pace.rest();
  }
  return builder.tables();
}
