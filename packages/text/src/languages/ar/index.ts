import type { Definition } from "../language.ts";

export default {
  stemmer: "arabic",
  titles: "د",
  claims: { negation: "لا لم لن ليس ولا ولم ولن وليس دون" },
} satisfies Definition;
