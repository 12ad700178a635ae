import type { Corpus } from "@crestline/text";
import type { Timeline } from "../annotate/timeline.ts";

/** Up to so many reports of one thing, their agreement says little of what matters. */
const FEW_REPORTS = 3;
const SURCHARGE = { most: 10, ofFew: 30 };

/**
 * Without agreement between documents, sentences differ little in what they cover, so their place and
 * how well they read decide more.
 */
export interface Strictness {
  /** 1 for a single document, and soon near 0 for more. */
  readonly sole: number;
  /** 1 for a few reports, and then as soon near 0. */
  readonly few: number;
  /** Multiplies the cost of a fault of reading. */
  readonly surcharge: number;
}

/** Only the documents of one day report the same thing. */
export function strictnessOf({ documents: { length } }: Corpus, { days }: Timeline): Strictness {
  const reports = Math.max(Math.min(length, FEW_REPORTS), length / Math.max(1, days));
  return {
    sole: 1 / length ** 2,
    few: Math.min(1, (FEW_REPORTS / reports) ** 2),
    surcharge: Math.min(SURCHARGE.most, 1 + SURCHARGE.ofFew / reports ** 2),
  };
}
