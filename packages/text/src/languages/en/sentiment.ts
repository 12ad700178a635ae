import { type SentimentWords, wordSet } from "../language.ts";

export const sentiment: SentimentWords = {
  praise: wordSet(`great excellent love perfect wonderful easy helpful friendly fast happy delicious
    comfortable reliable clean clear`),
  complaint:
    wordSet(`terrible awful hate useless broken difficult rude slow disappointed failed worst
    annoying wrong late overpriced`),
};
