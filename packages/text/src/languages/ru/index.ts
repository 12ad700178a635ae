import type { Definition } from "../language.ts";

export default {
  stemmer: "russian",
  titles: "Проф проф ул",
} satisfies Definition;
