import type { SourceDocument } from "@crestline/ingest";
import { type Corpus, sentenceLine, unwrap } from "@crestline/text";
import type { Citation, Finding, Quotation } from "../report.ts";
import { clip } from "./clip.ts";
import type { Places } from "./places.ts";

const MAX_QUOTATION_LENGTH = 5000;
const OPENING_LENGTH = 300;

/** Keeps the breaks between paragraphs, and joins the lines within them. */
function reflow(text: string): string {
  return text
    .split(/\n\s*\n/)
    .map(unwrap)
    .join("\n\n");
}

/** Quotes a corpus that was made of `sources`. */
export class Quoter {
  constructor(
    readonly corpus: Corpus,
    private readonly sources: readonly SourceDocument[],
    private readonly places: Places,
  ) {}

  cite(document: number): Citation {
    return this.places.cite(this.sources[document]);
  }

  quote(sentence: number): Quotation {
    const { corpus } = this;
    const document = corpus.documentOf[sentence];
    return {
      text: clip(sentenceLine(corpus, sentence), MAX_QUOTATION_LENGTH),
      language: corpus.languages[document],
      ...this.places.cite(this.sources[document], corpus.offsets[sentence]),
    };
  }

  /** The start of a document. */
  opening(document: number): Quotation {
    const start = this.sources[document].text.trimStart().slice(0, 2 * OPENING_LENGTH);
    return {
      text: clip(unwrap(start).trimEnd(), OPENING_LENGTH),
      language: this.corpus.languages[document],
      ...this.cite(document),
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
