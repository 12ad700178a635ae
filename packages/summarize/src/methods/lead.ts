import { isApparatus, opensAnswer } from "../annotate/prominence.ts";
import { DistinctSentences } from "../select/distinct.ts";
import { takeBest } from "../select/greedy.ts";
import { readingSequence } from "../select/sequence.ts";
import { steerAll } from "../select/steering.ts";
import type { Method } from "./method.ts";

/** The opening of the documents, read as one text. With a focus, the earliest of what is in it. */
export const lead: Method = {
  async run(task) {
    const { corpus, budget } = task;
    const scores = new Float64Array(corpus.size);
    const sequence = readingSequence(task);
    sequence.forEach((sentence, place) => {
      scores[sentence] = 1 - place / (2 * corpus.size);
    });
    if (task.focus) {
      const focused = await steerAll(task, scores, 0);
      return { picks: await takeBest(task, focused), scores: focused };
    }

    const distinct = new DistinctSentences(corpus, task.pinned);
    const picks: number[] = [];
    let room = budget.capacity;
    for (const sentence of sequence) {
      if (
        isApparatus(corpus, sentence) ||
        (sentence + 1 < corpus.size && opensAnswer(corpus, sentence + 1))
      )
        continue;
      if (!distinct.add(sentence)) continue;
      room -= budget.cost(sentence);
      if (room < 0) break;
      picks.push(sentence);
    }
    return { picks, scores };
  },
};
