import { type Corpus, kindOf, sentenceText } from "@crestline/text";
import { isUnmarkedHeading } from "../annotate/fragments.ts";
import { isBarredByStructure } from "../annotate/prominence.ts";

const KEY_AND_VALUE = /^[\p{L} _-]{1,30}: \S/u;
const MAX_ENTRY_WORDS = 6;

/** Whether it is a table's row, or a key with its value. */
export function isEntry(corpus: Corpus, sentence: number): boolean {
  const kind = kindOf(corpus, sentence);
  if (kind === "row" || kind === "field") return true;
  return (
    corpus.words[sentence] <= MAX_ENTRY_WORDS && KEY_AND_VALUE.test(sentenceText(corpus, sentence))
  );
}

/** Whether it only asks, cites or points: it has a query's words, and no answer. */
export function statesNothing(corpus: Corpus, sentence: number): boolean {
  if ("?？؟".includes(sentenceText(corpus, sentence).slice(-1))) return true;
  const mayAnswer = ["heading", "row", "field", "code", "note"].includes(kindOf(corpus, sentence));
  return !mayAnswer && isBarredByStructure(corpus, sentence);
}

/** What a sentence only announces: the list or table after its colon, or the text that it heads. */
export function announcedBy(corpus: Corpus, sentence: number): number[] {
  const end = corpus.documentStarts[corpus.documentOf[sentence] + 1];
  if (sentence + 1 === end) return [];
  if (isUnmarkedHeading(corpus, sentence)) return [sentence + 1];
  if (!/[:：]\**$/.test(sentenceText(corpus, sentence))) return [];
  const announced: number[] = [];
  for (let at = sentence + 1; at < end && ["item", "row"].includes(kindOf(corpus, at)); at++)
    announced.push(at);
  return announced;
}
