import { duplicatesOf } from "../annotate/duplicates.ts";
import type { Run } from "../run.ts";

/** For each document, an earlier one that has the very same sentences, or else itself. */
export async function findFirstWordings(run: Run): Promise<Uint32Array> {
  const { documentStarts: starts, documentOf, documents } = run.corpus;
  const { firsts } = await duplicatesOf(run);
  const wordings = new Uint32Array(documents.length);
  await run.pace.over(documents.length, 4096, (from, to) => {
    for (let document = from; document < to; document++) {
      const size = starts[document + 1] - starts[document];
      // The sentence that was the last to appear anywhere is from the first document to have them all.
      let latest = 0;
      for (let i = starts[document]; i < starts[document + 1]; i++)
        latest = Math.max(latest, firsts[i]);
      const other = documentOf[latest];
      let isSame = size > 0 && starts[other + 1] - starts[other] === size;
      for (let i = 0; isSame && i < size; i++)
        isSame = firsts[starts[other] + i] === firsts[starts[document] + i];
      wordings[document] = isSame ? other : document;
    }
  });
  return wordings;
}

/** For each document, how many later ones repeat it. */
export function repeatCounts(wordings: Uint32Array): Uint32Array {
  const counts = new Uint32Array(wordings.length);
  wordings.forEach((first, document) => {
    if (first !== document) counts[first]++;
  });
  return counts;
}
