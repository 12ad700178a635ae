import { type Corpus, rowOf } from "@crestline/text";

/** What two sentences must have in common to be copies. */
export type Identity = (corpus: Corpus, sentence: number) => string;

const wordsOf: Identity = ({ tokens }, sentence) => rowOf(tokens, sentence).join();

/** A set of sentences in which copies count as the same: by default, whatever their case and punctuation. */
export class DistinctSentences {
  /** The members with each fingerprint: one sentence, or the identities of all once there is a clash. */
  private readonly members = new Map<number, number | Set<string>>();

  constructor(
    private readonly corpus: Corpus,
    initial: readonly number[] = [],
    private readonly identityOf: Identity = wordsOf,
  ) {
    for (const sentence of initial) this.add(sentence);
  }

  /** Whether a copy of the sentence is here. */
  has(sentence: number): boolean {
    const { corpus, identityOf } = this;
    const alike = this.members.get(corpus.fingerprints[sentence] | 0);
    if (alike === undefined) return false;
    const identity = identityOf(corpus, sentence);
    return typeof alike === "number" ? identityOf(corpus, alike) === identity : alike.has(identity);
  }

  /** Adds the sentence unless a copy is here, and returns whether it did. */
  add(sentence: number): boolean {
    if (this.has(sentence)) return false;
    const { corpus, members, identityOf } = this;
    const fingerprint = corpus.fingerprints[sentence] | 0;
    const alike = members.get(fingerprint);
    const others = typeof alike === "number" ? new Set([identityOf(corpus, alike)]) : alike;
    members.set(fingerprint, others?.add(identityOf(corpus, sentence)) ?? sentence);
    return true;
  }
}
