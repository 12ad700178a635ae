import type { Definition } from "../language.ts";

export default {
  stemmer: "french",
  titles: "MM",
  starters: "Le La Les Il Elle",
  claims: {
    negation: "ne n non sans aucun aucune",
    numerals: "zéro - deux trois quatre cinq six sept huit neuf dix onze douze",
  },
} satisfies Definition;
