import type { Definition } from "../language.ts";

export default {
  titles: "κ",
} satisfies Definition;
