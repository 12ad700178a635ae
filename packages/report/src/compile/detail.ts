import type { Report } from "../report.ts";

/** With the page's own code, this stays under 5 MB. */
const MOST_BYTES = 4_400_000;

/** The most that a page shows. */
export interface Detail {
  /** Topics with a summary. */
  sections: number;
  /** Sentences of one summary. */
  sentences: number;
  /** Characters on either side of a sentence. */
  reach: number;
  /** Supporting passages of one sentence. */
  support: number;
  /** Documents listed for one summary. */
  documents: number;
}

export const FULL: Detail = {
  sections: 100,
  sentences: 5000,
  reach: 350,
  support: 10,
  documents: 100,
};

const BRIEF: Detail = { ...FULL, reach: 150, support: 3, documents: 30 };
const BARE: Detail = { ...FULL, reach: 0, support: 0, documents: 10 };

/** The evidence goes first, and the summaries last. */
function lessThan(detail: Detail): Detail {
  if (detail === FULL) return BRIEF;
  if (detail === BRIEF) return BARE;
  const { sections, sentences } = detail;
  return { ...BARE, sections: Math.ceil(sections / 2), sentences: Math.ceil(sentences / 2) };
}

/** As a page holds it, where `<` and the characters that could drive a terminal take six bytes. */
function sizeOf(report: Report): number {
  return Buffer.byteLength(JSON.stringify(report).replace(/[<\p{Cc}\u2028-\u202e]/gu, "\\u0000"));
}

/** The most detailed report that is small enough to send by e-mail. Every text in it is clipped. */
export function fitted(reportWith: (detail: Detail) => Report): Report {
  for (let detail = FULL; ; detail = lessThan(detail)) {
    const report = reportWith(detail);
    if (detail !== FULL) report.notes.push("Some detail is left out, to keep this page small.");
    if (sizeOf(report) <= MOST_BYTES) return report;
  }
}
