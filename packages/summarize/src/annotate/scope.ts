import {
  blockOf,
  type Corpus,
  countWords,
  headingOf,
  languageOf,
  positionOf,
  rowOf,
  type SectionRole,
  sectionRole,
  sentenceLine,
} from "@crestline/text";

/** A longer title may be a headline, which tells the story again and limits nothing. */
const MAX_NAME_WORDS = 4;
const MAX_LABEL_WORDS = 8;

/** A title or a heading that may limit what is said under it. */
export interface Label {
  readonly text: string;
  /** The heading's sentence, or −1 for a title. */
  readonly sentence: number;
  /** A `section` is shown by markup or a number, a `guess` by its shape alone. The others are titles. */
  readonly kind: "name" | "headline" | "section" | "guess";
  readonly role?: SectionRole;
}

export const oneLine = (text: string): string => text.trim().replace(/\s+/g, " ");

export function roleOf(corpus: Corpus, heading: number): SectionRole | undefined {
  return sectionRole(
    sentenceLine(corpus, heading),
    languageOf(corpus.languages[corpus.documentOf[heading]]),
  );
}

const titleKind = (words: number): Label["kind"] => (words <= MAX_NAME_WORDS ? "name" : "headline");

export function titleLabel({ documents }: Corpus, document: number): Label | undefined {
  const { title } = documents[document];
  if (!title) return undefined;
  const text = oneLine(title);
  const words = countWords(text);
  return words > 0 && words <= MAX_LABEL_WORDS
    ? { text, sentence: -1, kind: titleKind(words) }
    : undefined;
}

export function headingLabel(corpus: Corpus, sentence: number): Label | undefined {
  const words = corpus.words[sentence];
  if (words > MAX_LABEL_WORDS || rowOf(corpus.tokens, sentence).length === 0) return undefined;
  const role = roleOf(corpus, sentence);
  const text = sentenceLine(corpus, sentence).replace(/^\*+|[*:]+$/g, "");
  if ((role !== undefined && role !== "caveat") || text.endsWith("?")) return undefined;
  const level = blockOf(corpus, sentence)?.level;
  const isTitle = positionOf(corpus, sentence) === 0 && (level ?? 1) === 1;
  return { text, sentence, role, kind: isTitle ? titleKind(words) : level ? "section" : "guess" };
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
