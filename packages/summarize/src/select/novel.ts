import { fragmentTest } from "../annotate/fragments.ts";
import { CosineIndex } from "../similarity/cosine-index.ts";
import { tfidfVectors } from "../similarity/tfidf.ts";
import { takeBest } from "./greedy.ts";
import type { Constraints } from "./task.ts";
import { withVariants } from "./variants.ts";

/** The redundancy limit that Hong et al. (2014) give their baselines. */
const MAX_ALIKE = 0.5;

/** Takes sentences by falling score, but none whose tf-idf cosine with an earlier pick is high. */
export async function takeNovel(
  task: Constraints,
  scores: Float64Array,
): Promise<readonly number[]> {
  const isFragment = await fragmentTest(task);
  const taken = new CosineIndex(await tfidfVectors(task), task.pinned);
  const picks = await takeBest(task, scores, (sentence) => {
    if (isFragment(sentence) || taken.closest(sentence).cosine > MAX_ALIKE) return false;
    taken.add(sentence);
    return true;
  });
  return withVariants(task, scores, picks, {
    repeatedBy(sentence) {
      const closest = taken.closest(sentence);
      return closest.cosine > MAX_ALIKE && !isFragment(sentence) ? [closest.sentence] : [];
    },
    add: (sentence) => taken.add(sentence),
  });
}
