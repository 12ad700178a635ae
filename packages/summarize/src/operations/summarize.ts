import type { Documents } from "@crestline/foundation";
import { checkOptions } from "../options/check.ts";
import type { Options } from "../options/options.ts";
import type { Summary } from "../result/summary.ts";
import { corpusOf } from "./input.ts";
import { type Trace, traceSummary } from "./pipeline.ts";

/** What `summarize` gives, with the steps that led to it. */
export async function summarizeWithTrace(documents: Documents, options?: Options): Promise<Trace> {
  const settings = checkOptions(options);
  return traceSummary(await corpusOf(documents, settings), settings);
}

/** A short summary of the documents, made of their own sentences. */
export async function summarize(documents: Documents, options?: Options): Promise<Summary> {
  return (await summarizeWithTrace(documents, options)).summary;
}
