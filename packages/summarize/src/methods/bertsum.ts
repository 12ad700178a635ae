import { fragmentTest } from "../annotate/fragments.ts";
import type { BertSumParameters } from "../bertsum/model.ts";
import { takeBest } from "../select/greedy.ts";
import { readingSequence } from "../select/sequence.ts";
import { steerAll } from "../select/steering.ts";
import { trigramBlocking } from "../select/trigram-blocking.ts";
import type { Method } from "./method.ts";

/**
 * Liu (2019): a classifier on an encoder's view of the first 512 tokens, with trigram blocking.
 * Sentences past those score below all others, in reading order.
 */
export const bertsum: Method<BertSumParameters> = {
  needsEncoder: true,
  takesModel: true,
  async run(task, parameters) {
    const { classify } = await import("../bertsum/classify.ts");
    const sequence = readingSequence(task);
    const probabilities = await classify(task, parameters, sequence);
    const least = Math.min(...probabilities.values());
    const own = new Float64Array(sequence.length);
    for (const [place, sentence] of sequence.entries())
      own[sentence] = probabilities.get(sentence) ?? least * (1 - place / sequence.length);
    // Ranking has already acted, through the order.
    const scores = await steerAll(task, own, 0);
    const isFragment = await fragmentTest(task);
    const isNew = trigramBlocking(task.corpus, task.pinned);
    return {
      picks: await takeBest(task, scores, (sentence) => !isFragment(sentence) && isNew(sentence)),
      scores,
      factors: (sentence) => ({ probability: probabilities.get(sentence) ?? 0 }),
    };
  },
};
