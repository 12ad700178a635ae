import { byScore, expectedSentences, type Task } from "@crestline/summarize/stages";
import type { Matrix } from "ml-matrix";

const MAX_TOPICS = 20;

/** One topic for each sentence that the summary has room for. */
export function topicCount({ corpus, budget }: Task): number {
  return Math.max(1, Math.min(expectedSentences(corpus, budget), corpus.size, MAX_TOPICS));
}

/**
 * Scores that put every topic's best sentence first, heavier topics leading, then every second
 * best. `affinity` is topics by sentences.
 */
export function inTurns(affinity: Matrix, weights: readonly number[]): Float64Array {
  const scores = new Float64Array(affinity.columns);
  for (const [turn, topic] of byScore(weights.keys(), weights).entries()) {
    const own = affinity.getRow(topic);
    for (const [round, sentence] of byScore(own.keys(), own).entries()) {
      const score = own[sentence] > 0 ? 1 / (1 + round + turn / weights.length) : 0;
      scores[sentence] = Math.max(scores[sentence], score);
    }
  }
  return scores;
}
