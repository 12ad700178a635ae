import type { Cluster } from "@crestline/eval";
import { type Pace, type Random, shuffled } from "@crestline/foundation";
import { buildCorpus, sentenceLine } from "@crestline/text";

// A long sentence costs the teacher more, and says less of each of its words.
const MIN_SENTENCE_WORDS = 3;
const MAX_SENTENCE_WORDS = 40;
/** A word that comes once is as likely to be a slip or a code. */
const MIN_WORD_COUNT = 2;

/** Up to `count` distinct sentences of the clusters' documents, drawn at random. */
export async function sampleSentences(
  clusters: readonly Cluster[],
  count: number,
  language: string,
  random: Random,
): Promise<string[]> {
  const documents = clusters.flatMap((cluster) => cluster.documents);
  const corpus = await buildCorpus(documents, { language });
  const sentences = new Set<string>();
  for (const [sentence, words] of corpus.words.entries()) {
    if (words >= MIN_SENTENCE_WORDS && words <= MAX_SENTENCE_WORDS)
      sentences.add(sentenceLine(corpus, sentence));
  }
  return shuffled([...sentences], random).slice(0, count);
}

/** The words that recur in the sentences, in lower case, the commonest first. */
export async function recurringWords(sentences: readonly string[], pace: Pace): Promise<string[]> {
  const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });
  const counts = new Map<string, number>();
  await pace.over(sentences.length, 1, (i) => {
    // The corpus parts words at an apostrophe, and the segmenter does not.
    const text = sentences[i].toLowerCase().replace(/\p{P}/gu, " ");
    for (const { segment, isWordLike } of segmenter.segment(text))
      if (isWordLike) counts.set(segment, (counts.get(segment) ?? 0) + 1);
  });
  return [...counts]
    .filter(([, count]) => count >= MIN_WORD_COUNT)
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word);
}
