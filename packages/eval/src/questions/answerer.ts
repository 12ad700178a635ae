import type { Document } from "@crestline/foundation";
import { analyze, type Options } from "@crestline/summarize";

/** Gives the text kept for a query, or `undefined` to say that nothing answers it. */
type Ask = (query: string) => string | undefined | Promise<string | undefined>;

/** One row of a table of answers. */
export interface Answerer {
  name: string;
  /** Reads documents once, for all the questions on them. */
  read(documents: readonly Document[], options: Options): Ask | Promise<Ask>;
}

/** A method of `summarize` as a row. */
export function methodAnswerer(method: NonNullable<Options["method"]>): Answerer {
  return {
    name: method,
    async read(documents, options) {
      const corpus = await analyze(documents, { ...options, method });
      return async (query) => {
        const { text, warnings } = await corpus.summarize({ query, signal: options.signal });
        return warnings.some(({ code }) => code === "no-answer") ? undefined : text;
      };
    },
  };
}
