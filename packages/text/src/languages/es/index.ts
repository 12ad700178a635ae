import type { Definition } from "../language.ts";

export default {
  stemmer: "spanish",
  titles: "EE",
  starters: "El La Los Las Es",
  claims: {
    negation: "no nunca nadie nada ningún ninguna ninguno sin tampoco",
    numerals: "cero - dos tres cuatro cinco seis siete ocho nueve diez once doce",
  },
} satisfies Definition;
