import { type Corpus, sentenceLine } from "@crestline/text";
import type { Finding, Quotation } from "../report.ts";
import type { Places } from "./places.ts";

const LONGEST_NAME = 200;
const LONGEST_QUOTATION = 5000;

/** At most `length` units, and never half of a character. */
export function clip(text: string, length = LONGEST_NAME): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** Keeps the breaks between paragraphs, and joins the lines within them. */
function reflow(text: string): string {
  return text.replace(/\s+/g, (gap) => (gap.split("\n").length > 2 ? "\n\n" : " "));
}

/** Quotes the sentences of a corpus, which may be a part of the pile that `places` names. */
export class Quoter {
  constructor(
    readonly corpus: Corpus,
    private readonly places: Places,
    /** Each document's number in the pile, if the corpus is only a part. */
    private readonly members?: readonly number[],
  ) {}

  nameOf(document: number): string {
    return clip(this.places.nameOf(this.members?.[document] ?? document));
  }

  quote(sentence: number): Quotation {
    const { corpus } = this;
    const document = corpus.documentOf[sentence];
    const inPile = this.members?.[document] ?? document;
    return {
      text: clip(sentenceLine(corpus, sentence), LONGEST_QUOTATION),
      document: this.nameOf(document),
      place: clip(this.places.placeOf(inPile, corpus.offsets[sentence]), 2 * LONGEST_NAME),
      language: corpus.languages[document],
    };
  }

  /** The whole sentences within `reach` units on either side. */
  surroundings(sentence: number, reach: number): Pick<Finding, "before" | "after"> {
    const { offsets, lengths, documentOf, documents } = this.corpus;
    const document = documentOf[sentence];
    const endOf = (other: number): number => offsets[other] + lengths[other];
    const isInside = (other: number): boolean => documentOf[other] === document;
    let [first, last] = [sentence, sentence];
    while (isInside(first - 1) && offsets[sentence] - offsets[first - 1] <= reach) first--;
    while (isInside(last + 1) && endOf(last + 1) - endOf(sentence) <= reach) last++;
    const { text } = documents[document];
    const before = reflow(text.slice(offsets[first], offsets[sentence]));
    const after = reflow(text.slice(endOf(sentence), endOf(last)));
    return {
      before: isInside(first - 1) ? `… ${before}` : before,
      after: isInside(last + 1) ? `${after} …` : after,
    };
  }
}
