import { isMessage } from "@crestline/foundation";
import {
  blockOf,
  type Corpus,
  Form,
  kindOf,
  languageOf,
  rowOf,
  sentenceText,
} from "@crestline/text";
import type { Run } from "../run.ts";
import { leadInOf } from "./lead-in.ts";
import { headingLabel, type Label, type ScopeOf, scopesOf, titleLabel } from "./scope.ts";

/** A sentence is compared with those of this many other sections, at most. */
const MAX_PARALLELS = 6;
/** Among more documents than this, long titles are taken for headlines without comparing them. */
const MAX_HEADLINES = 200;
/** An item in note form has fewer words than this. */
const MAX_NOTE_WORDS = 10;
/** Parallel sentences have at least this share of their terms in common, figures aside. */
const MIN_OVERLAP = 0.6;

const isFigure = ({ stems }: Corpus, term: number): boolean => stems[term].charCodeAt(0) <= 0x39;

/** A number that measures something, and so is no year, citation or part of a name. */
const FIGURE = /[$€£¥] ?\d|(?<![\w[.-]|\d, )(?!(?:19|20)\d\d\b)\d[\d,.]*(?![\w\]-]|[,.]\d|, \d)/;

/** Sentences by their first two terms, which mostly name what they are about. */
class Subjects {
  private readonly sentences = new Map<number, number[]>();

  constructor(
    private readonly corpus: Corpus,
    private readonly scopeOf: ScopeOf,
  ) {}

  addDocument(document: number): this {
    const { corpus, scopeOf } = this;
    for (let i = corpus.documentStarts[document]; i < corpus.documentStarts[document + 1]; i++) {
      const key = this.keyOf(i);
      if (key < 0 || kindOf(corpus, i) === "heading") continue;
      const alike = this.sentences.get(key);
      if (alike === undefined) this.sentences.set(key, [i]);
      else if (alike.length < MAX_PARALLELS && scopeOf(alike[alike.length - 1]) !== scopeOf(i))
        alike.push(i);
    }
    return this;
  }

  alike(sentence: number): readonly number[] {
    return this.sentences.get(this.keyOf(sentence)) ?? [];
  }

  private keyOf(sentence: number): number {
    const { sets, stems } = this.corpus;
    let key = -1;
    for (let at = sets.offsets[sentence]; at < sets.offsets[sentence + 1]; at++) {
      if (isFigure(this.corpus, sets.terms[at])) continue;
      if (key >= 0) return (key + 1) * stems.length + sets.terms[at];
      key = sets.terms[at];
    }
    return key;
  }
}

/** Whether two sentences are cut to one pattern, and yet differ. */
function areParallel(corpus: Corpus, a: number, b: number): boolean {
  if (corpus.fingerprints[a] === corpus.fingerprints[b]) return false;
  const [own, other] = [a, b].map((i) =>
    rowOf(corpus.sets, i).filter((term) => !isFigure(corpus, term)),
  );
  const shared = own.filter((term) => other.includes(term)).length;
  return shared >= MIN_OVERLAP * Math.max(own.length, other.length);
}

/** A row, a key and its value, or an item in note form says nothing without its heading. */
function isEntry(corpus: Corpus, sentence: number): boolean {
  const kind = kindOf(corpus, sentence);
  return (
    kind === "row" ||
    kind === "field" ||
    (kind === "item" &&
      corpus.words[sentence] < MAX_NOTE_WORDS &&
      !(corpus.forms[sentence] & Form.Terminated))
  );
}

const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a sentence holds each word of a label, but for the label's number. */
export function mentions(sentence: string, label: string): boolean {
  const words = new Set(wordsOf(sentence).map((word) => word.replace(/s$/, "")));
  return wordsOf(label.replace(/^\d[\d.]* /, "")).every((word) =>
    words.has(word.replace(/s$/, "")),
  );
}

/** What one document's sentences are compared with. */
interface Siblings {
  readonly subjects: Subjects;
  /** How often each heading occurs in it. */
  readonly headings: ReadonlyMap<string, number>;
}

function siblingsIn(corpus: Corpus, scopeOf: ScopeOf, document: number): Siblings {
  const headings = new Map<string, number>();
  for (let i = corpus.documentStarts[document]; i < corpus.documentStarts[document + 1]; i++) {
    const text = kindOf(corpus, i) === "heading" && headingLabel(corpus, i)?.text;
    if (text) headings.set(text, (headings.get(text) ?? 0) + 1);
  }
  return { subjects: new Subjects(corpus, scopeOf).addDocument(document), headings };
}

