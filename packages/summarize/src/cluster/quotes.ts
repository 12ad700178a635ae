import { type Corpus, kindOf, positionOf, sentenceLine } from "@crestline/text";
import type { Exemplars, ScoredSentence } from "./exemplars.ts";

/** The lengths in words that suit best. */
const TITLE_WORDS = [4, 9] as const;
const QUOTE_WORDS = [8, 20] as const;
const HEADLINE_BONUS = 2;
/** For a sentence that was not written to open its document. */
const LATE_DISCOUNT = 0.9;
/** For a quote that is the title, or that has a better one from its own document. */
const REPEAT_DISCOUNT = 0.6;
const LINK = /https?:\/\/|www\./;
/** Who a post is addressed to says nothing of its topic. */
const ADDRESSEES = /^(?:@\w+ )+(?=\S)/;

/** The sentences by how fit they are to stand alone at these lengths, the best first. */
function rank(
  corpus: Corpus,
  sentences: readonly ScoredSentence[],
  [min, max]: readonly [number, number],
): ScoredSentence[] {
  const fitnessOf = (sentence: number): number => {
    const words = corpus.words[sentence];
    const fitness = Math.min(words / min, 1, max / words) ** 0.6;
    if (LINK.test(sentenceLine(corpus, sentence))) return fitness / 2;
    if (positionOf(corpus, sentence) > 0) return LATE_DISCOUNT * fitness;
    return kindOf(corpus, sentence) === "heading" ? HEADLINE_BONUS * fitness : fitness;
  };
  return sentences
    .map(({ sentence, score }) => ({ sentence, score: score * fitnessOf(sentence) }))
    .sort((a, b) => b.score - a.score);
}

/** A central document's title, if it has one of the keywords. Otherwise a short typical sentence. */
export function titleOf(
  corpus: Corpus,
  { documents, sentences }: Exemplars,
  keywords: readonly string[],
): string {
  const wanted = keywords.map((keyword) => keyword.toLowerCase());
  const headline = documents
    .map((document) => corpus.documents[document].title)
    .find((title) => wanted.some((keyword) => title?.toLowerCase().includes(keyword)));
  if (headline !== undefined) return headline.replace(/\s+/g, " ").trim();
  const [{ sentence }] = rank(corpus, sentences, TITLE_WORDS);
  return sentenceLine(corpus, sentence).replace(ADDRESSEES, "");
}

/** The sentences worth quoting under a title, numbered as in a corpus of the topic's documents alone. */
export function quotesOf(
  corpus: Corpus,
  topic: Uint32Array,
  { sentences }: Exemplars,
  title: string,
): ScoredSentence[] {
  const starts = new Map(sentences.map(({ sentence }) => [corpus.documentOf[sentence], 0]));
  let start = 0;
  for (const document of topic) {
    if (starts.has(document)) starts.set(document, start);
    start += corpus.documentStarts[document + 1] - corpus.documentStarts[document];
  }
  const quoted = new Set<number>();
  return rank(corpus, sentences, QUOTE_WORDS).map(({ sentence, score }) => {
    const document = corpus.documentOf[sentence];
    const repeats = quoted.has(document) || sentenceLine(corpus, sentence).endsWith(title);
    quoted.add(document);
    return {
      sentence: (starts.get(document) ?? 0) + positionOf(corpus, sentence),
      score: repeats ? REPEAT_DISCOUNT * score : score,
    };
  });
}
