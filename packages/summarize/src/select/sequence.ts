import type { Run } from "../run.ts";
import { documentOrder } from "./steering.ts";
import type { Preferences } from "./task.ts";

/** Every sentence, with the documents end to end: best first, if they are ranked. */
export function readingSequence(task: Run & Preferences): Uint32Array {
  const { size, documentStarts } = task.corpus;
  const sequence = new Uint32Array(size);
  let place = 0;
  for (const document of documentOrder(task)) {
    for (let i = documentStarts[document]; i < documentStarts[document + 1]; i++)
      sequence[place++] = i;
  }
  return sequence;
}
