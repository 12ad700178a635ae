import type { Warning } from "@crestline/foundation";
import { resolveBackend } from "@crestline/kernels";
import type { Corpus } from "@crestline/text";
import { type ContextOf, joinContexts, structuralContext, textOf } from "../annotate/context.ts";
import { dateContext } from "../annotate/dates.ts";
import { prominenceOf } from "../annotate/prominence.ts";
import { focusOf } from "../focus/focus.ts";
import { METHODS } from "../methods/registry.ts";
import type { Settings } from "../options/options.ts";
import { ranksOf, unreadWarning } from "../ranking/corpus-scores.ts";
import { explain, factorsOf } from "../result/explanation.ts";
import { passageAt, reported, type Summary, sentenceAt } from "../result/summary.ts";
import { conflictAt, corroborate } from "../result/support.ts";
import { warningsOn } from "../result/warnings.ts";
import { runOn } from "../run.ts";
import { budgetOf } from "../select/budget.ts";
import { complete } from "../select/completion.ts";
import { readingOrder } from "../select/order.ts";
import { applyPins } from "../select/pins.ts";
import type { Selection, Task } from "../select/task.ts";
import { similarityFor } from "../similarity/choose.ts";
import type { Comparison } from "../similarity/densities.ts";

/** A summary with the steps that led to it. Sentences are numbered as in `task.corpus`. */
export interface Trace {
  readonly summary: Summary;
  readonly task: Task;
  readonly selection: Selection;
  /** The summary's sentences in order. */
  readonly sentences: readonly number[];
  /** For each of them, the sentences that support it, and those that conflict with it. */
  readonly support: readonly (readonly number[])[];
  readonly conflicts: readonly (readonly number[])[];
}

export async function comparisonFor({ encoder, omega, exact }: Settings): Promise<Comparison> {
  return { similarity: await similarityFor(encoder), omega, exact };
}

/** Turns the settings into what a method needs. It adds to `warnings` what could not be honoured. */
export async function taskFor(
  corpus: Corpus,
  settings: Settings,
  warnings: Warning[] = [],
): Promise<Task & { contextOf: ContextOf }> {
  const { ranker, language, rankWeight: weight } = settings;
  const run = runOn(corpus, settings);
  const contextOf = joinContexts(await dateContext(run), await structuralContext(run));
  const constraints = applyPins(corpus, settings.pin, await budgetOf(corpus, settings, contextOf));
  const comparison = await comparisonFor(settings);
  const ranks = settings.rankDocuments ? await ranksOf(run, { ranker, language }) : undefined;
  const unread = ranks && unreadWarning([...ranks.unread.values()]);
  if (unread) warnings.push(unread);
  const focus = corpus.size > 0 ? await focusOf(run, comparison.similarity, settings) : undefined;
  if (corpus.size > 0 && settings.query?.trim() && !focus?.relevance) {
    warnings.push({
      code: "query-unmatched",
      message: "No word of the query is in the documents, so the summary is a general one.",
    });
  }
  return {
    ...run,
    ...constraints,
    contextOf,
    prominence: await prominenceOf(run),
    comparison,
    focus,
    ranks: ranks && { ...ranks, weight },
  };
}

/** The picks' scores. One that was demoted scores no more than the pick before it. */
function fallingScores({ scores }: Selection, picks: readonly number[]): Map<number, number> {
  let lowest = Infinity;
  return new Map(
    picks.map((sentence) => {
      lowest = Math.min(lowest, scores[sentence]);
      return [sentence, lowest];
    }),
  );
}

/** The summary's sentences in their final order. The worst go if the whole is over the budget. */
function arrange(
  task: Task & { contextOf: ContextOf },
  selection: Selection,
  order: Settings["order"],
  chosen: readonly number[],
): readonly number[] {
  for (const picks = [...task.pinned, ...chosen]; ; picks.pop()) {
    let arranged: readonly number[] = picks;
    if (order === "source") arranged = picks.toSorted((a, b) => a - b);
    if (order === "reading")
      arranged = selection.readingOrder?.(picks) ?? readingOrder(task, picks);
    if (
      picks.length === 0 ||
      (task.budget.holds?.(textOf(task.corpus, arranged, task.contextOf)) ?? true)
    )
      return arranged;
  }
}

/** Corpus → task → selection → summary. */
export async function traceSummary(
  corpus: Corpus,
  settings: Settings,
  topic?: Task["topic"],
): Promise<Trace> {
  const backend = resolveBackend(settings.backend);
  const warnings: Warning[] = [];
  const task = { ...(await taskFor(corpus, settings, warnings)), topic };
  const selection =
    corpus.size > 0
      ? await METHODS[settings.method].run(task, settings)
      : { picks: [], scores: new Float64Array() };
  const picks = await complete(task, selection);
  const scores = fallingScores(selection, picks);
  const sentences = arrange(task, selection, settings.order, picks);
  const found = await corroborate(task, task.comparison.similarity, sentences);
  const support = found.map((each) => each.support);
  const conflicts = found.map((each) => each.conflicts);
  const summary = {
    text: textOf(corpus, sentences, task.contextOf),
    sentences: sentences.map((sentence, place) => ({
      ...sentenceAt(corpus, sentence),
      ...(task.contextOf(sentence).length > 0 && { context: [...task.contextOf(sentence)] }),
      score: reported(scores.get(sentence) ?? selection.scores[sentence]),
      support: support[place].map((other) => passageAt(corpus, other)),
      conflicts: conflicts[place].map((other) => conflictAt(corpus, sentence, other)),
      ...(settings.explain && { factors: factorsOf(task, selection, sentence) }),
    })),
    stats: {
      documents: corpus.documents.length,
      sentences: corpus.size,
      words: corpus.totalWords,
      backend,
    },
    warnings: [...warnings, ...warningsOn(task, selection, sentences)],
    ...(settings.explain && { explanation: await explain(task, selection, sentences) }),
  };
  return { summary, task, selection, sentences, support, conflicts };
}
