import type { Definition } from "../language.ts";

export default {
  stemmer: "german",
  hasOrdinalStops: true,
  titles: "z.B d.h bzw vgl",
  abbreviations: "usw ggf inkl evtl mio mrd",
  phraseEnds: "usw",
  starters: "Der Die Das Er Sie Es",
} satisfies Definition;
