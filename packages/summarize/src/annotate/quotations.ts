import { type Corpus, Form, positionOf, rowSize } from "@crestline/text";

/** Whether a sentence holds part of a quotation that begins or ends in another. */
export function isHalfQuotation(corpus: Corpus, sentence: number): boolean {
  return (corpus.forms[sentence] & (Form.StartsInQuote | Form.EndsInQuote)) !== 0;
}

const MAX_QUOTATION = 6;

/** The last sentence of the quotation that opens in `first`, or −1 if it does not close soon. */
export function quotationEnd({ forms, documentOf }: Corpus, first: number): number {
  for (let i = first; i < first + MAX_QUOTATION; i++) {
    if (!(forms[i] & Form.EndsInQuote)) return i;
    if (documentOf[i + 1] !== documentOf[first] || !(forms[i + 1] & Form.StartsInQuote)) break;
  }
  return -1;
}

/** Whether a quotation opens here that names no speaker, who must then have come before. */
export function isUnattributed(corpus: Corpus, first: number): boolean {
  const last = Math.max(first, quotationEnd(corpus, first));
  for (let i = first; i <= last; i++)
    if (corpus.quotedTokens[i] < rowSize(corpus.tokens, i)) return false;
  return positionOf(corpus, first) > 0;
}