/** Whether a document says at its top what it is about, as a product's page or a retrieved section does. */
function isLabelled(corpus: Corpus, document: number): boolean {
  const first = corpus.documentStarts[document];
  if (first === corpus.documentStarts[document + 1]) return false;
  const label =
    (kindOf(corpus, first) === "heading" && headingLabel(corpus, first)) ||
    titleLabel(corpus, document);
  return (
    label !== undefined && (label.kind !== "headline" || corpus.documents.length <= MAX_HEADLINES)
  );
}

/** Long titles tell documents apart if they follow one pattern, as those of a firm's reports do. */
function tellsApart({ kind, text }: Label, theirs: readonly Label[]): boolean {
  if (kind !== "headline") return true;
  const [own, other] = [text, theirs[0]?.text ?? ""].map(wordsOf);
  return (
    own.filter((word) => other.includes(word)).length >=
    MIN_OVERLAP * Math.max(own.length, other.length)
  );
}

/**
 * The headings and the title that limit a sentence:
 *
 * - one that reverses what is under it, such as "Myths";
 * - those that tell it from a parallel sentence of another section or document;
 * - for a figure, an entry, or anything under a heading that recurs, the nearest that occurs once.
 *   "Sales" under each region is not it;
 * - for "this notice" in one of several documents, the title.
 */
export async function limitingHeadings({
  corpus,
  pace,
}: Run): Promise<(sentence: number) => string[]> {
  const scopeOf = scopesOf(corpus);
  const labelled = new Subjects(corpus, scopeOf);
  const documents = new Map<number, Siblings>();
  await pace.over(corpus.documents.length > 1 ? corpus.documents.length : 0, 64, (from, to) => {
    for (let document = from; document < to; document++)
      if (isLabelled(corpus, document)) labelled.addDocument(document);
  });

  return (sentence) => {
    const scope = scopeOf(sentence);
    // The headings of an issue do not reach over its replies.
    if (scope.length === 0 || isMessage(blockOf(corpus, sentence))) return [];
    const document = corpus.documentOf[sentence];
    const siblings = documents.get(document) ?? siblingsIn(corpus, scopeOf, document);
    documents.set(document, siblings);
    const text = sentenceText(corpus, sentence);
    const needed = new Set<Label | undefined>(scope.filter(({ role }) => role === "caveat"));

    const isBare = isEntry(corpus, sentence) && leadInOf(corpus, sentence).length === 0;
    const isOnce = (label: Label): boolean => (siblings.headings.get(label.text) ?? 1) === 1;
    if (isBare || FIGURE.test(text) || !isOnce(scope[scope.length - 1])) {
      // Among many articles, a line that only looks like a heading is more often a teaser.
      const takesGuess = isBare || (corpus.documents.length === 1 && siblings.headings.size > 1);
      const isSection = ({ kind }: Label): boolean =>
        kind === "section" || (takesGuess && kind === "guess");
      const section = scope.findLast((label) => isSection(label) && isOnce(label));
      needed.add(section);
      // A document's name limits nothing if there is no other, and a review's title is no name.
      const isOneOfSeveral = corpus.documents.length > 1 && (isBare || siblings.headings.size > 1);
      if (scope[0].kind === "name" && (isOneOfSeveral || (isBare && !section)))
        needed.add(scope[0]);
    }
    const isTitle = scope[0].kind === "name" || scope[0].kind === "headline";
    if (isTitle && corpus.documents.length > 1 && siblings.headings.size > 1) {
      const { cues } = languageOf(corpus.languages[document]);
      if (cues?.selfReference.test(text)) needed.add(scope[0]);
    }
    for (const other of [...siblings.subjects.alike(sentence), ...labelled.alike(sentence)]) {
      const theirs = scopeOf(other);
      const own = scope.filter(
        (label) => theirs.every(({ text }) => text !== label.text) && tellsApart(label, theirs),
      );
      const isToldApart =
        own.length === 0 || own.some((label) => needed.has(label) || mentions(text, label.text));
      if (!isToldApart && areParallel(corpus, sentence, other)) needed.add(own[0]);
    }
    return scope
      .filter((label) => needed.has(label) && (label.role || !mentions(text, label.text)))
      .map(({ text }) => text);
  };
}
