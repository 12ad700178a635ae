import type { Definition } from "../language.ts";

export default {
  stemmer: "spanish",
  titles: "EE",
  starters: "El La Los Las Es",
} satisfies Definition;
