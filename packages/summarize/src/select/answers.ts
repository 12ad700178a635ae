import { blockOf, type Corpus, kindOf, positionOf } from "@crestline/text";
import { isBarredByStructure, retractionsOf } from "../annotate/prominence.ts";
import { type Roles, rolesOf } from "../annotate/roles.ts";
import { isKnown } from "../focus/known.ts";
import type { Answer, Answers } from "../questions/answers.ts";
import type { Hits } from "../questions/retrieve.ts";
import { announcedBy, isEntry, onlyHeads } from "../questions/shapes.ts";
import { DistinctSentences } from "./distinct.ts";
import type { Selection, Task } from "./task.ts";

/** A sentence with a lower chance is padding, unless it has this share of the query's words and a tenth of that chance. */
const MIN_CHANCE = 0.005;
const MIN_SHARE = 0.6;
/** A line counts as this many words more, so that scraps do not win for being short. */
const LINE_COST = 6;
/** The sentence that an answer leans on is worth this share of it. */
const LEAD_IN_WORTH = 0.25;
const MAX_LEAD_IN = 3;
/** An answer comes first, unless it is this sure to need the sentence before it. */
const MIN_LEANING = 0.8;
/** A sentence that is this likely to be the answer is given even if its lead-in does not fit. */
const MIN_CHANCE_ALONE = 0.03;
/** What an answer announces is worth this share of it, in each of its sentences. */
const ANNOUNCED_WORTH = 0.7;

type LeadInTest = (sentence: number) => boolean;

const leadInTest =
  (corpus: Corpus, roles: Roles): LeadInTest =>
  (sentence) =>
    positionOf(corpus, sentence) > 0 &&
    ["paragraph", "turn"].includes(kindOf(corpus, sentence - 1)) &&
    roles.leaningOf(sentence) >= MIN_LEANING;

/** Why a candidate would only be padding, if it would. */
function objectionTo(
  corpus: Corpus,
  { sentence, chance, mask, share }: Answer,
  best: Answer,
): string | undefined {
  if (sentence === best.sentence) return undefined;
  const lacksWords = mask !== best.mask && (mask & ~best.mask) === 0;
  if (lacksWords && isEntry(corpus, sentence) && isEntry(corpus, best.sentence))
    return "Is an entry for something else.";
  return chance < (share < MIN_SHARE ? MIN_CHANCE : MIN_CHANCE / 10)
    ? "Does not bear on the query."
    : undefined;
}

/** Boilerplate may be the answer, as in a policy, but not with one word of the query or none. */
function withoutBoilerplate(
  answers: readonly Answer[],
  { sentenceMasks }: Hits,
  roles: Roles,
): readonly Answer[] {
  const isStray = ({ sentence, share }: Answer): boolean =>
    share < MIN_SHARE &&
    (sentenceMasks[sentence] & (sentenceMasks[sentence] - 1)) === 0 &&
    roles.of(sentence) === "boilerplate";
  const others = answers.filter((answer) => !isStray(answer));
  return others.some(({ mask }) => mask !== 0) ? others : answers;
}

/** An answer that its conversation takes back yields to the turn that does so. */
async function withCorrections(task: Task, answers: readonly Answer[]): Promise<readonly Answer[]> {
  const { corpus } = task;
  if (!answers.some(({ sentence }) => kindOf(corpus, sentence) === "turn")) return answers;
  const retractions = await retractionsOf(task);
  function latest(sentence: number): number {
    const correction = retractions.get(sentence);
    if (correction === undefined) return sentence;
    // After a bare "No, that's wrong", the speaker goes on to say what is right.
    const goesOn =
      correction + 1 < corpus.size &&
      blockOf(corpus, correction + 1) === blockOf(corpus, correction);
    return latest(correction + Number(goesOn && isBarredByStructure(corpus, correction)));
  }
  return answers.map((answer) => ({ ...answer, sentence: latest(answer.sentence) }));
}

/** What each sentence is worth: its own chance, and a share of the answers that need it. */
function worthOf(
  corpus: Corpus,
  answers: readonly Answer[],
  needsLeadIn: LeadInTest,
): Map<number, number> {
  const worth = new Map<number, number>();
  const add = (sentence: number, value: number): unknown =>
    worth.set(sentence, (worth.get(sentence) ?? 0) + value);
  for (const { sentence, chance } of answers) {
    add(sentence, chance);
    if (chance < MIN_CHANCE) continue;
    for (let i = sentence; sentence - i < MAX_LEAD_IN && needsLeadIn(i); i--)
      add(i - 1, chance * LEAD_IN_WORTH ** (1 + sentence - i));
    for (const next of announcedBy(corpus, sentence)) add(next, ANNOUNCED_WORTH * chance);
  }
  return worth;
}

