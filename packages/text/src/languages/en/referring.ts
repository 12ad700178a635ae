import { type ReferringWords, wordSet } from "../language.ts";

export const referring: ReferringWords = {
  pronouns: ["he she", "his her him", "they them their", "it its", "this these those such"],
  speakers: wordSet("we We our Our us you You your Your"),
  // "s" is what the tokenizer leaves of a possessive.
  determiners: wordSet("the this these those s"),
  demonstratives: wordSet("this these"),
  restrictors: wordSet("of that who which whose where between"),
  beforePlaces: wordSet("in In the The at from near"),
  verbForm: /..ed$/,
};
