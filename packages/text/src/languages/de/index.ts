import type { Definition } from "../language.ts";

export default {
  stemmer: "german",
  hasOrdinalStops: true,
  titles: "z.B d.h bzw vgl",
  abbreviations: "usw ggf inkl evtl mio mrd",
  phraseEnds: "usw",
  starters: "Der Die Das Er Sie Es",
  claims: {
    negation: "nicht nichts nie niemals niemand kein keine keinem keinen keiner keines ohne",
    negativePrefix: /^un(?=.{3})/,
    numerals: "null - zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
  },
} satisfies Definition;
