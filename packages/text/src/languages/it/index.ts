import type { Definition } from "../language.ts";

export default {
  stemmer: "italian",
  titles: "dott Sig sig Avv avv",
  starters: "Il La Le",
  sectionNames: {
    summary: "riassunto|sintesi",
    conclusion: "conclusioni",
    introduction: "introduzione",
    references: "bibliografia",
    contents: "indice",
  },
  claims: {
    negation: "non mai nessun nessuna nessuno senza",
    numerals: "zero - due tre quattro cinque sei sette otto nove dieci undici dodici",
  },
  leaningOpener:
    /^(?:lui|lei|loro|egli|essi|ciò|questi|queste|ma|e|però|tuttavia|inoltre|quindi|poi)(?![^\s,:;'’])/i,
} satisfies Definition;
