import { type Corpus, Form, kindOf, rowOf, sentenceText } from "@crestline/text";
import { isUnmarkedHeading } from "../annotate/fragments.ts";
import { isBarredByStructure } from "../annotate/prominence.ts";
import type { Search } from "./retrieve.ts";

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

/** Whether it names what was asked, as "Governing Law." does, and leaves the answer to the next sentence. */
export function onlyHeads({ corpus, query }: Search, sentence: number): boolean {
  const isLast = corpus.documentOf[sentence + 1] !== corpus.documentOf[sentence];
  if (isLast || !isUnmarkedHeading(corpus, sentence) || isEntry(corpus, sentence)) return false;
  const terms = rowOf(corpus.sets, sentence);
  const asked = terms.filter((term) => query.terms.includes(term)).length;
  // A bare line may be the answer itself: "Berlin Office".
  return corpus.forms[sentence] & Form.Terminated ? asked > 0 : 2 * asked > terms.length;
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
