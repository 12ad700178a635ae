import type { Definition } from "../language.ts";

export default {
  stemmer: "russian",
  titles: "Проф проф ул",
  claims: {
    negation: "не нет ни без",
    negativePrefix: /^не(?=.{3})/,
    numerals: "ноль один два три четыре пять шесть семь восемь девять десять",
  },
  leaningOpener:
    /^(?:он|она|оно|они|его|её|ее|их|это|эти|но|и|а|однако|также|поэтому|кроме того|затем)(?![^\s,:;'’])/i,
} satisfies Definition;
