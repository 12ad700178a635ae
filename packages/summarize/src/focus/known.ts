import type { Documents } from "@crestline/foundation";
import { buildCorpus, rowOf, rowSize, type TermRows } from "@crestline/text";
import { type Claim, claimOf } from "../claims/claim.ts";
import { isNews } from "../claims/differences.ts";
import { CloseRows } from "../numeric/close-rows.ts";
import type { Run } from "../run.ts";
import { translateTerms } from "./terms.ts";

/** A sentence this similar to a known one has been read before. */
const KNOWN_SIMILARITY = 0.8;
/** What is left of that if it changes a name, a number or a negation, which is news. */
const CHANGED_SIMILARITY = 0.4;

/** What the reader has read already, in the corpus's term numbers. */
export interface Known {
  /** The known sentences' tokens. */
  readonly tokens: TermRows;
  /** For each of the corpus's sentences, its highest cosine with a known one. */
  readonly familiarity: Float64Array;
}

export async function readKnown(
  run: Run,
  documents: Documents,
  language?: string,
): Promise<Known | undefined> {
  const { corpus, runtime, pace } = run;
  const known = await buildCorpus(documents, { ...runtime, language });
  if (known.size === 0) return undefined;
  const translation = await translateTerms(run, known);
  const translate = ({ offsets, terms }: TermRows): TermRows => ({
    offsets,
    terms: terms.map((term) => translation[term]),
  });

  const close = new CloseRows(translate(known.sets), corpus.stems.length);
  // A copy is found even if all its words are common.
  const copies = new Map(Array.from(known.fingerprints, (print, earlier) => [print, earlier]));
  const tokens = translate(known.tokens);
  const wordsOf = (rows: TermRows, row: number): string => rowOf(rows, row).join();

  function familiarityOf(sentence: number): number {
    const size = rowSize(corpus.sets, sentence);
    const copy = copies.get(corpus.fingerprints[sentence]);
    if (copy !== undefined && wordsOf(tokens, copy) === wordsOf(corpus.tokens, sentence)) return 1;
    let best = 0;
    let claim: Claim | undefined;
    close.visit(corpus.sets, sentence, (earlier, shared) => {
      const cosine = shared / Math.sqrt(size * rowSize(known.sets, earlier));
      if (cosine <= best) return;
      if (cosine > KNOWN_SIMILARITY) claim ??= claimOf(corpus, sentence);
      const isUpdate = claim && cosine > KNOWN_SIMILARITY && isNews(claim, claimOf(known, earlier));
      best = Math.max(best, isUpdate ? CHANGED_SIMILARITY : cosine);
    });
    return best;
  }

  const familiarity = new Float64Array(corpus.size);
  await pace.over(corpus.size, 128, (from, to) => {
    for (let sentence = from; sentence < to; sentence++)
      familiarity[sentence] = familiarityOf(sentence);
  });
  return { tokens, familiarity };
}

export function isKnown(known: Known | undefined, sentence: number): boolean {
  return known !== undefined && known.familiarity[sentence] > KNOWN_SIMILARITY;
}
