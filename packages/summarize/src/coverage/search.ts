import type { Pace } from "@crestline/foundation";
import { byScore, Ranking } from "../numeric/ranking.ts";
import { Cover, type Problem, TOLERANCE } from "./cover.ts";

/** In a longer summary one choice hardly constrains the next, and greed alone does as well. */
const MAX_ITEMS_IMPROVED = 24;
/** The restarts together place about this many items. */
const RESTARTED_ITEMS = 40;
/** With more than this share of the budget unused, unmet requirements no longer keep an item out. */
const MAX_UNUSED = 0.15;

export interface Solution {
  readonly items: readonly number[];
  /** What each item covers, with nothing else taken. */
  readonly gains: Float64Array;
}

/**
 * Adds the item of greatest gain per cost until none fits or gains. Gains seldom rise as the set
 * grows, so an item whose last known ratio is not the best is not weighed again. While more than
 * `maxRoom` is left, it also takes items that only their unmet requirements make a loss.
 */
async function fillGreedily(
  problem: Problem,
  cover: Cover,
  merits: Float64Array,
  pace: Pace,
  maxRoom = Infinity,
): Promise<void> {
  const ratios = merits.slice();
  const ranking = new Ranking(ratios);
  const waiting = new Map<number, number>();
  for (let item = ranking.pop(), step = 1; item >= 0; item = ranking.pop(), step++) {
    if (step % 256 === 0 && pace.due) await pace.rest();
    if (!cover.admits(item)) {
      if (problem.parents[item] >= 0) waiting.set(problem.parents[item], item);
      continue;
    }
    const gain = cover.gainOf(item);
    ratios[item] = gain / problem.costs[item];
    if (ranking.peek() >= 0 && ratios[ranking.peek()] > ratios[item]) {
      ranking.push(item);
      continue;
    }
    if (gain <= 0 && cover.room <= maxRoom) return;
    if (gain + cover.penaltyOf(item) <= 0) continue;
    cover.add(item);
    const child = waiting.get(item);
    if (child !== undefined) ranking.push(child);
  }
}

/** Local search, for summaries of a few items. */
class Improver {
  private best: number[];
  private bestValue: number;
  /** The items by falling merit. Merit bounds gain, so a scan in this order can stop early. */
  private readonly order: number[];

  constructor(
    private readonly problem: Problem,
    private readonly cover: Cover,
    private readonly merits: Float64Array,
  ) {
    this.order = byScore(merits.keys(), merits);
    this.best = [...cover.items];
    this.bestValue = cover.value;
  }

  improve(): number[] {
    const { cover, problem } = this;
    const starts = this.order.filter(
      (item) => !this.best.includes(item) && problem.parents[item] < 0,
    );
    const restarts = Math.ceil(RESTARTED_ITEMS / this.best.length);
    for (const start of starts.slice(0, restarts)) {
      cover.become([]);
      if (cover.admits(start)) this.extend(start, -1);
    }
    for (let before = -1; this.bestValue > before + TOLERANCE; ) {
      before = this.bestValue;
      for (const item of this.best) this.replace(item);
    }
    return this.best;
  }

  /** Tries to do better with the room that an item takes. */
  private replace(item: number): void {
    const kept = this.best.filter((other) => other !== item);
    if (
      kept.length === this.best.length ||
      kept.some((other) => this.problem.parents[other] === item)
    )
      return;
    this.cover.become(kept);
    this.extend(-1, item);
  }

  /** Fills greedily, and at each step also tries ending with the one item that pays most. */
  private extend(start: number, shunned: number): void {
    const { cover, merits, order } = this;
    const { costs } = this.problem;
    if (start >= 0) cover.add(start);
    for (;;) {
      this.record(-1, 0);
      let next = -1;
      let nextRatio = 0;
      for (const item of order) {
        const mayWin =
          merits[item] > nextRatio || cover.value + merits[item] * costs[item] > this.bestValue;
        if (!mayWin || item === shunned || !cover.admits(item)) continue;
        const gain = cover.gainOf(item);
        this.record(item, gain);
        if (gain > nextRatio * costs[item]) {
          next = item;
          nextRatio = gain / costs[item];
        }
      }
      if (next < 0) return;
      cover.add(next);
    }
  }

  private record(last: number, gain: number): void {
    const { items, value } = this.cover;
    if (value + gain <= this.bestValue + TOLERANCE) return;
    this.best = last < 0 ? [...items] : [...items, last];
    this.bestValue = value + gain;
  }
}

/** A greedy fill; then, for a short summary, restarts from other good items, and swaps. */
export async function search(problem: Problem, pace: Pace): Promise<Solution> {
  const cover = new Cover(problem);
  const gains = problem.costs.map((_, item) => cover.coverageOf(item));
  const merits = problem.costs.map(
    (cost, item) => (cover.gainOf(item) + cover.penaltyOf(item)) / cost,
  );
  await fillGreedily(problem, cover, merits, pace);
  const isShort = cover.items.length > 0 && cover.items.length <= MAX_ITEMS_IMPROVED;
  const items = isShort ? new Improver(problem, cover, merits).improve() : [...cover.items];
  cover.become(items);
  const maxRoom = MAX_UNUSED * problem.capacity;
  if (cover.room > maxRoom) await fillGreedily(problem, cover, merits, pace, maxRoom);
  return { items: cover.items, gains };
}
