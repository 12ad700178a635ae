import type { Pace } from "@crestline/foundation";

/** Hands out indices by falling score, earlier first among equals, sorting only as far as asked. */
export class Ranking {
  private readonly heap: Uint32Array;
  private size: number;

  constructor(private readonly scores: Float64Array) {
    this.size = scores.length;
    this.heap = new Uint32Array(this.size);
    for (let i = 0; i < this.size; i++) this.heap[i] = i;
    for (let i = (this.size >> 1) - 1; i >= 0; i--) this.sink(i);
  }

  /** The best index that is left, or −1. It stays until `pop`. */
  peek(): number {
    return this.size === 0 ? -1 : this.heap[0];
  }

  /** Removes and returns the best index that is left, or −1. */
  pop(): number {
    const best = this.peek();
    if (best < 0) return best;
    this.heap[0] = this.heap[--this.size];
    this.sink(0);
    return best;
  }

  /** Puts back an index that was popped. Its score may have changed meanwhile. */
  push(index: number): void {
    const { heap } = this;
    let at = this.size++;
    for (; at > 0 && this.beats(index, heap[(at - 1) >> 1]); at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = index;
  }

  take(count: number): number[] {
    const taken: number[] = [];
    while (taken.length < count && this.size > 0) taken.push(this.pop());
    return taken;
  }

  private beats(a: number, b: number): boolean {
    const { scores } = this;
    return scores[a] > scores[b] || (scores[a] === scores[b] && a < b);
  }

  private sink(from: number): void {
    const { heap, size } = this;
    const index = heap[from];
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && this.beats(heap[child + 1], heap[child])) child++;
      if (!this.beats(heap[child], index)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = index;
  }
}

/** The indices of the `count` best scores, best first. */
export async function bestOf(scores: Float64Array, count: number, pace: Pace): Promise<number[]> {
  const ranking = new Ranking(scores);
  const best: number[] = [];
  await pace.over(Math.min(count, scores.length), 4096, (from, to) =>
    best.push(...ranking.take(to - from)),
  );
  return best;
}

/** The given indices by falling score. */
export function byScore(indices: Iterable<number>, scores: ArrayLike<number>): number[] {
  return [...indices].sort((a, b) => scores[b] - scores[a] || a - b);
}

export function largest(values: ArrayLike<number>): number {
  let most = 0;
  for (let i = 0; i < values.length; i++) if (values[i] > most) most = values[i];
  return most;
}

/** Non-negative values over the largest of them. */
export function scaledToBest(values: Float64Array): Float64Array {
  const best = largest(values) || 1;
  return values.map((value) => value / best);
}
