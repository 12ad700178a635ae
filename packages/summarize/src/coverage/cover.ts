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
  /** For each of those occurrences, how many of the same concept come before it in its row. */
  readonly earlier: Uint32Array;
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

const NONE: readonly number[] = [];

function listUnder(lists: number[][], item: number, place: number): void {
  lists[item] ??= [];
  lists[item].push(place);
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
  private readonly owned: number[][] = [];
  private readonly supplied: number[][] = [];
  /** For each item, what its own unmet requirements cost, and what it would save the set. */
  private readonly penalties: Float64Array;
  private readonly reliefs: Float64Array;
  /** For each requirement, how many of its suppliers are taken. */
  private readonly supply: Uint32Array;

  constructor(private readonly problem: Problem) {
    this.room = problem.capacity;
    this.next = problem.next.slice();
    this.obstacles = new Uint32Array(problem.barred);
    this.isTaken = new Uint8Array(problem.size);
    this.penalties = new Float64Array(problem.size);
    this.reliefs = new Float64Array(problem.size);
    this.supply = new Uint32Array(problem.requirements.length);
    problem.requirements.forEach(({ owner, cost, suppliers }, place) => {
      if (owner < 0) this.open(place, 1);
      else this.penalties[owner] += cost;
      if (suppliers.length === 0) return;
      if (owner >= 0) listUnder(this.owned, owner, place);
      for (const item of suppliers) listUnder(this.supplied, item, place);
    });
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
    return this.coverageOf(item) - this.penalties[item] + this.reliefs[item];
  }

  /** What the item would gain if there were no requirements. */
  coverageOf(item: number): number {
    const { next } = this;
    const { bases, payments, rows, earlier } = this.problem;
    const { offsets, terms } = rows;
    let gain = bases[item];
    for (let at = offsets[item], end = offsets[item + 1]; at < end; at++)
      gain += payments[next[terms[at]] + earlier[at]];
    return gain;
  }

  /** What the item's own requirements would cost it now. */
  penaltyOf(item: number): number {
    return this.penalties[item];
  }

  add(item: number): void {
    this.value += this.gainOf(item);
    this.count(item, 1);
    this.items.push(item);
  }

  remove(item: number): void {
    this.count(item, -1);
    this.value -= this.gainOf(item);
    this.items.splice(this.items.lastIndexOf(item), 1);
  }

  /** Makes the set exactly `items`. */
  become(items: readonly number[]): void {
    for (const item of this.items.filter((own) => !items.includes(own))) this.remove(item);
    for (const item of items) if (this.isTaken[item] === 0) this.add(item);
  }

  /** Counts an item in, or with a `step` of −1 out. */
  private count(item: number, step: number): void {
    const { next, supply, isTaken } = this;
    const { rows, costs, redundantWith, requirements } = this.problem;
    const { offsets, terms } = rows;
    for (let at = offsets[item], end = offsets[item + 1]; at < end; at++) next[terms[at]] += step;
    for (const other of redundantWith[item]) this.obstacles[other] += step;
    this.room -= step * costs[item];
    isTaken[item] += step;
    for (const place of this.owned[item] ?? NONE) if (supply[place] === 0) this.open(place, step);
    for (const place of this.supplied[item] ?? NONE) {
      supply[place] += step;
      if (supply[place] !== Number(step > 0)) continue;
      const { owner, cost } = requirements[place];
      if (owner >= 0) this.penalties[owner] -= step * cost;
      if (owner < 0 || isTaken[owner] === 1) this.open(place, -step);
    }
  }

  /** The set begins to pay for a requirement, or with a `step` of −1 ceases to. */
  private open(place: number, step: number): void {
    const { cost, suppliers } = this.problem.requirements[place];
    for (const item of suppliers) this.reliefs[item] += step * cost;
  }
}
