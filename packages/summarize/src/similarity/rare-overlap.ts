import type { TermRows } from "@crestline/text";
import { derived } from "../derived.ts";
import { sentenceFrequencies } from "./tfidf.ts";

/**
 * The cosine of two sentences' sets of terms, each term weighed by its rarity in the corpus. All
 * reports of a story share its names, and only those of one fact share the rarer words too.
 */
class RareOverlap {
  /** For each term of the sentence last compared with others, its rarity, and 0 for the rest. */
  private readonly held: Float32Array;
  private holder = -1;
  /** For each sentence, 0 until it is asked about, and then the sum of its terms' rarities. */
  private readonly masses: Float64Array;
  /** By a term's frequency, 0 until it is asked about. */
  private readonly rarities: Float32Array;

  constructor(
    private readonly sets: TermRows,
    private readonly frequencies: Uint32Array,
  ) {
    this.held = new Float32Array(frequencies.length);
    this.masses = new Float64Array(sets.offsets.length);
    this.rarities = new Float32Array(sets.offsets.length);
  }

  /** It is quickest if `sentence` is that of the call before. */
  of(sentence: number, other: number): number {
    if (sentence !== this.holder) this.hold(sentence);
    const { held } = this;
    const { offsets, terms } = this.sets;
    let shared = 0;
    for (let at = offsets[other], end = offsets[other + 1]; at < end; at++)
      shared += held[terms[at]];
    return shared && shared / Math.sqrt(this.massOf(other) * this.massOf(sentence));
  }

  private hold(sentence: number): void {
    const { held, holder } = this;
    const { offsets, terms } = this.sets;
    if (holder >= 0)
      for (let at = offsets[holder]; at < offsets[holder + 1]; at++) held[terms[at]] = 0;
    this.holder = sentence;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++)
      held[terms[at]] = this.rarityOf(terms[at]);
  }

  private massOf(sentence: number): number {
    const { offsets, terms } = this.sets;
    if (this.masses[sentence] === 0)
      for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++)
        this.masses[sentence] += this.rarityOf(terms[at]);
    return this.masses[sentence];
  }

  private rarityOf(term: number): number {
    const frequency = this.frequencies[term];
    this.rarities[frequency] ||= Math.log(1 + (this.sets.offsets.length - 1) / frequency);
    return this.rarities[frequency];
  }
}

export const rareOverlapOf = derived(
  async (run) => new RareOverlap(run.corpus.sets, await sentenceFrequencies(run)),
);
