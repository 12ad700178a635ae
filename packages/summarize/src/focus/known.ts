import type { Documents } from "@crestline/foundation";
import { buildCorpus, type Corpus, rowSize, type TermRows } from "@crestline/text";
import { claimOf } from "../claims/claim.ts";
import { isNews } from "../claims/differences.ts";
import { OverlapIndex } from "../numeric/overlap.ts";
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

function isChanged(corpus: Corpus, sentence: number, known: Corpus, earlier: number): boolean {
  return (
    corpus.fingerprints[sentence] !== known.fingerprints[earlier] &&
    isNews(claimOf(corpus, sentence), claimOf(known, earlier))
  );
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

  const index = new OverlapIndex(translate(known.sets), corpus.stems.length);
  const familiarity = new Float64Array(corpus.size);
  await pace.over(corpus.size, 128, (from, to) => {
    for (let sentence = from; sentence < to; sentence++) {
      const size = rowSize(corpus.sets, sentence);
      let best = 0;
      for (let i = index.compare(corpus.sets, sentence) - 1; i >= 0; i--) {
        const earlier = index.matches[i];
        const cosine = index.shared[i] / Math.sqrt(size * rowSize(known.sets, earlier));
        if (cosine <= best) continue;
        const isUpdate = cosine > KNOWN_SIMILARITY && isChanged(corpus, sentence, known, earlier);
        best = Math.max(best, isUpdate ? CHANGED_SIMILARITY : cosine);
      }
      familiarity[sentence] = best;
    }
  });
  return { tokens: translate(known.tokens), familiarity };
}

export function isKnown(known: Known | undefined, sentence: number): boolean {
  return known !== undefined && known.familiarity[sentence] > KNOWN_SIMILARITY;
}
