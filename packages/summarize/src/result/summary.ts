import type { Warning } from "@crestline/foundation";
import { type Corpus, sentenceText } from "@crestline/text";

/**
 * @asType integer
 * @minimum 0
 */
export type Count = number;

/** A place in a document, in UTF-16 units. */
export interface Passage {
  documentId: string;
  offset: Count;
  length: Count;
}

export interface Sentence extends Passage {
  /** Equal to `document.text.slice(offset, offset + length)`. */
  text: string;
}

export interface Conflict extends Passage {
  /** If it gives another figure: that figure, and the sentence's own. */
  figure?: string;
  insteadOf?: string;
}

export interface SummarySentence extends Sentence {
  /** What a reader needs in order not to be misled, such as a heading, a speaker or a question. */
  context?: string[];
  /** The method's own measure of the sentence. Scores of different methods do not compare. */
  score: number;
  /** Passages of other documents that say the same, at most one for each, the closest first. */
  support: Passage[];
  /** Passages of other documents that give another figure, deny it or say the opposite. */
  conflicts: Conflict[];
  /** With `explain`: the named parts of the score. */
  factors?: Record<string, number>;
}

export interface RejectedSentence extends Sentence {
  score: number;
  factors: Record<string, number>;
  /** Why it lost, in words. */
  reason: string;
}

export interface Explanation {
  /** The best sentences that are not in the summary. */
  rejected: RejectedSentence[];
  /** What each document gave. `share` is of the summary's words; `score` comes with ranking. */
  documents: { id: string; sentences: Count; words: Count; share: number; score?: number }[];
}

export interface Summary {
  /** One sentence a line, after any "[context]", with inner whitespace collapsed. */
  text: string;
  sentences: SummarySentence[];
  /** The size of the input, and the kernels that ran. */
  stats: { documents: Count; sentences: Count; words: Count; backend: "native" | "js" };
  warnings: Warning[];
  /** With `explain`. */
  explanation?: Explanation;
}

/** A score as a result gives it. Engines differ in the last bits of a logarithm or a power. */
export const reported = (score: number): number => Number(score.toPrecision(11));

export function passageAt(corpus: Corpus, sentence: number): Passage {
  return {
    documentId: corpus.documents[corpus.documentOf[sentence]].id,
    offset: corpus.offsets[sentence],
    length: corpus.lengths[sentence],
  };
}

export function sentenceAt(corpus: Corpus, sentence: number): Sentence {
  return { text: sentenceText(corpus, sentence), ...passageAt(corpus, sentence) };
}
