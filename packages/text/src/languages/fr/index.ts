import type { Definition } from "../language.ts";

export default {
  stemmer: "french",
  titles: "MM Me Pr Mgr env p.ex av",
  starters: "Le La Les Il Elle",
  sectionNames: {
    summary: "résumé|synthèse|en bref",
    references: "références|bibliographie",
    contents: "sommaire|table des matières",
  },
  claims: {
    negation: "ne n non sans aucun aucune",
    numerals: "zéro - deux trois quatre cinq six sept huit neuf dix onze douze",
  },
  leaningOpener:
    /^(?:il(?! (?:y|faut|s['’]agit))|elle|ils|elles|cela|ceci|celui|celle|ceux|ces|cette|cet|son|sa|ses|leur|leurs|mais|et|cependant|toutefois|pourtant|donc|ainsi|puis|ensuite|de plus|en outre|par ailleurs|plus tard|plus tôt|également|néanmoins|en revanche|de son côté|selon (?:lui|elle|eux)|une? autre|d['’]autres|ce(?! (?:lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|matin|soir))|c(?=['’]))(?![^\s,:;'’])/i,
} satisfies Definition;
