import { type Corpus, Form, positionOf, rowOf, rowSize, sentenceText } from "@crestline/text";
import { isShared, type Repeats } from "./repeats.ts";
import type { Roles } from "./roles.ts";

/** How news tells of an event. A site does not speak of itself that way. */
const DATED_EVENT =
  /(?<!(?:updat|publish|post|print|modifi))ed\b.{0,80}? (?:on|last) [A-Z][a-z]{2,5}day\b/;

/** A shared sentence is judged against about this many terms of the text around it. */
const CONTEXT_TERMS = 200;
/** Two documents with this many terms of their own are two pages, and not one page twice. */
const MIN_OWN_TERMS = 5;
const MAX_HOSTS = 20;
/**
 * A sentence with less than this share of its terms in that text has nothing to do with it. One that
 * opens a page or lies amid its own prose needs less proof, and one in a closing block needs more.
 */
const RELATED_SHARE = { inStory: 0.1, elsewhere: 0.25, inFooter: 0.5 };
const MAX_FOOTER = 8;

/** Tells a footer from a key sentence that several outlets share, by the company it keeps. */
export class BoilerplateJudge {
  /** For each term, the last sentence judged whose context held it, plus one. */
  private readonly marks: Uint32Array;

  constructor(
    private readonly corpus: Corpus,
    private readonly repeats: Repeats,
    private readonly copies: Uint8Array,
    private readonly roles: Roles,
  ) {
    this.marks = new Uint32Array(corpus.stems.length);
  }

  /** `first` is the first occurrence of a sentence that several documents share. */
  isBoilerplate(first: number): boolean {
    const { corpus, marks } = this;
    if (this.roles.of(first) === "boilerplate") return true;
    const place = this.placeOf(first);
    if (place !== "inFooter" && DATED_EVENT.test(sentenceText(corpus, first))) return false;
    let pages = 0;
    let context = 0;
    for (
      let host = first, hosts = 0;
      hosts < MAX_HOSTS && (pages < 2 || context < CONTEXT_TERMS);
      hosts++
    ) {
      const marked = this.copies[corpus.documentOf[host]]
        ? 0
        : this.markOwnTerms(corpus.documentOf[host], first + 1);
      context += marked;
      if (marked >= MIN_OWN_TERMS) pages++;
      host = this.repeats.nexts[host];
      if (host === 0) break;
    }
    const related = rowOf(corpus.sets, first).filter((term) => marks[term] === first + 1).length;
    return pages >= 2 && related < RELATED_SHARE[place] * rowSize(corpus.sets, first);
  }

  private placeOf(sentence: number): keyof typeof RELATED_SHARE {
    const { corpus, repeats } = this;
    if (positionOf(corpus, sentence) === 0) return "inStory";
    const end = corpus.documentStarts[corpus.documentOf[sentence] + 1];
    const isOwn = (i: number): boolean => i < end && !isShared(repeats, i);
    const opens = (i: number): boolean => (corpus.forms[i] & Form.OpensParagraph) !== 0;
    if (isOwn(sentence - 1) && isOwn(sentence + 1) && !opens(sentence) && !opens(sentence + 1))
      return "inStory";
    // The shared run that closes the page, from the first paragraph that it has to itself.
    let footer = end;
    for (let i = end - 1; i >= Math.max(0, end - MAX_FOOTER) && !isOwn(i); i--)
      if (opens(i)) footer = i;
    return sentence >= footer ? "inFooter" : "elsewhere";
  }

  private markOwnTerms(document: number, mark: number): number {
    const { documentStarts, sets } = this.corpus;
    const end = Math.min(documentStarts[document + 1], documentStarts[document] + CONTEXT_TERMS);
    let marked = 0;
    for (let i = documentStarts[document]; i < end && marked < CONTEXT_TERMS; i++) {
      if (isShared(this.repeats, i)) continue;
      for (let at = sets.offsets[i]; at < sets.offsets[i + 1]; at++)
        this.marks[sets.terms[at]] = mark;
      marked += rowSize(sets, i);
    }
    return marked;
  }
}
