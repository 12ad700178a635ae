import { positionOf } from "@crestline/text";
import { findMixture, type Mixture } from "../cluster/mixture.ts";
import { findRedundancy } from "../coverage/redundancy.ts";
import { totalCost } from "../select/budget.ts";
import { DistinctSentences } from "../select/distinct.ts";
import type { Selection, Selector, Task } from "../select/task.ts";
import { chooseFromCore } from "./core.ts";
import { joinSections, type Part, partOf, type Section, taskIn } from "./parts.ts";
import { chooseQuotes } from "./quotes.ts";

/** About one good sentence. The summary has room for a topic for each. */
const WORDS_PER_TOPIC = 25;
/** Cut to a sentence's worth, a topic yields scraps. So each is told in full, and its best is taken. */
const DRAFT_WORDS = 100;
/** A topic's first sentence takes, if it can, at most this many equal shares of the room left. */
const MAX_SHARES = 1.4;
/** A sentence with less than this share of the merit of its topic's best is filler. */
const FILLER_SHARE = 0.4;
const MAX_UNUSED = 0.1;

/** A topic's own summary. Its picks stand alone, and the one that says the most is first. */
async function draftOf(
  task: Task,
  method: Selector,
  part: Part,
  topicCount: number,
): Promise<Section> {
  const { capacity, words } = task.budget;
  const own = taskIn(
    task,
    part,
    Math.ceil(capacity * Math.max(DRAFT_WORDS / words, Math.min(1, 2 / topicCount))),
  );
  const selection = await chooseFromCore({ ...own, isDraft: true }, method);
  // A sentence near the top of its document was written to be read without the rest.
  const meritOf = (sentence: number): number =>
    selection.scores[sentence] *
    part.corpus.words[sentence] *
    (1 + 2 / (2 + positionOf(part.corpus, sentence)));
  const picks = selection.picks
    .filter((sentence) => !selection.objection?.(sentence))
    .sort((a, b) => meritOf(b) - meritOf(a));
  const worthy = picks.filter((sentence) => meritOf(sentence) >= FILLER_SHARE * meritOf(picks[0]));
  return { part, selection, picks: worthy.map(part.inWhole) };
}

/** The topics take turns, the largest first, each adding its best sentence that fits. */
async function takeTurns(task: Task, drafts: readonly Section[]): Promise<Section[]> {
  const { corpus, budget, pinned, pace } = task;
  const offered = [...pinned, ...drafts.flatMap(({ picks }) => picks)];
  const redundantWith = await findRedundancy(
    task,
    offered.map((sentence) => [sentence]),
    { isShort: false },
  );
  const repeatsOf = new Map(
    offered.map((sentence, i) => [sentence, redundantWith[i].map((other) => offered[other])]),
  );
  const repeats = new Set(pinned.flatMap((sentence) => repeatsOf.get(sentence) ?? []));
  const distinct = new DistinctSentences(corpus, pinned);
  const taken = drafts.map((): number[] => []);
  const left = drafts.map(({ picks }) => picks);
  let room = budget.capacity;
  for (let round = 0; left.some((picks) => picks.length > 0); round++) {
    for (const place of drafts.keys()) {
      const share = round === 0 ? (MAX_SHARES * room) / (drafts.length - place) : room;
      const fitting = left[place].filter(
        (sentence) => budget.cost(sentence) <= room && !repeats.has(sentence),
      );
      const next = fitting.find((sentence) => budget.cost(sentence) <= share) ?? fitting.at(0);
      if (next !== undefined && distinct.add(next)) {
        taken[place].push(next);
        for (const repeat of repeatsOf.get(next) ?? []) repeats.add(repeat);
        room -= budget.cost(next);
      }
      left[place] = fitting.filter((sentence) => sentence !== next);
      if (pace.due) await pace.rest();
    }
  }
  return drafts.map((draft, place) => ({ ...draft, picks: taken[place] }));
}

/** If the topics left much of a long summary unused, the whole pile fills the rest. */
async function topUp(task: Task, method: Selector, selection: Selection): Promise<Selection> {
  const { budget, pinned } = task;
  const capacity = budget.capacity - totalCost(budget, selection.picks);
  const words = (budget.words * capacity) / budget.capacity;
  if (words < Math.max(DRAFT_WORDS / 2, MAX_UNUSED * budget.words)) return selection;
  const rest = await method({
    ...task,
    budget: { ...budget, capacity, words },
    pinned: [...pinned, ...selection.picks],
  });
  const isAdded = new Set(rest.picks);
  for (const sentence of isAdded) selection.scores[sentence] = rest.scores[sentence];
  return {
    ...selection,
    picks: [...selection.picks, ...rest.picks],
    factors: (sentence) => (isAdded.has(sentence) ? rest : selection).factors?.(sentence) ?? {},
  };
}

/** Runs `method` on each of a mixture's largest topics, and joins the results. */
async function spanMixture(task: Task, method: Selector, mixture: Mixture): Promise<Selection> {
  const { unit, capacity, words } = task.budget;
  const room = unit === "sentences" ? capacity : Math.max(1, Math.round(words / WORDS_PER_TOPIC));
  const parts: Part[] = [];
  for (const documents of mixture.topics.slice(0, room)) parts.push(await partOf(task, documents));
  // A budget that could hold much of those topics has room for the strays too.
  const available = parts.reduce((sum, { corpus }) => sum + corpus.totalWords, 0);
  if (capacity * words === 0 || words > available / 2) return method(task);
  const drafts: Section[] = [];
  for (const part of parts) drafts.push(await draftOf(task, method, part, parts.length));
  const sections = await takeTurns(task, drafts);
  return topUp(task, method, joinSections(task, sections, "Is not in one of the largest topics."));
}

/** Fits a method that is made for one story to a pile: one large topic, or several unrelated ones. */
export async function selectFromPile(task: Task, method: Selector): Promise<Selection> {
  if (task.topic?.quotes) return chooseQuotes(task, task.topic.quotes);
  if (task.topic) return chooseFromCore(task, method);
  const mixture = await findMixture(task, task.comparison.exact);
  return mixture ? { ...(await spanMixture(task, method, mixture)), mixture } : method(task);
}
