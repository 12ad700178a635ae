import { dayOf, timeOf } from "@crestline/foundation";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { type ContextOf, NO_CONTEXT } from "./context.ts";
import { figureReportsOf } from "./figures.ts";

/** The documents' times in rising order, or none unless at least two differ. */
export const timesOf = derived(async ({ corpus }: Run): Promise<number[]> => {
  const times = corpus.documents.flatMap((document) => timeOf(document) ?? []);
  times.sort((a, b) => a - b);
  return times[0] === times.at(-1) ? [] : times;
});

/** A sentence's date, if a later document gives another figure or denies it. */
export async function dateContext(run: Run): Promise<ContextOf | undefined> {
  const { documents, documentOf } = run.corpus;
  if ((await timesOf(run)).length === 0) return undefined;
  const reports = await figureReportsOf(run);
  const known = new Map<number, readonly string[]>();
  return (sentence) => {
    let context = known.get(sentence);
    if (context === undefined) {
      const day = reports.isOvertaken(sentence) && dayOf(documents[documentOf[sentence]]);
      context = day ? [day] : NO_CONTEXT;
      known.set(sentence, context);
    }
    return context;
  };
}
