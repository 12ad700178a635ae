import type { Definition } from "../language.ts";

export default {
  stemmer: "italian",
  titles: "dott Sig sig Avv avv",
  starters: "Il La Le",
} satisfies Definition;
