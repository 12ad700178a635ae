import { type ClaimWords, type Language, languageOf, type Marker } from "@crestline/text";

/** A bit for each class of words. */
export const Mark = {
  negation: 1 << 0,
  possibility: 1 << 1,
  obligation: 1 << 2,
  future: 1 << 3,
  condition: 1 << 4,
  preposition: 1 << 5,
  conjunction: 1 << 6,
  passive: 1 << 7,
  agent: 1 << 8,
  reporting: 1 << 9,
  citing: 1 << 10,
  about: 1 << 11,
  over: 1 << 12,
  under: 1 << 13,
  toll: 1 << 14,
  people: 1 << 15,
  total: 1 << 16,
  praise: 1 << 17,
  complaint: 1 << 18,
  filler: 1 << 19,
  hedge: 1 << 20,
  reaching: 1 << 21,
  period: 1 << 22,
  month: 1 << 23,
  numeral: 1 << 24,
  contrast: 1 << 25,
  lookalike: 1 << 26,
} as const satisfies Record<Marker | "numeral", number>;

/** What a language's lists say of a word or a phrase. */
export interface Entry {
  /** Its form in the lists. */
  readonly base: string;
  marks: number;
  /** The sides of the thesaurus's lines that it stands on. */
  readonly senses: Sense[];
  /** Of a numeral. NaN for a word with digits, which the text around it helps to read. */
  value?: number;
  /** Of a unit such as "percent". */
  symbol?: string;
  /** The phrases that it opens, by their second word. */
  phrases?: Map<string, Entry>;
}

export interface Sense {
  readonly line: { readonly kind: "opposite" | "alternative" | "synonym" };
}

export type Kinship = Sense["line"]["kind"] | undefined;

/** How the thesaurus relates two words. */
export function kinshipOf(a: Entry, b: Entry): Kinship {
  if (a.senses.length === 0 || b.senses.length === 0) return undefined;
  let kinship: Kinship;
  for (const sense of a.senses) {
    for (const other of b.senses) {
      if (sense === other) return "synonym";
      if (sense.line === other.line) kinship ??= sense.line.kind;
    }
  }
  return kinship;
}

/** Whether a word is one of a set of alternatives, as a weekday or a unit is. */
export const isOneOfASet = ({ senses }: Entry): boolean =>
  senses.some(({ line }) => line.kind === "alternative");

/** A long-lived process forgets the words that it has met past this many, to bound its memory. */
const MAX_CACHED_WORDS = 20_000;

const itemsOf = (list = ""): string[] => list.match(/\S+/g) ?? [];

/** A language's lists, indexed by word. */
export class Glossary {
  private readonly listed = new Map<string, Entry>();
  private readonly cache = new Map<string, Entry>();

  private stemMarks?: Map<string, number>;
  readonly words: ClaimWords;

  constructor(private readonly language: Language) {
    const words = language.claims ?? {};
    const { numerals, units, thesaurus } = words;
    this.words = words;
    for (const [marker, bit] of Object.entries(Mark))
      for (const word of itemsOf(words[marker as Marker])) this.list(word).marks |= bit;
    itemsOf(numerals).forEach((item, place) => {
      const [word, value = place] = item.split("=");
      Object.assign(this.list(word), { value: Number(value), marks: Mark.numeral });
    });
    for (const [word, symbol] of itemsOf(units).map((item) => item.split("=")))
      this.list(word).symbol = symbol;
    this.listSenses("alternative", thesaurus?.alternatives);
    this.listSenses("opposite", thesaurus?.opposites);
    this.listSenses("synonym", thesaurus?.synonyms);
  }

  /** The entry of a word as it is written. One that is not listed has an empty entry. */
  lookUp(written: string): Entry {
    let entry = this.cache.get(written);
    if (entry === undefined) {
      // A slice of a document would keep all of it alive in the cache.
      const copy = [...written].join("");
      entry = this.find(copy.toLowerCase());
      if (this.cache.size === MAX_CACHED_WORDS) this.cache.clear();
      this.cache.set(copy, entry);
    }
    return entry;
  }

  /** The marks of the listed words with a stem. It is rougher than `lookUp`, and needs no text. */
  marksOfStem(stem: string): number {
    this.stemMarks ??= this.listStems();
    return stem.charCodeAt(0) <= 0x39 ? Mark.numeral : (this.stemMarks.get(stem) ?? 0);
  }

  private listStems(): Map<string, number> {
    const { stopWords, stem } = this.language;
    const stems = new Map<string, number>();
    for (const [word, { marks, phrases }] of this.listed) {
      const key = marks && (stopWords.has(word) ? word : stem(word));
      if (key) stems.set(key, (stems.get(key) ?? 0) | marks);
      // Of "doesn't", the corpus has "doesn" and "t".
      if (phrases?.has("t")) stems.set("t", Mark.negation);
    }
    return stems;
  }

  private find(word: string): Entry {
    const { thesaurus, negatedForm } = this.words;
    const own = this.listed.get(word);
    const forms = thesaurus?.baseForms(word) ?? [];
    const base = forms.map((form) => this.listed.get(form)).find(Boolean);
    if (own && base) {
      // "Won" is a form of "win", and opens "won't".
      const phrases = new Map([...(base.phrases ?? []), ...(own.phrases ?? [])]);
      const { base: form, senses } = own.senses.length > 0 ? own : base;
      return entryOf({
        ...own,
        base: own.senses.length > 0 || own.marks & Mark.preposition ? own.base : form,
        marks: own.marks | (own.marks & Mark.preposition ? 0 : base.marks),
        senses,
        phrases,
      });
    }
    // "Millions" has no value.
    if (base) return entryOf({ ...base, value: undefined });
    const marks = negatedForm?.test(word) ? Mark.negation : 0;
    const value = /[\p{Nd}一二三四五六七八九十百千万亿两]/u.test(word) ? Number.NaN : undefined;
    return own ?? entryOf({ base: word, marks, value });
  }

  private list(item: string): Entry {
    const [word, second] = item.split("_");
    const entry = this.listed.get(word) ?? entryOf({ base: word });
    this.listed.set(word, entry);
    if (second === undefined) return entry;
    entry.phrases ??= new Map();
    const phrase = entry.phrases.get(second) ?? entryOf({ base: item });
    entry.phrases.set(second, phrase);
    return phrase;
  }

  private listSenses(kind: Sense["line"]["kind"], lines = ""): void {
    for (const text of lines.split("\n")) {
      const line = { kind };
      for (const side of text.split("|")) {
        const sense = { line };
        for (const word of itemsOf(side)) this.list(word).senses.push(sense);
      }
    }
  }
}

/** All entries are made here, so that they have one shape. */
function entryOf(fields: Partial<Entry> & Pick<Entry, "base">): Entry {
  const { base, marks = 0, senses = [], value, symbol, phrases } = fields;
  return { base, marks, senses, value, symbol, phrases };
}

const glossaries = new Map<string, Glossary>();

export function glossaryOf(language: string): Glossary {
  const glossary = glossaries.get(language) ?? new Glossary(languageOf(language));
  glossaries.set(language, glossary);
  return glossary;
}
