import type { Report } from "../report.ts";

/** With the page's own code, this stays under 5 MB. */
const MAX_BYTES = 4_400_000;

/** The most that a page shows. */
export interface Detail {
  /** Summaries, of groups or of topics. */
  sections: number;
  /** Sentences of one summary. */
  sentences: number;
  /** Characters on either side of a sentence. */
  reach: number;
  /** Supporting passages of one sentence. */
  support: number;
  /** Documents in the evidence for one summary. */
  documents: number;
  /** Documents listed under all topics together. */
  rows: number;
  hasGraphs: boolean;
}

export const FULL: Detail = {
  sections: 300,
  sentences: 5000,
  reach: 350,
  support: 10,
  documents: 100,
  rows: 12_000,
  hasGraphs: true,
};

const BRIEF: Detail = { ...FULL, reach: 150, support: 3, documents: 10, rows: 5000 };
const BARE: Detail = { ...BRIEF, reach: 0, support: 0, rows: 1000, hasGraphs: false };

/** The evidence goes first, and the summaries last. */
function lessThan(detail: Detail): Detail {
  if (detail === FULL) return BRIEF;
  if (detail === BRIEF) return BARE;
  const half = (limit: number): number => Math.ceil(limit / 2);
  const { sections, sentences, rows } = detail;
  return { ...BARE, sections: half(sections), sentences: half(sentences), rows: half(rows) };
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
    if (sizeOf(report) <= MAX_BYTES) return report;
  }
}
