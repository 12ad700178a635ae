import type { Definition } from "../language.ts";

export default {
  stemmer: "dutch",
  titles: "dhr Mevr mevr",
  starters: "Er",
  claims: {
    negation: "niet niets nooit niemand geen zonder",
    negativePrefix: /^on(?=.{3})/,
    numerals: "nul - twee drie vier vijf zes zeven acht negen tien elf twaalf",
  },
} satisfies Definition;
