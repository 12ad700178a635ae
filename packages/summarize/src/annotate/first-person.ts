import { derived } from "../derived.ts";
import type { Run } from "../run.ts";

/** Reviews and letters say "I" in more of their sentences than this, and reports in far fewer. */
const PERSONAL_SHARE = 0.08;
const MAX_SURVEYED = 2000;

/** Finds an unquoted "I" or "my" among documents that are not otherwise personal. */
export const strayFirstPersonTest = derived(
  async ({ corpus }: Run): Promise<(sentence: number) => boolean> => {
    const { stems, stopWords, tokens, quotedTokens, languages, documentOf } = corpus;
    const [i, my] = ["i", "my"].map((word) =>
      stems.findIndex((stem, term) => stopWords[term] === 1 && stem === word),
    );
    const isPersonal = (sentence: number): boolean => {
      if (quotedTokens[sentence] > 0 || languages[documentOf[sentence]] !== "en") return false;
      for (let at = tokens.offsets[sentence]; at < tokens.offsets[sentence + 1]; at++) {
        // After a content word it is more often a numeral, as in "World War I".
        const isPronoun =
          tokens.terms[at] === i &&
          (at < tokens.offsets[sentence] + 5 || stopWords[tokens.terms[at - 1]] === 1);
        if (isPronoun || tokens.terms[at] === my) return true;
      }
      return false;
    };
    const step = Math.ceil(corpus.size / MAX_SURVEYED);
    let personal = 0;
    for (let sentence = 0; sentence < corpus.size; sentence += step)
      if (isPersonal(sentence)) personal += step;
    return personal > PERSONAL_SHARE * corpus.size ? () => false : isPersonal;
  },
);
