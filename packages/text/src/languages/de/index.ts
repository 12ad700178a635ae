import type { Definition } from "../language.ts";

export default {
  capitalizesNouns: true,
  stemmer: "german",
  hasOrdinalStops: true,
  titles: "z.B d.h bzw vgl Vgl gem ggf inkl exkl evtl zzgl bzgl sog lt bspw insb Fr Dipl geb",
  abbreviations: "usw mio mrd tsd abs art str tel jh bd hrsg abb kap ziff",
  phraseEnds: "usw",
  starters:
    "Der Die Das Den Dem Er Sie Es Ein Eine Im Am Als Auch Aber Doch Danach Dabei Damit Nach Bei Mit Für Wir Ich Diese Dieser Dies",
  sectionNames: {
    summary: "zusammenfassung|kurzfassung|auf einen blick",
    conclusion: "fazit|schlussfolgerungen",
    introduction: "einleitung",
    references: "literatur(?:verzeichnis)?|quellen|einzelnachweise",
    contents: "inhalt(?:sverzeichnis)?",
  },
  claims: {
    negation: "nicht nichts nie niemals niemand kein keine keinem keinen keiner keines ohne",
    negativePrefix: /^un(?=.{3})/,
    numerals: "null - zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
  },
  leaningOpener:
    /^(?:er|sie|ihr|ihre|sein|seine|dies|diese|dieser|dieses|aber|und|doch|jedoch|außerdem|zudem|deshalb|daher|dann|dabei|danach|trotzdem|später|zuvor|auch|dennoch|allerdings|damit|dort|weitere)(?![^\s,:;'’])/i,
} satisfies Definition;
