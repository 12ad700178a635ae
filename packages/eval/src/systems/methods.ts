import type { Document } from "@crestline/foundation";
import { type AnalyzedCorpus, analyze, type Options, type Summary } from "@crestline/summarize";
import { BUDGETS, METHODS } from "@crestline/summarize/adapters";
import { tokenLength } from "../protocol/exact-length.ts";
import type { System, SystemContext } from "./system.ts";

export const RANK_SUFFIX = "+rank";

/** A method that packs the budget starts just under the length and grows, so that the cut takes little. */
const WORDS_PER_TOKEN = 0.87;
const BUDGET_GROWTH = 0.03;
/** Room past the cut, so that no sentence of a fixed order is passed over for its length. */
export const SPARE_WORDS = 200;

export const hasBudget = (options: Options): boolean =>
  BUDGETS.some((name) => options[name] != null);

const analyses = new WeakMap<readonly Document[], Promise<AnalyzedCorpus>>();

/** One analysis of these documents in this order, shared by all systems. */
export function analysisOf(
  documents: readonly Document[],
  { options }: SystemContext,
): Promise<AnalyzedCorpus> {
  const { language, backend, threads, signal } = options;
  const analysis =
    analyses.get(documents) ?? analyze(documents, { language, backend, threads, signal });
  analyses.set(documents, analysis);
  return analysis;
}

/** A summary of at least `tokens` tokens if the documents allow, best sentences first. */
async function reaching(tokens: number, corpus: AnalyzedCorpus, options: Options): Promise<string> {
  const cut = (budget: Options): Promise<Summary> =>
    corpus.summarize({ order: "rank", ...options, ...budget });
  const isPacked = options.method && METHODS[options.method].packs;
  let words = isPacked ? Math.ceil(WORDS_PER_TOKEN * tokens) : tokens + SPARE_WORDS;
  for (let attempt = 1; ; attempt++) {
    const { text, stats } = await cut({ words });
    if (tokenLength(text) >= tokens) return text;
    // Only a count of sentences brings in those that the method passes over.
    if (words >= stats.words) return (await cut({ sentences: Math.max(1, stats.sentences) })).text;
    words = Math.ceil(words * (1 + BUDGET_GROWTH * attempt));
  }
}

/** A method of `summarize` as a row. */
export function methodSystem(method: NonNullable<Options["method"]>, ranked: boolean): System {
  return {
    name: ranked ? method + RANK_SUFFIX : method,
    against: ranked ? method : undefined,
    async summarize({ documents }, context) {
      const corpus = await analysisOf(documents, context);
      const options = { ...context.options, method, ...(ranked && { rankDocuments: true }) };
      if (context.exactTokens !== undefined) return reaching(context.exactTokens, corpus, options);
      return (await corpus.summarize(options)).text;
    },
  };
}
