import type { Definition } from "../language.ts";

export default {
  stemmer: "czech",
  hasOrdinalStops: true,
  titles: "tzv např tj",
  claims: {
    negation: "ne není nejsou nemá nebude nebyl nebyla nebylo nebyli nebyly bez žádný žádná žádné",
    negativePrefix: /^ne(?=.{3})/,
  },
  leaningOpener:
    /^(?:on|ona|oni|jeho|její|jejich|to|ten|ta|ale|a|avšak|však|také|navíc|proto)(?![^\s,:;'’])/i,
} satisfies Definition;
