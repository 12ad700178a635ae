import type { TermRows } from "@crestline/text";

/** Sums that differ by less than this are equal but for rounding. */
export const TOLERANCE = 1e-9;

/** A cost that a set pays unless it holds one of the suppliers. */
export interface Requirement {
  /** The item that brings it along, or −1 if every set has it. */
  readonly owner: number;
  readonly cost: number;
  readonly suppliers: readonly number[];
}

/** A budgeted maximum-coverage problem in which a concept pays less each time it is covered. */
export interface Problem {
  readonly size: number;
  readonly capacity: number;
  readonly costs: Float64Array;
  /** What each item pays for the concepts that no other item has. */
  readonly bases: Float64Array;
  /** Each item's other concepts, once for each occurrence. */
  readonly rows: TermRows;
  /** The next occurrence of concept `c` pays `payments[next[c]]`, and then `next[c]` rises by 1. */
  readonly next: Uint32Array;
  readonly payments: Float64Array;
  /** The item that each must follow, or −1. */
  readonly parents: Int32Array;
  /** For each item, the items that say the same or overlap it. */
  readonly redundantWith: readonly (readonly number[])[];
  readonly requirements: readonly Requirement[];
  /** 1 for an item that may not be taken. */
  readonly barred: Uint8Array;
}

/** A set of items under construction. */
export class Cover {
  readonly items: number[] = [];
  value = 0;
  room: number;
  private readonly next: Uint32Array;
  /** For each item, how many reasons there are not to take it now, its parent aside. */
  private readonly obstacles: Uint32Array;
  private readonly isTaken: Uint8Array;
  /** For each item, the requirements that it has, and those that it supplies. */
  private readonly owned: number[][];
  private readonly supplied: number[][];
  /** For each requirement, how many of its suppliers are taken. */
  private readonly supply: Uint32Array;

  constructor(private readonly problem: Problem) {
    this.room = problem.capacity;
    this.next = problem.next.slice();
    this.obstacles = Uint32Array.from(problem.barred);
    this.isTaken = new Uint8Array(problem.size);
    this.owned = Array.from(this.isTaken, () => []);
    this.supplied = Array.from(this.isTaken, () => []);
    this.supply = new Uint32Array(problem.requirements.length);
    for (const [place, { owner, suppliers }] of problem.requirements.entries()) {
      if (owner >= 0) this.owned[owner].push(place);
      for (const item of suppliers) this.supplied[item].push(place);
    }
  }

  admits(item: number): boolean {
    const { costs, parents } = this.problem;
    return (
      costs[item] <= this.room &&
      this.obstacles[item] + this.isTaken[item] === 0 &&
      (parents[item] < 0 || this.isTaken[parents[item]] === 1)
    );
  }

  gainOf(item: number): number {
    const gain = this.advance(item);
    this.retreat(item);
    return gain;
  }

  /** What the item's own requirements would cost it now. */
  penaltyOf(item: number): number {
    let penalty = 0;
    for (const place of this.owned[item])
      if (this.supply[place] === 0) penalty += this.problem.requirements[place].cost;
    return penalty;
  }

  add(item: number): void {
    this.value += this.advance(item);
    for (const place of this.supplied[item]) this.supply[place]++;
    this.room -= this.problem.costs[item];
    this.isTaken[item] = 1;
    for (const other of this.problem.redundantWith[item]) this.obstacles[other]++;
    this.items.push(item);
  }

  remove(item: number): void {
    this.retreat(item);
    for (const place of this.supplied[item]) this.supply[place]--;
    this.value -= this.gainOf(item);
    this.room += this.problem.costs[item];
    this.isTaken[item] = 0;
    for (const other of this.problem.redundantWith[item]) this.obstacles[other]--;
    this.items.splice(this.items.lastIndexOf(item), 1);
  }

  /** Makes the set exactly `items`. */
  become(items: readonly number[]): void {
    for (const item of this.items.filter((own) => !items.includes(own))) this.remove(item);
    for (const item of items) if (this.isTaken[item] === 0) this.add(item);
  }

  private advance(item: number): number {
    const { next } = this;
    const { bases, payments, rows, requirements } = this.problem;
    const { offsets, terms } = rows;
    let gain = bases[item] - this.penaltyOf(item);
    for (const place of this.supplied[item]) {
      const { owner, cost } = requirements[place];
      if (this.supply[place] === 0 && (owner < 0 || this.isTaken[owner] === 1)) gain += cost;
    }
    for (let at = offsets[item], end = offsets[item + 1]; at < end; at++)
      gain += payments[next[terms[at]]++];
    return gain;
  }

  private retreat(item: number): void {
    const { next } = this;
    const { offsets, terms } = this.problem.rows;
    for (let at = offsets[item], end = offsets[item + 1]; at < end; at++) next[terms[at]]--;
  }
}
