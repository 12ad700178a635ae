import type { Definition } from "../language.ts";

export default {
  stemmer: "french",
  titles: "MM",
  starters: "Le La Les Il Elle",
} satisfies Definition;
