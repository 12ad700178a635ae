import { positionOf } from "@crestline/text";
import { takeNovel } from "../select/novel.ts";
import { steerAll } from "../select/steering.ts";
import { closenessToCentroid } from "../similarity/centrality.ts";
import type { Method } from "./method.ts";

const RANK_WEIGHT = 1;
/** The best of 0.25, 0.5 and 1 on TAC 2009. */
const POSITION_WEIGHT = 0.25;

/** Radev, Jing, Styś and Tam (2004): closeness to the centroid, plus a bonus for coming early. */
export const centroid: Method = {
  async run(task) {
    const { corpus } = task;
    const { documentOf, documentStarts } = corpus;
    const closeness = await closenessToCentroid(task);
    const earliness = (sentence: number): number => {
      const length =
        documentStarts[documentOf[sentence] + 1] - documentStarts[documentOf[sentence]];
      return 1 - positionOf(corpus, sentence) / length;
    };
    const own = closeness.map((value, sentence) => value + POSITION_WEIGHT * earliness(sentence));
    const scores = await steerAll(task, own, RANK_WEIGHT);
    return {
      picks: await takeNovel(task, scores),
      scores,
      factors: (sentence) => ({ centroid: closeness[sentence], position: earliness(sentence) }),
    };
  },
};
