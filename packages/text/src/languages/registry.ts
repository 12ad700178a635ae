/// <reference path="./untyped.d.ts" />
import { normalizeWord } from "../characters.ts";
import { english } from "./en/index.ts";
import { type Definition, type Language, type SentenceRules, wordSet } from "./language.ts";

/** A language with lists of its own has a folder. One that is not named here has only stop words. */
const LANGUAGES: Readonly<Record<string, Definition | (() => Promise<{ default: Definition }>)>> = {
  ar: () => import("./ar/index.ts"),
  ca: { stemmer: "catalan" },
  cs: () => import("./cs/index.ts"),
  da: { stemmer: "danish", hasOrdinalStops: true },
  de: () => import("./de/index.ts"),
  el: () => import("./el/index.ts"),
  es: () => import("./es/index.ts"),
  et: { hasOrdinalStops: true },
  eu: { stemmer: "basque" },
  fi: { stemmer: "finnish", hasOrdinalStops: true },
  fr: () => import("./fr/index.ts"),
  ga: { stemmer: "irish" },
  hi: () => import("./hi/index.ts"),
  hr: { hasOrdinalStops: true },
  hu: { stemmer: "hungarian", hasOrdinalStops: true },
  hy: { stemmer: "armenian" },
  is: { hasOrdinalStops: true },
  it: () => import("./it/index.ts"),
  lo: { endsSentencesAtSpaces: true },
  lv: { hasOrdinalStops: true },
  nl: () => import("./nl/index.ts"),
  no: { stemmer: "norwegian", hasOrdinalStops: true },
  pl: { hasOrdinalStops: true },
  pt: { stemmer: "portuguese" },
  ro: { stemmer: "romanian" },
  ru: () => import("./ru/index.ts"),
  sk: { hasOrdinalStops: true },
  sl: { stemmer: "slovene", hasOrdinalStops: true },
  sr: { hasOrdinalStops: true },
  sv: { stemmer: "swedish" },
  ta: { stemmer: "tamil" },
  th: { endsSentencesAtSpaces: true },
  tr: { stemmer: "turkish", hasOrdinalStops: true },
};

/** Where Snowball has no stemmer, a word's first letters stand for it. */
const PREFIX_LENGTH = 6;

const loaded = new Map<string, Language>([["en", english]]);

async function assemble(code: string): Promise<Language> {
  const entry = LANGUAGES[code] ?? {};
  const [definition, { default: snowball }, { default: stopLists }] = await Promise.all([
    typeof entry === "function" ? entry().then((module) => module.default) : entry,
    import("snowball-stemmers"),
    // Bundled at build time: the lists are JSON, which early Node 20 cannot import.
    import("stopwords-iso"),
  ]);
  const stemmer = definition.stemmer ? snowball.newStemmer(definition.stemmer) : undefined;
  const stopWords = (stopLists as Record<string, string[]>)[code] ?? [];
  const withEnglish = (list: keyof SentenceRules): ReadonlySet<string> =>
    wordSet([...english[list], definition[list] ?? ""].join(" "));
  return {
    ...definition,
    code,
    titles: withEnglish("titles"),
    abbreviations: withEnglish("abbreviations"),
    phraseEnds: withEnglish("phraseEnds"),
    starters: withEnglish("starters"),
    stopWords: new Set(stopWords.map(normalizeWord)),
    stem: (word) => stemmer?.stem(word) ?? word.slice(0, PREFIX_LENGTH),
    isContentWord: () => true,
  };
}

/** The language of an ISO 639-1 code. All but English load on first use. */
export async function loadLanguage(code: string): Promise<Language> {
  if (!loaded.has(code)) {
    const language = await assemble(code);
    // Another call may have loaded it meanwhile, and the lexicon knows a language by identity.
    if (!loaded.has(code)) loaded.set(code, language);
  }
  return languageOf(code);
}

/** A language that is loaded already, as each of `Corpus.languages` is. */
export function languageOf(code: string): Language {
  const language = loaded.get(code);
  if (language === undefined) throw new Error(`The language "${code}" is not loaded.`);
  return language;
}
