import type { Pace } from "@crestline/foundation";
import { Ranking } from "../numeric/ranking.ts";
import { Cover, type Problem, TOLERANCE } from "./cover.ts";

/** Each item that needs no other, with the items that follow from it. */
function chainsOf({ parents }: Problem, items: readonly number[]): number[][] {
  const children = new Map(items.map((item) => [parents[item], item]));
  const roots = items.filter((item) => parents[item] < 0).sort((a, b) => a - b);
  return roots.map((root) => {
    const chain: number[] = [];
    for (let item: number | undefined = root; item !== undefined; item = children.get(item))
      chain.push(item);
    return chain;
  });
}

/**
 * Orders a solution's items best first, and gives each what it adds for a word to those before it.
 * Items that must stay together share one rate.
 */
export async function credit(
  problem: Problem,
  items: readonly number[],
  words: readonly number[],
  pace: Pace,
): Promise<Map<number, number>> {
  const cover = new Cover({ ...problem, requirements: [] });
  const chains = chainsOf(problem, items);
  const rates = new Float64Array(chains.length).fill(Infinity);
  const ranking = new Ranking(rates);
  const credits = new Map<number, number>();
  for (let best = ranking.pop(), step = 1; best >= 0; best = ranking.pop(), step++) {
    if (step % 256 === 0 && pace.due) await pace.rest();
    const chain = chains[best];
    const before = cover.value;
    for (const item of chain) cover.add(item);
    rates[best] = (cover.value - before) / chain.reduce((sum, item) => sum + words[item], 0);
    // Rates only fall as the cover grows, so one that still leads is the best.
    if (ranking.peek() < 0 || rates[best] + TOLERANCE >= rates[ranking.peek()]) {
      for (const item of chain) credits.set(item, rates[best]);
    } else {
      for (const item of chain) cover.remove(item);
      ranking.push(best);
    }
  }
  return credits;
}