/** Takes sentences in the order given while they fit. A cost is asked for only at its sentence's turn. */
function fill({ corpus, budget, pinned }: Task, order: readonly number[]): number[] {
  const distinct = new DistinctSentences(corpus, pinned);
  const costPerWord = Math.min(1, budget.capacity / budget.words);
  const picks: number[] = [];
  let room = budget.capacity;
  for (const sentence of order) {
    if (budget.unit !== "sentences" && costPerWord * corpus.words[sentence] > room) continue;
    if (distinct.has(sentence) || budget.cost(sentence) > room) continue;
    distinct.add(sentence);
    room -= budget.cost(sentence);
    picks.push(sentence);
  }
  return picks;
}

/** Each sentence in its turn, after those that it leans on and before those that go on from it. */
function answerFirst(
  corpus: Corpus,
  picks: readonly number[],
  scores: Float64Array,
  needsLeadIn: LeadInTest,
): number[] {
  const left = new Set(picks);
  const order: number[] = [];
  for (const pick of picks.toSorted((a, b) => scores[b] - scores[a])) {
    if (!left.has(pick)) continue;
    let sentence = pick;
    while (left.has(sentence - 1) && needsLeadIn(sentence)) sentence--;
    for (
      ;
      corpus.documentOf[sentence] === corpus.documentOf[pick] && left.delete(sentence);
      sentence++
    )
      order.push(sentence);
  }
  return order;
}

/** The sentences that together are the likeliest to hold the answer, and nothing that is beside it. */
export async function selectAnswers(task: Task, { ranked, search }: Answers): Promise<Selection> {
  const { corpus, budget, focus } = task;
  const roles = await rolesOf(task);
  const needsLeadIn = leadInTest(corpus, roles);
  const scores = new Float64Array(corpus.size);
  const objections = new Map<number, string | undefined>();
  const fresh = ranked.filter(({ sentence }) => !isKnown(focus?.known, sentence));
  const relevant = (fresh.length > 0 ? fresh : ranked).filter((answer) => {
    scores[answer.sentence] = answer.chance;
    objections.set(answer.sentence, objectionTo(corpus, answer, ranked[0]));
    return objections.get(answer.sentence) === undefined;
  });
  const answers = await withCorrections(task, withoutBoilerplate(relevant, search.hits, roles));
  const belowHeading = (answer: Answer): Answer =>
    onlyHeads(search, answer.sentence) ? { ...answer, sentence: answer.sentence + 1 } : answer;
  const worth = worthOf(corpus, answers.map(belowHeading), needsLeadIn);
  for (const [sentence, value] of worth) scores[sentence] = value;

  const byWorth = [...worth.keys()].sort((a, b) => scores[b] - scores[a]);
  const rateOf = (sentence: number): number =>
    scores[sentence] / (budget.unit === "sentences" ? 1 : corpus.words[sentence] + LINE_COST);
  const order = [...byWorth.slice(0, 1), ...byWorth.slice(1).sort((a, b) => rateOf(b) - rateOf(a))];
  const taken = new Set([...task.pinned, ...fill(task, order)]);
  for (const sentence of [...taken].sort((a, b) => a - b))
    if (scores[sentence] < MIN_CHANCE_ALONE && !taken.has(sentence - 1) && needsLeadIn(sentence))
      taken.delete(sentence);
  for (const sentence of order.slice(1)) {
    const announced = taken.has(sentence) ? announcedBy(corpus, sentence) : [];
    if (announced.length > 0 && !announced.some((next) => taken.has(next))) taken.delete(sentence);
  }
  const picks = byWorth.filter(
    (sentence) => taken.has(sentence) && !task.pinned.includes(sentence),
  );
  return {
    picks:
      picks.length + task.pinned.length === 0 && budget.isNeverEmpty ? order.slice(0, 1) : picks,
    scores,
    objection: (sentence) =>
      objections.has(sentence) ? objections.get(sentence) : "Does not bear on the query.",
    factors: (sentence) => ({ answer: scores[sentence] }),
    readingOrder: (final) => answerFirst(corpus, final, scores, needsLeadIn),
  };
}
