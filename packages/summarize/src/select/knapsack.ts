import { knapsack } from "@crestline/kernels";
import { fragmentTest, MIN_WORDS } from "../annotate/fragments.ts";
import { bestOf, byScore } from "../numeric/ranking.ts";
import { kernelOptions } from "../run.ts";
import { expectedSentences } from "./budget.ts";
import { DistinctSentences } from "./distinct.ts";
import type { Constraints } from "./task.ts";

/** Counting tokens is slow, so under a token budget only this many of the best compete, at least. */
const TOKEN_CONTENDERS = 1000;
const FIRST_BATCH = 48;

async function weigh(
  { corpus, budget, pace }: Constraints,
  bounds: Float64Array,
): Promise<Uint32Array> {
  const weights = new Uint32Array(corpus.size).fill(0xffffffff);
  const contenders =
    budget.unit === "tokens"
      ? await bestOf(bounds, TOKEN_CONTENDERS + 4 * expectedSentences(corpus, budget), pace)
      : undefined;
  await pace.over(contenders?.length ?? corpus.size, contenders ? 32 : 4096, (from, to) => {
    for (let i = from; i < to; i++) {
      const sentence = contenders?.[i] ?? i;
      weights[sentence] = budget.cost(sentence);
    }
  });
  return weights;
}

/** Value less the going price of room. Filler has a low score, yet it ranks high by this. */
function surpluses(
  values: Float64Array,
  weights: Uint32Array,
  isSettled: Uint8Array,
  price: number,
): Float64Array {
  const surplus = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++)
    surplus[i] = isSettled[i] ? -Infinity : values[i] - price * weights[i];
  return surplus;
}

/**
 * The distinct sentences of greatest total value within the budget, exactly, where true scores are
 * costly. `scores` starts as upper bounds, and `settle` overwrites those of the given sentences with
 * true scores. An optimum that holds only settled sentences is the true optimum.
 */
export async function packBest(
  task: Constraints,
  scores: Float64Array,
  settle: (sentences: number[]) => Promise<void>,
): Promise<number[]> {
  const { corpus, budget, pace } = task;
  const weights = await weigh(task, scores);
  // Raw scores would favour scraps, as more of them fit.
  const valueFor = (sentence: number): number =>
    scores[sentence] * (budget.unit === "sentences" ? 1 : corpus.words[sentence]);
  const values = new Float64Array(corpus.size);
  for (let i = 0; i < corpus.size; i++) values[i] = corpus.words[i] < MIN_WORDS ? 0 : valueFor(i);

  const isFragment = await fragmentTest(task);
  const distinct = new DistinctSentences(corpus, task.pinned);
  const isSettled = new Uint8Array(corpus.size);
  const capacity = Math.min(budget.capacity, 0xfffffffe);
  let batch = Math.max(FIRST_BATCH, corpus.size >> 8, 4 * expectedSentences(corpus, budget));
  let fresh = await bestOf(scores, batch, pace);

  for (;;) {
    await settle(fresh);
    const bestFirst = byScore(fresh, scores);
    await pace.over(bestFirst.length, 256, (from, to) => {
      for (const sentence of bestFirst.slice(from, to)) {
        isSettled[sentence] = 1;
        values[sentence] = !isFragment(sentence) && distinct.add(sentence) ? valueFor(sentence) : 0;
      }
    });
    const picks = [...(await knapsack(values, weights, capacity, kernelOptions(task)))];
    if (picks.every((sentence) => isSettled[sentence])) return byScore(picks, scores);

    const price = picks.reduce((sum, sentence) => sum + values[sentence], 0) / capacity;
    batch *= 2;
    const next = await bestOf(surpluses(values, weights, isSettled, price), batch, pace);
    fresh = [...new Set([...next, ...picks])].filter((sentence) => !isSettled[sentence]);
  }
}
