import { type Corpus, Form, kindOf, questionOf, sentenceText } from "@crestline/text";
import { isBarredByStructure } from "../annotate/prominence.ts";

/** Words with capitals, and between them only short ones: "6.4 Failure of the Tail". */
const TITLE_CASE = /^[\d.\s*]*\p{Lu}(?!.*(?:\s\p{Ll}{4}|\d))/u;
const MAX_HEADING_WORDS = 8;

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

/** A heading that runs into its paragraph, as "Late Refunds." does. */
function isRunInHeading(corpus: Corpus, sentence: number): boolean {
  return (
    corpus.words[sentence] <= MAX_HEADING_WORDS &&
    (corpus.forms[sentence] & ~corpus.forms[sentence + 1] & Form.OpensParagraph) !== 0 &&
    TITLE_CASE.test(sentenceText(corpus, sentence)) &&
    kindOf(corpus, sentence) !== "turn" &&
    questionOf(corpus, sentence) < 0
  );
}

/** What a sentence only announces: the list or table after its colon, or the text that it heads. */
export function announcedBy(corpus: Corpus, sentence: number): number[] {
  const end = corpus.documentStarts[corpus.documentOf[sentence] + 1];
  if (sentence + 1 === end) return [];
  if (isRunInHeading(corpus, sentence)) return [sentence + 1];
  if (!/[:：]\**$/.test(sentenceText(corpus, sentence))) return [];
  const announced: number[] = [];
  for (let at = sentence + 1; at < end && ["item", "row"].includes(kindOf(corpus, at)); at++)
    announced.push(at);
  return announced;
}
