import type { Definition } from "../language.ts";

export default {
  stemmer: "arabic",
  titles: "د",
  claims: { negation: "لا لم لن ليس ولا ولم ولن وليس دون" },
  leaningOpener: /^(?:هو|هي|هم|وهو|وهي|لكن|ولكن|كما|وأضاف)(?![^\s,:;'’])/,
} satisfies Definition;
