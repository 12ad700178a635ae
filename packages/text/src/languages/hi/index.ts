import type { Definition } from "../language.ts";

export default {
  titles: "डॉ",
} satisfies Definition;
