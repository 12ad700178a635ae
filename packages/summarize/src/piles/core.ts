import { profileDocuments } from "../cluster/profiles.ts";
import { derived } from "../derived.ts";
import { Ranking } from "../numeric/ranking.ts";
import { DenseVector } from "../numeric/sparse.ts";
import { DistinctSentences } from "../select/distinct.ts";
import type { Selection, Selector, Task } from "../select/task.ts";
import { joinSections, partOf, taskIn } from "./parts.ts";

/** A core has at least this many documents and words, and this many times the summary's words. */
const CORE_DOCUMENTS = 10;
const CORE_WORDS = 8000;
const CORE_TO_SUMMARY = 80;
/** So many sentences show how central a document is. */
const LEAD_SENTENCES = 10;

const coreWords = ({ budget }: Task): number =>
  Math.max(CORE_WORDS, CORE_TO_SUMMARY * budget.words);

/** The originals that are most like all the others, until they hold enough words. Ascending. */
const centralDocuments = derived(async (run, words: number): Promise<number[]> => {
  const { corpus, pace } = run;
  const { vectors, isOriginal } = await profileDocuments(run, LEAD_SENTENCES);
  const sum = new DenseVector(vectors.termCount);
  const centralities = new Float64Array(isOriginal.length);
  await pace.over(isOriginal.length, 1024, (from, to) => {
    for (let document = from; document < to; document++)
      if (isOriginal[document]) sum.add(vectors, document);
  });
  await pace.over(isOriginal.length, 1024, (from, to) => {
    for (let document = from; document < to; document++)
      centralities[document] = isOriginal[document] * sum.dot(vectors, document);
  });
  const ranking = new Ranking(centralities);
  const core: number[] = [];
  for (let held = 0; (held < words || core.length < CORE_DOCUMENTS) && ranking.peek() >= 0; ) {
    const document = ranking.pop();
    core.push(document);
    for (let i = corpus.documentStarts[document]; i < corpus.documentStarts[document + 1]; i++)
      held += corpus.words[i];
  }
  return core.sort((a, b) => a - b);
});

/**
 * Runs `method` on a large topic's most central documents. Hundreds of articles have little in
 * common but a name, and the sentences that cover that best say nothing.
 */
export async function chooseFromCore(task: Task, method: Selector): Promise<Selection> {
  const { corpus, budget, comparison, pinned } = task;
  const isLarge =
    corpus.documents.length > 1.5 * CORE_DOCUMENTS && corpus.totalWords > 1.5 * coreWords(task);
  if (!isLarge || comparison.exact) return method(task);
  const part = await partOf(task, await centralDocuments(task, coreWords(task)));
  const selection = await method(taskIn(task, part, budget.capacity));
  const distinct = new DistinctSentences(corpus, pinned);
  const picks = selection.picks.map(part.inWhole).filter((sentence) => distinct.add(sentence));
  return joinSections(
    task,
    [{ part, selection, picks }],
    "Is not in one of the topic's most central documents.",
  );
}
