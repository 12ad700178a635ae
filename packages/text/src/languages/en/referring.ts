import { type ReferringWords, wordSet } from "../language.ts";

export const referring: ReferringWords = {
  // "s" is what the tokenizer leaves of a possessive.
  determiners: wordSet("the this these those s"),
  restrictors: wordSet("of that who which whose where between"),
  beforePlaces: wordSet("in In the The at from near"),
  verbForm: /..ed$/,
};
