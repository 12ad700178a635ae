import type { Definition } from "../language.ts";

export default {
  stemmer: "portuguese",
  claims: {
    negation: "não nunca ninguém nada nenhum nenhuma sem",
    numerals: "zero - dois três quatro cinco seis sete oito nove dez onze doze",
  },
  leaningOpener:
    /^(?:ele|ela|eles|elas|isso|isto|esse|essa|esses|essas|seu|sua|mas|e|porém|contudo|no entanto|além disso|também)(?![^\s,:;'’])/i,
} satisfies Definition;
