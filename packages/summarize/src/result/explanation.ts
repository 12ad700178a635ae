import { fragmentTest } from "../annotate/fragments.ts";
import { Ranking } from "../numeric/ranking.ts";
import { DistinctSentences } from "../select/distinct.ts";
import type { Selection, Task } from "../select/task.ts";
import { reasonsAgainst } from "./reasons.ts";
import { type Explanation, reported, sentenceAt } from "./summary.ts";

const MAX_REJECTED = 10;

/** The method's factors for a sentence, and those that apply to every method. */
export function factorsOf(
  task: Task,
  selection: Selection,
  sentence: number,
): Record<string, number> {
  const { corpus, focus, ranks } = task;
  const factors = {
    ...selection.factors?.(sentence),
    ...(focus?.relevance && { query: focus.relevance.sentences[sentence] }),
    ...(focus?.known && { novelty: 1 - focus.known.familiarity[sentence] }),
    ...(ranks && { documentScore: ranks.scores[corpus.documentOf[sentence]] }),
    ...(task.pinned.includes(sentence) && { pinned: 1 }),
  };
  return Object.fromEntries(
    Object.entries(factors).map(([name, value]) => [name, reported(value)]),
  );
}

/** A sentence that lost, and why. */
export interface RunnerUp {
  readonly sentence: number;
  readonly reason: string;
}

/** The best sentences that are not in the summary. */
export async function runnersUp(
  task: Task,
  selection: Selection,
  summary: readonly number[],
): Promise<RunnerUp[]> {
  const isFragment = await fragmentTest(task);
  const distinct = new DistinctSentences(task.corpus, summary);
  const reasonAgainst = await reasonsAgainst(task, selection.scores, summary);
  const ranking = new Ranking(selection.scores);
  const rejected: RunnerUp[] = [];
  while (rejected.length < MAX_REJECTED && ranking.peek() >= 0) {
    const sentence = ranking.pop();
    if (!distinct.add(sentence)) continue;
    const objection =
      selection.objection?.(sentence) ??
      (!task.answers && isFragment(sentence) ? "Is not a full sentence." : undefined);
    rejected.push({ sentence, reason: objection ?? reasonAgainst(sentence) });
  }
  return rejected;
}

function contributions(
  { corpus, ranks }: Task,
  summary: readonly number[],
): Explanation["documents"] {
  const documents = corpus.documents.map(({ id }, index) => ({
    id,
    sentences: 0,
    words: 0,
    share: 0,
    ...(ranks && { score: ranks.scores[index] }),
  }));
  const total = summary.reduce((sum, sentence) => sum + corpus.words[sentence], 0);
  for (const sentence of summary) {
    const document = documents[corpus.documentOf[sentence]];
    document.sentences++;
    document.words += corpus.words[sentence];
    document.share = document.words / total;
  }
  return documents;
}

export async function explain(
  task: Task,
  selection: Selection,
  summary: readonly number[],
): Promise<Explanation> {
  return {
    rejected: (await runnersUp(task, selection, summary)).map(({ sentence, reason }) => ({
      ...sentenceAt(task.corpus, sentence),
      score: reported(selection.scores[sentence]),
      factors: factorsOf(task, selection, sentence),
      reason,
    })),
    documents: contributions(task, summary),
  };
}
