import { derived } from "../derived.ts";

/** Reviews and letters say "I" in more of their sentences than this, and reports in far fewer. */
const PERSONAL_SHARE = 0.08;
const MAX_SURVEYED = 2000;

/** Whether an English sentence says "I" or "my" outside a quotation. */
export const firstPersonTest = derived(
  async ({ corpus }): Promise<(sentence: number) => boolean> => {
    const { stems, stopWords, tokens, quotedTokens, languages, documentOf } = corpus;
    const { offsets, terms } = tokens;
    const [i, my] = ["i", "my"].map((word) => {
      // Another word may have it as its stem.
      const term = stems.indexOf(word);
      return term >= 0 && stopWords[term] === 0 ? stems.indexOf(word, term + 1) : term;
    });
    return (sentence) => {
      if (quotedTokens[sentence] > 0 || languages[documentOf[sentence]] !== "en") return false;
      for (let at = offsets[sentence], end = offsets[sentence + 1]; at < end; at++) {
        const term = terms[at];
        // After a content word it is more often a numeral, as in "World War I".
        const isPronoun =
          term === i && (at < offsets[sentence] + 5 || stopWords[terms[at - 1]] === 1);
        if (isPronoun || term === my) return true;
      }
      return false;
    };
  },
);

/** Whether the documents speak for their authors, as reviews, letters and conversations do. */
export const isPersonal = derived(async (run): Promise<boolean> => {
  const { size } = run.corpus;
  const saysI = await firstPersonTest(run);
  const step = Math.ceil(size / MAX_SURVEYED);
  let personal = 0;
  for (let sentence = 0; sentence < size; sentence += step) if (saysI(sentence)) personal += step;
  return personal > PERSONAL_SHARE * size;
});
