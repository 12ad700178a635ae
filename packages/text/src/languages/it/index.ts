import type { Definition } from "../language.ts";

export default {
  stemmer: "italian",
  titles: "dott Sig sig Avv avv",
  starters: "Il La Le",
  claims: {
    negation: "non mai nessun nessuna nessuno senza",
    numerals: "zero - due tre quattro cinque sei sette otto nove dieci undici dodici",
  },
} satisfies Definition;
