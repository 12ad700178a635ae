import { blockOf } from "@crestline/text";
import { type ContextOf, NO_CONTEXT } from "../annotate/context.ts";
import { scopesOf } from "../annotate/scope.ts";
import { labelMask, type Search } from "./retrieve.ts";

/** A longer line that no markup makes a heading is a headline, which tells the story and limits nothing. */
const MAX_NAME_WORDS = 4;

/** The titles and headings that a sentence needs in order to answer: they hold terms that it lacks. */
export function queryContext(search: Search): ContextOf {
  const { corpus, index, hits } = search;
  const scopeOf = scopesOf(corpus);
  const passages = index.passageStarts.length - 1;
  // A term that all passages have tells none from another.
  const telling = hits.frequencies.reduce(
    (mask, own, i) => (own < passages ? mask | (1 << i) : mask),
    0,
  );
  return (sentence) => {
    let missing =
      labelMask(search, index.labelOf[sentence]) & telling & ~hits.sentenceMasks[sentence];
    if (missing === 0) return NO_CONTEXT;
    // What no heading holds is in the title, unless the block's own context has it.
    const block = blockOf(corpus, sentence);
    const inTitle = block?.speaker === undefined && block?.columns === undefined ? missing : 0;
    const needed: string[] = [];
    for (const label of scopeOf(sentence).toReversed()) {
      const mask = label.sentence < 0 ? inTitle : hits.sentenceMasks[label.sentence];
      const isHeadline =
        corpus.words[label.sentence] > MAX_NAME_WORDS && !blockOf(corpus, label.sentence)?.level;
      if ((mask & missing) !== 0 && !isHeadline) needed.unshift(label.text);
      missing &= ~mask;
    }
    return needed;
  };
}
