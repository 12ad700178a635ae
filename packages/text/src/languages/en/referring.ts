import { type ReferringWords, wordSet } from "../language.ts";

export const referring: ReferringWords = {
  pronouns: ["he she", "his her him", "they them their", "it its", "this these those such"],
  speakers: wordSet("we We our Our us you You your Your"),
  // "s" is what the tokenizer leaves of a possessive.
  determiners: wordSet("the this these those s"),
  demonstratives: wordSet("this these"),
  restrictors: wordSet("of that who which whose where between"),
  beforePlaces: wordSet("in the at from near"),
  verbForm: /..ed$/,
  forecast:
    /\b(?:will|(?:is|are|was|were|expected|set|due|scheduled|prepar(?:ed|ing)|plans?)(?: \w+day(?: night)?)? to)\b.{0,120}?\b(?:[A-Z][a-z]{2,5}day|to(?:day|night|morrow))\b/,
};
