import type { Definition } from "../language.ts";

export default {
  stemmer: "portuguese",
  claims: {
    negation: "não nunca ninguém nada nenhum nenhuma sem",
    numerals: "zero - dois três quatro cinco seis sete oito nove dez onze doze",
  },
} satisfies Definition;
