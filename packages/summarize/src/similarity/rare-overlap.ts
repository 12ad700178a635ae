import type { TermRows } from "@crestline/text";
import type { Run } from "../run.ts";
import { sentenceFrequencies } from "./tfidf.ts";

/**
 * The cosine of two sentences' sets of terms, each term weighed by its rarity in the corpus. All
 * reports of a story share its names, and only those of one fact share the rarer words too.
 */
export class RareOverlap {
  /** For each term, 0 until it is asked about. */
  private readonly rarities: Float32Array;
  /** The same, for the terms of the sentence last compared with others, and 0 for the rest. */
  private readonly held: Float32Array;
  private holder = -1;
  private mass = 0;

  static async over(run: Run): Promise<RareOverlap> {
    return new RareOverlap(run.corpus.sets, await sentenceFrequencies(run));
  }

  private constructor(
    private readonly sets: TermRows,
    private readonly frequencies: Uint32Array,
  ) {
    this.rarities = new Float32Array(frequencies.length);
    this.held = new Float32Array(frequencies.length);
  }

  /** It is quickest if `sentence` is that of the call before. */
  of(sentence: number, other: number): number {
    const { offsets, terms } = this.sets;
    if (sentence !== this.holder) this.hold(sentence);
    let [shared, mass] = [0, 0];
    for (let at = offsets[other]; at < offsets[other + 1]; at++) {
      shared += this.held[terms[at]];
      mass += this.rarityOf(terms[at]);
    }
    return shared && shared / Math.sqrt(mass * this.mass);
  }

  private hold(sentence: number): void {
    const { held, holder, sets } = this;
    const { offsets, terms } = sets;
    if (holder >= 0)
      for (let at = offsets[holder]; at < offsets[holder + 1]; at++) held[terms[at]] = 0;
    this.holder = sentence;
    this.mass = 0;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      held[terms[at]] = this.rarityOf(terms[at]);
      this.mass += held[terms[at]];
    }
  }

  private rarityOf(term: number): number {
    this.rarities[term] ||= Math.log(1 + (this.sets.offsets.length - 1) / this.frequencies[term]);
    return this.rarities[term];
  }
}
