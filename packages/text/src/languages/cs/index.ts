import type { Definition } from "../language.ts";

export default {
  stemmer: "czech",
  hasOrdinalStops: true,
  titles: "tzv např tj",
} satisfies Definition;
