import type { Definition } from "../language.ts";

export default {
  stemmer: "spanish",
  titles: "EE Sr Sres Lic Ud Uds Avda aprox pág núm",
  starters: "El La Los Las Es",
  sectionNames: {
    summary: "resumen(?: ejecutivo)?",
    conclusion: "conclusi(?:ón|ones)",
    introduction: "introducción",
    references: "referencias|bibliografía",
    contents: "índice",
  },
  claims: {
    negation: "no nunca nadie nada ningún ninguna ninguno sin tampoco",
    numerals: "cero - dos tres cuatro cinco seis siete ocho nueve diez once doce",
  },
  leaningOpener:
    /^(?:él|ella|ellos|ellas|esto|eso|ese|esa|esos|esas|estos|estas|su|sus|pero|y|sin embargo|además|también|entonces|por eso|asimismo|luego|más tarde|no obstante|por su parte|otro|otra|otros|otras)(?![^\s,:;'’])/i,
} satisfies Definition;
