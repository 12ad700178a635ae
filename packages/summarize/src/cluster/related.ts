import { rowSize } from "@crestline/text";
import { Duplicate, duplicatesOf } from "../annotate/duplicates.ts";
import type { Run } from "../run.ts";
import type { Centroids } from "./centroids.ts";
import { classify } from "./classify.ts";
import type { Clustering } from "./cluster.ts";

const MIN_TERMS = 2;
/** A sentence makes a topic's point if it is nearly as close to it as an average member is. */
const MIN_TYPICALITY = 0.9;

/** For each topic, the documents outside it that have a sentence which would be in it. Ascending. */
export async function findRelated(
  run: Run,
  clustering: Clustering,
  centroids: Centroids,
): Promise<number[][]> {
  const { documentOf, documentStarts, sets } = run.corpus;
  const { profiles, space, labels, topics } = clustering;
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
    centroids,
    sentences,
    (chunk) => space.ofSentences(chunk),
    (sentence, label, typicality) => {
      const document = documentOf[sentence];
      if (label === labels[document] || typicality < MIN_TYPICALITY) return;
      if (related[label].at(-1) !== document) related[label].push(document);
    },
  );
  return related;
}
