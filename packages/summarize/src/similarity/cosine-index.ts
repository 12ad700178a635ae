import type { SentenceVectors } from "./tfidf.ts";

/** Hears a member, by the order in which it was added, and its cosine with the sentence asked about. */
type CosineVisitor = (member: number, cosine: number) => void;

/** Among more members than this, `closest` looks at only the latest few that hold each term. */
const MAX_EXACT_MEMBERS = 256;
const MAX_HOLDERS = 12;

/** A growing set of sentences, indexed by term, so that a comparison skips those that share none. */
export class CosineIndex {
  private readonly postings = new Map<number, { members: number[]; weights: number[] }>();
  private readonly sentences: number[] = [];
  private readonly sums: number[] = [];

  constructor(
    private readonly vectors: SentenceVectors,
    initial: Iterable<number> = [],
  ) {
    for (const sentence of initial) this.add(sentence);
  }

  add(sentence: number): void {
    const { offsets, terms, weights } = this.vectors;
    const member = this.sentences.push(sentence) - 1;
    this.sums.push(0);
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const posting = this.postings.get(terms[at]) ?? { members: [], weights: [] };
      this.postings.set(terms[at], posting);
      posting.members.push(member);
      posting.weights.push(weights[at]);
    }
  }

  /** Visits every member that shares a term with the sentence, or the last `holders` of each term. */
  private compare(sentence: number, visit: CosineVisitor, holders: number): void {
    const { sums, vectors } = this;
    const touched: number[] = [];
    for (let at = vectors.offsets[sentence]; at < vectors.offsets[sentence + 1]; at++) {
      const posting = this.postings.get(vectors.terms[at]);
      if (posting === undefined) continue;
      const { members, weights } = posting;
      for (let i = Math.max(0, members.length - holders); i < members.length; i++) {
        if (sums[members[i]] === 0) touched.push(members[i]);
        sums[members[i]] += weights[i] * vectors.weights[at];
      }
    }
    for (const member of touched) {
      visit(member, sums[member]);
      sums[member] = 0;
    }
  }

  /** The member closest to the sentence, or −1 if none shares a term. */
  closest(sentence: number): { sentence: number; cosine: number } {
    const isExact = this.sentences.length <= MAX_EXACT_MEMBERS;
    const best = { sentence: -1, cosine: 0 };
    const keepBest: CosineVisitor = (member, cosine) => {
      if (cosine <= best.cosine) return;
      best.sentence = this.sentences[member];
      best.cosine = cosine;
    };
    this.compare(sentence, keepBest, isExact ? Infinity : MAX_HOLDERS);
    if (!isExact && best.sentence >= 0) best.cosine = this.cosineOf(sentence, best.sentence);
    return best;
  }

  private cosineOf(a: number, b: number): number {
    const { offsets, terms, weights } = this.vectors;
    let sum = 0;
    for (let i = offsets[a]; i < offsets[a + 1]; i++) {
      for (let j = offsets[b]; j < offsets[b + 1]; j++)
        if (terms[i] === terms[j]) sum += weights[i] * weights[j];
    }
    return sum;
  }
}
