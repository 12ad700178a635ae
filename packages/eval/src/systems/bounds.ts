import { CrestlineError, type Document } from "@crestline/foundation";
import { greedyOracle, leadScore } from "../protocol/oracle.ts";
import { analysisOf } from "./methods.ts";
import type { System, SystemContext } from "./system.ts";

/** Every sentence on a line of its own, as methods give them: ROUGE-L depends on the lines. */
async function linesOf(documents: readonly Document[], context: SystemContext): Promise<string[]> {
  const corpus = await analysisOf(documents, context);
  return Array.from(corpus.sentences(), ({ text }) => text.replaceAll("\n", " "));
}

function lengthFor(name: string, { exactTokens }: SystemContext): number {
  if (exactTokens !== undefined) return exactTokens;
  throw new CrestlineError(
    "invalid-option",
    `${name} needs an exact length.`,
    "Set exactTokens (--exact-tokens on the command line).",
  );
}

/** The paper's LeadSum: the documents end to end, with no sentence left out. */
export const firstTokens: System = {
  name: "first-tokens",
  async summarize({ documents }, context) {
    lengthFor(this.name, context);
    return (await linesOf(documents, context)).join("\n");
  },
};

/** LeadSum with the documents in the best order: the most that ranking them could give. */
export const oracleLead: System = {
  name: "oracle-lead",
  ignoresOrder: true,
  async summarize({ documents }, context) {
    const length = lengthFor(this.name, context);
    const scored = documents.map((document) => ({
      document,
      score: leadScore(document.text, context.scorer, length),
    }));
    const ordered = scored.sort((a, b) => b.score - a.score).map(({ document }) => document);
    return (await linesOf(ordered, context)).join("\n");
  },
};

/** Sentences chosen with the references in sight: an estimate of what extraction can reach. */
export const oracle: System = {
  name: "oracle",
  ignoresOrder: true,
  async summarize({ documents }, context) {
    const tokens = lengthFor(this.name, context);
    const sentences = await linesOf(documents, context);
    return greedyOracle(sentences, context.scorer, { tokens })
      .map((i) => sentences[i])
      .join("\n");
  },
};
