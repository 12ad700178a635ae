/// <reference path="./untyped.d.ts" />
import { normalizeWord } from "../characters.ts";
import { english } from "./en/index.ts";
import {
  type Definition,
  type Language,
  type SectionRole,
  type SentenceRules,
  wordSet,
} from "./language.ts";

/** A language with long lists has a folder. One that is not named here has only stop words. */
const LANGUAGES: Readonly<Record<string, Definition | (() => Promise<{ default: Definition }>)>> = {
  ar: () => import("./ar/index.ts"),
  bg: { claims: { negation: "не няма без" } },
  ca: { stemmer: "catalan", claims: { negation: "no mai sense" } },
  cs: () => import("./cs/index.ts"),
  da: {
    stemmer: "danish",
    hasOrdinalStops: true,
    claims: { negation: "ikke aldrig ingen intet uden" },
  },
  de: () => import("./de/index.ts"),
  el: () => import("./el/index.ts"),
  es: () => import("./es/index.ts"),
  et: { hasOrdinalStops: true, claims: { negation: "ei pole ilma" } },
  eu: { stemmer: "basque" },
  fi: { stemmer: "finnish", hasOrdinalStops: true, claims: { negation: "ei eivät ilman" } },
  fr: () => import("./fr/index.ts"),
  ga: { stemmer: "irish" },
  he: {
    leaningOpener: /^(?:הוא|היא|הם|הן|אבל|אך|אולם|בנוסף)(?![^\s,:;'’])/,
    claims: { negation: "לא ולא שלא אין ללא" },
  },
  hi: () => import("./hi/index.ts"),
  hr: { hasOrdinalStops: true, claims: { negation: "ne nije nisu nema bez" } },
  hu: { stemmer: "hungarian", hasOrdinalStops: true, claims: { negation: "nem sem nincs nélkül" } },
  hy: { stemmer: "armenian" },
  id: { claims: { negation: "tidak tak bukan belum tanpa" } },
  is: { hasOrdinalStops: true },
  it: () => import("./it/index.ts"),
  ja: {
    leaningOpener: /^(?:彼|それ|その|これ|しかし|また|そして|だが|さらに|一方)/,
    claims: { negatedForm: /ない|なかっ|ませ/ },
  },
  ko: { hasOrdinalStops: true, claims: { negatedForm: /않|없|^안$|^못/ } },
  lo: { endsSentencesAtSpaces: true },
  lv: { hasOrdinalStops: true },
  ms: { claims: { negation: "tidak tak bukan belum tanpa" } },
  nl: () => import("./nl/index.ts"),
  no: {
    stemmer: "norwegian",
    hasOrdinalStops: true,
    claims: { negation: "ikke aldri ingen uten" },
  },
  pl: { hasOrdinalStops: true, claims: { negation: "nie bez" } },
  pt: () => import("./pt/index.ts"),
  ro: { stemmer: "romanian", claims: { negation: "nu fără" } },
  ru: () => import("./ru/index.ts"),
  sk: { hasOrdinalStops: true, claims: { negation: "nie bez" } },
  sl: { stemmer: "slovene", hasOrdinalStops: true, claims: { negation: "ne ni niso brez" } },
  sr: { hasOrdinalStops: true },
  sv: { stemmer: "swedish", claims: { negation: "inte aldrig ingen inga inget utan" } },
  ta: { stemmer: "tamil" },
  th: {
    leaningOpener: /^(?:เขา|เธอ|พวกเขา|แต่|และ|อย่างไรก็ตาม|นอกจากนี้)/,
    endsSentencesAtSpaces: true,
    claims: { negatedForm: /^ไม่/ },
  },
  tl: { claims: { negation: "hindi wala walang" } },
  tr: {
    stemmer: "turkish",
    hasOrdinalStops: true,
    claims: { negation: "değil değildir yok yoktur" },
  },
  uk: { claims: { negation: "не ні немає без" } },
  vi: { claims: { negation: "không chưa" } },
  zh: {
    leaningOpener: /^(?:他|她|它|这些|那些|但是?|然而|而且|因此|所以|此外|不过|另外)/,
    claims: { negatedForm: /^[不没沒未无無]/ },
  },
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
  const sectionNames = { ...english.sectionNames };
  for (const [role, names] of Object.entries(definition.sectionNames ?? {})) {
    sectionNames[role as SectionRole] += `|${names}`;
  }
  return {
    ...definition,
    sectionNames,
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
