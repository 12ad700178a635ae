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
    /^(?:on|ona|oni|jeho|její|jejich|to|ten|ta|ale|a|avšak|však|také|navíc|proto|tento|tato|toto|tyto|tito|ti|ty|jde|dále|další|později|poté|přesto|podle (?:něj|něho|ní|nich)|dodal|dodala|řekl|řekla|uvedl|uvedla)(?![^\s,:;'’])/i,
} satisfies Definition;
