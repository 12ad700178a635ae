import type { SentenceVectors } from "./tfidf.ts";

/** Hears a member, by the order in which it was added, and its cosine with the sentence asked about. */
export type CosineVisitor = (member: number, cosine: number) => void;

/** A growing set of sentences, indexed by term, so that a comparison skips those that share none. */
export class CosineIndex {
  private readonly postings = new Map<number, { members: number[]; weights: number[] }>();
  private readonly sums: number[] = [];

  constructor(
    private readonly vectors: SentenceVectors,
    initial: Iterable<number> = [],
  ) {
    for (const sentence of initial) this.add(sentence);
  }

  add(sentence: number): void {
    const { offsets, terms, weights } = this.vectors;
    const member = this.sums.push(0) - 1;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const posting = this.postings.get(terms[at]) ?? { members: [], weights: [] };
      this.postings.set(terms[at], posting);
      posting.members.push(member);
      posting.weights.push(weights[at]);
    }
  }

  /** Visits every member that shares a term with the sentence. */
  compare(sentence: number, visit: CosineVisitor): void {
    const { sums, vectors } = this;
    const touched: number[] = [];
    for (let at = vectors.offsets[sentence]; at < vectors.offsets[sentence + 1]; at++) {
      const posting = this.postings.get(vectors.terms[at]);
      if (posting === undefined) continue;
      const { members, weights } = posting;
      for (let i = 0; i < members.length; i++) {
        if (sums[members[i]] === 0) touched.push(members[i]);
        sums[members[i]] += weights[i] * vectors.weights[at];
      }
    }
    for (const member of touched) {
      visit(member, sums[member]);
      sums[member] = 0;
    }
  }

  /** The sentence's highest cosine with any member. */
  closest(sentence: number): number {
    let highest = 0;
    this.compare(sentence, (_, cosine) => {
      if (cosine > highest) highest = cosine;
    });
    return highest;
  }
}
