import type { Definition } from "../language.ts";

export default {
  stemmer: "arabic",
  titles: "د",
} satisfies Definition;
