import type { Definition } from "../language.ts";

export default {
  titles: "डॉ",
  claims: { negation: "नहीं न बिना" },
} satisfies Definition;
