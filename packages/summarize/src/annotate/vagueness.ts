import { type Corpus, sentenceText } from "@crestline/text";

/** A demonstrative, or a pronoun that no name comes before. */
const POINTING =
  /\b(?:the latter|these|this(?! (?:paper|year|month|week|place|is))|such(?! as))\b|^\S+ [^A-Z]*\b(?:he|she|him|her|his|they|them)\b/;
/** "The road is shut, Pell said": the source introduced Pell, and a summary may not. */
const BARE_SURNAME =
  / (?:said|says|told|added|wrote)\b(?:(?<=(?:(?:\b[a-z]+|[,"”'’]) |^)(?!Police|[A-Z]\w+(?:als|ties|ers|ists|ts) )[A-Z][a-z]+ \w+)| [A-Z][a-z]+[.,])/;
const WE_OR_YOU = /\b(?:[Ww]e|[Oo]ur|us|[Yy]our?)\b/;
/** A question counts twice: it states nothing, and its answer is elsewhere. */
const QUESTION = 2;

/** In how many ways an English sentence may leave a reader guessing. None of them rules it out. */
export function vaguenessOf(corpus: Corpus, sentence: number): number {
  const text = sentenceText(corpus, sentence);
  return (
    QUESTION * Number(text.endsWith("?")) +
    Number(POINTING.test(text)) +
    Number(BARE_SURNAME.test(text)) +
    Number(corpus.quotedTokens[sentence] === 0 && WE_OR_YOU.test(text))
  );
}
