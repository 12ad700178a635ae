import type { Definition } from "../language.ts";

export default {
  stemmer: "dutch",
  titles: "dhr Mevr mevr",
  starters: "Er",
} satisfies Definition;
