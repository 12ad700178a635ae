import type { Definition } from "../language.ts";

export default {
  stemmer: "dutch",
  titles: "dhr Mevr mevr mw Mw ir ing drs bijv Bijv o.a d.w.z m.b.t t.o.v i.v.m incl excl ong zgn",
  abbreviations: "enz blz mln mld art",
  starters: "De Het Een Er Hij Zij Ze Wij We Ik Dat Dit Maar",
  sectionNames: {
    summary: "samenvatting",
    conclusion: "conclusies?",
    introduction: "inleiding",
    references: "literatuur|bronnen",
    contents: "inhoud(?:sopgave)?",
  },
  claims: {
    negation: "niet niets nooit niemand geen zonder",
    negativePrefix: /^on(?=.{3})/,
    numerals: "nul - twee drie vier vijf zes zeven acht negen tien elf twaalf",
  },
  leaningOpener:
    /^(?:hij|zij|ze|hun|dit|deze|maar|en|echter|bovendien|daarom|daarna|toch)(?![^\s,:;'’])/i,
} satisfies Definition;
