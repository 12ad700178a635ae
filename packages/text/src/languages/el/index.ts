import type { Definition } from "../language.ts";

export default {
  titles: "κ",
  claims: { negation: "δεν μη μην όχι χωρίς" },
} satisfies Definition;
