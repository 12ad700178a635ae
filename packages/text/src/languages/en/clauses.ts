import type { ClauseWords } from "../language.ts";

export const clauses: ClauseWords = {
  // With what a tokenizer leaves of contractions, and irregular pasts that are no participles.
  finiteVerbs: `am was were has have had do does did will would can cannot could might must
    shall should said says re ve ll t took rose fell won went came saw gave began became grew wrote ran
    broke drew flew knew spoke stood threw chose drove sank shook stole wore froze`,
  presentCopulas: "is are",
  agentMarker: "by",
  subjects: "i we you he she they",
  objectOpeners: "the a an his her its their our my your it them him me us no",
  relatives: "that which who whose where",
};
