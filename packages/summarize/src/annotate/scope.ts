import {
  blockOf,
  type Corpus,
  headingOf,
  languageOf,
  rowOf,
  type SectionRole,
  sectionRole,
  sentenceLine,
} from "@crestline/text";

/** A longer title is a headline. It tells the story again, and does not say what it is limited to. */
const MAX_TITLE_WORDS = 4;
const MAX_HEADING_WORDS = 8;

/** A title or a heading that may limit what is said under it. */
export interface Label {
  readonly text: string;
  /** The heading's sentence, or −1 for a title. */
  readonly sentence: number;
  /** Whether markup or a number shows that it is a heading, and not just its shape. */
  readonly isMarked: boolean;
  readonly role?: SectionRole;
}

export const oneLine = (text: string): string => text.trim().replace(/\s+/g, " ");

export function roleOf(corpus: Corpus, heading: number): SectionRole | undefined {
  return sectionRole(
    sentenceLine(corpus, heading),
    languageOf(corpus.languages[corpus.documentOf[heading]]),
  );
}

export function titleLabel({ documents }: Corpus, document: number): Label | undefined {
  const { title } = documents[document];
  if (!title || title.split(" ", MAX_TITLE_WORDS + 1).length > MAX_TITLE_WORDS) return undefined;
  return title.trim() ? { text: oneLine(title), sentence: -1, isMarked: false } : undefined;
}

export function headingLabel(corpus: Corpus, sentence: number): Label | undefined {
  if (corpus.words[sentence] > MAX_HEADING_WORDS || rowOf(corpus.tokens, sentence).length === 0)
    return undefined;
  const role = roleOf(corpus, sentence);
  const text = sentenceLine(corpus, sentence).replace(/^\*+|[*:]+$/g, "");
  if ((role !== undefined && role !== "caveat") || text.endsWith("?")) return undefined;
  return { text, sentence, isMarked: blockOf(corpus, sentence)?.level !== undefined, role };
}

/** The labels above a sentence, the outermost first. "Results" and the like limit nothing. */
export type ScopeOf = (sentence: number) => readonly Label[];

/** Sentences of one section get the same array. */
export function scopesOf(corpus: Corpus): ScopeOf {
  // By heading, or by the complement of the document's number where there is none.
  const scopes = new Map<number, readonly Label[]>();
  return function scopeOf(sentence): readonly Label[] {
    const heading = headingOf(corpus, sentence);
    const document = corpus.documentOf[sentence];
    const key = heading < 0 ? ~document : heading;
    let scope = scopes.get(key);
    if (scope === undefined) {
      const label = heading < 0 ? titleLabel(corpus, document) : headingLabel(corpus, heading);
      const outer = heading < 0 ? [] : scopeOf(heading);
      scope = label ? [...outer.filter(({ text }) => text !== label.text), label] : outer;
      scopes.set(key, scope);
    }
    return scope;
  };
}
