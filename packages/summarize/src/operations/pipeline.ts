import type { Warning } from "@crestline/foundation";
import { resolveBackend } from "@crestline/kernels";
import { type Corpus, sentenceText } from "@crestline/text";
import { type ContextOf, joinContexts, structuralContext, textOf } from "../annotate/context.ts";
import { dateContext } from "../annotate/dates.ts";
import { focusOf } from "../focus/focus.ts";
import { intentOf } from "../focus/intent.ts";
import { METHODS } from "../methods/registry.ts";
import type { Settings } from "../options/options.ts";
import { ranksOf, unreadWarning } from "../ranking/corpus-scores.ts";
import { explain, factorsOf } from "../result/explanation.ts";
import { passageAt, reported, type Summary } from "../result/summary.ts";
import { conflictAt, corroborate } from "../result/support.ts";
import { warningsOn } from "../result/warnings.ts";
import { runOn } from "../run.ts";
import { selectAnswers } from "../select/answers.ts";
import { budgetOf, expectedSentences } from "../select/budget.ts";
import { complete } from "../select/completion.ts";
import { readingOrder } from "../select/order.ts";
import { applyPins } from "../select/pins.ts";
import type { Selection, Task } from "../select/task.ts";
import { similarityFor } from "../similarity/choose.ts";
import type { Comparison } from "../similarity/densities.ts";
import { sharingRareTerms } from "../similarity/postings.ts";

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

export async function comparisonFor(settings: Settings): Promise<Comparison> {
  const { omega, exact } = settings;
  return { similarity: await similarityFor(settings), omega, exact };
}

/** Turns the settings into what a method needs. It adds to `warnings` what could not be honoured. */
export async function taskFor(
  corpus: Corpus,
  settings: Settings,
  warnings: Warning[] = [],
  yieldsToAnswers = false,
): Promise<Task & { contextOf: ContextOf }> {
  const { ranker, language, rankWeight: weight } = settings;
  const run = runOn(corpus, settings);
  const comparison = await comparisonFor(settings);
  const intent =
    settings.query && corpus.size > 0 ? await intentOf(run, settings.query) : undefined;
  const query = intent?.subject ?? settings.query ?? "";
  const questions =
    query.trim() && corpus.size > 0 ? await import("../questions/ask.ts") : undefined;
  const inquiry = await questions?.ask(run, comparison.similarity, query, settings.questionModel);
  const contextOf = joinContexts(
    await dateContext(run),
    inquiry?.contextOf,
    await structuralContext(run),
  );
  const constraints = await applyPins(
    run,
    settings.pin,
    await budgetOf(corpus, settings, contextOf),
  );
  const ranks = settings.rankDocuments ? await ranksOf(run, { ranker, language }) : undefined;
  const unread = ranks && unreadWarning([...ranks.unread.values()]);
  if (unread) warnings.push(unread);
  const answers = await inquiry?.answer(expectedSentences(corpus, constraints.budget));
  const isDirect =
    answers?.ranked.length === 0 || (yieldsToAnswers && !intent && answers?.isBroad === false);
  const interests = isDirect ? settings : { answers, intent, ...settings };
  const focus = corpus.size > 0 ? await focusOf(run, interests) : undefined;
  return {
    contextOf,
    ...run,
    ...constraints,
    comparison,
    focus,
    answers: isDirect ? answers : undefined,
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
async function arrange(
  task: Task & { contextOf: ContextOf },
  selection: Selection,
  order: Settings["order"],
  chosen: readonly number[],
): Promise<readonly number[]> {
  for (const picks = [...task.pinned, ...chosen]; ; picks.pop()) {
    let arranged: readonly number[] = picks;
    if (order === "source") arranged = picks.toSorted((a, b) => a - b);
    if (order === "reading")
      arranged = await (selection.readingOrder?.(picks) ?? readingOrder(task, picks, selection));
    if (
      picks.length === 0 ||
      (task.budget.holds?.(textOf(task.corpus, arranged, task.contextOf)) ?? true)
    )
      return arranged;
  }
}

/** The answers to a question, or else the method's choice, made up to a count if one was asked for. */
async function select(task: Task, settings: Settings): Promise<Selection> {
  if (task.corpus.size === 0) return { picks: [], scores: new Float64Array() };
  if (task.answers) return selectAnswers(task, task.answers);
  const selection = await METHODS[settings.method].run(task, settings);
  const picks = await complete(task, selection);
  return { ...selection, picks: picks.filter((sentence) => task.focus?.ofKind?.[sentence] !== 0) };
}

/** Corpus → task → selection → summary. */
export async function traceSummary(
  corpus: Corpus,
  settings: Settings,
  topic?: Task["topic"],
): Promise<Trace> {
  const backend = resolveBackend(settings.backend);
  const warnings: Warning[] = [];
  const { yieldsToAnswers } = METHODS[settings.method];
  const task = { topic, ...(await taskFor(corpus, settings, warnings, yieldsToAnswers)) };
  const selection = await select(task, settings);
  const { picks } = selection;
  const scores = fallingScores(selection, picks);
  const sentences = await arrange(task, selection, settings.order, picks);
  const among = task.answers && (await sharingRareTerms(task, sentences));
  const found = await corroborate(task, task.comparison.similarity, sentences, among);
  const support = found.map((each) => each.support);
  const conflicts = found.map((each) => each.conflicts);
  const summary = {
    text: textOf(corpus, sentences, task.contextOf),
    sentences: sentences.map((sentence, place) => ({
      text: sentenceText(corpus, sentence),
      ...passageAt(corpus, sentence),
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
