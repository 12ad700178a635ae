import { rowSize } from "@crestline/text";
import { Duplicate, duplicatesOf } from "../annotate/duplicates.ts";
import type { Run } from "../run.ts";
import { classify } from "./classify.ts";
import type { Clustering } from "./cluster.ts";

const MIN_TERMS = 2;
/** A sentence makes a topic's point if that share of its neighbours are in it, the nearest that close. */
const MIN_SHARE = 0.7;
const MIN_COSINE = 0.5;

/** For each topic, the documents outside it that have a sentence which would be in it. Ascending. */
export async function findRelated(run: Run, clustering: Clustering): Promise<number[][]> {
  const { documentOf, documentStarts, sets } = run.corpus;
  const { profiles, space, sample, labels, topics } = clustering;
  const related = topics.map((): number[] => []);
  // An article mentions many things on the way, and makes a point of none of them.
  if (!profiles.areRows || topics.length < 2) return related;
  const { statuses } = await duplicatesOf(run);
  const sentences = new Uint32Array(statuses.keys()).filter(
    (i) =>
      documentStarts[documentOf[i] + 1] - documentStarts[documentOf[i]] > 1 &&
      rowSize(sets, i) >= MIN_TERMS &&
      statuses[i] !== Duplicate.Boilerplate,
  );
  await classify(
    run,
    sample,
    sentences,
    (chunk) => space.ofSentences(chunk),
    (sentence, { label, share, cosine }) => {
      const document = documentOf[sentence];
      if (label < 0 || label === labels[document] || share < MIN_SHARE || cosine < MIN_COSINE)
        return;
      if (related[label].at(-1) !== document) related[label].push(document);
    },
  );
  return related;
}
