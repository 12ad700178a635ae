import type { Definition } from "../language.ts";

export default {
  titles: "डॉ",
  claims: { negation: "नहीं न बिना" },
  leaningOpener: /^(?:वह|वे|उसने|उन्होंने|उनका|उनके|उसका|लेकिन|और|हालांकि)(?![^\s,:;'’])/,
} satisfies Definition;
