// All that a report page holds. The browser's code reads these types, so this file imports nothing.

/** A sentence, and where a person can find it. */
export interface Quotation {
  text: string;
  /** Its document's title or id. */
  document: string;
  /** Such as `notes.txt:12` or `report.pdf, page 3`. */
  place: string;
  language: string;
}

/** A sentence of a summary. */
export interface Finding extends Quotation {
  /** The sentences on either side of it, with "…" where the document goes on. */
  before: string;
  after: string;
  /** How many other documents were found to say the same. `support` quotes the closest. */
  supporters: number;
  /** The search stopped at that many. */
  mayHaveMore: boolean;
  support: Quotation[];
}

export interface DocumentRow {
  name: string;
  /** Of the summary's words. */
  share: number;
  /** The numbers, from 1, of the summary's sentences that it gave, and that it supports. */
  gave: number[];
  supports: number[];
  /** With ranking: its share of wins. */
  score?: number;
}

export interface Point {
  density: number;
  distance: number;
  /** Of a summary's sentence, from 1. */
  number?: number;
  /** Only the highest peaks outside the summary have theirs. */
  text?: string;
}

export interface Graph {
  points: Point[];
  isEstimate: boolean;
}

export interface Size {
  documents: number;
  sentences: number;
  words: number;
}

/** One summary, and the evidence for it. */
export interface Section {
  input: Size;
  findings: Finding[];
  /** All, or of very many only those that gave or support sentences, or rank best. */
  documents: DocumentRow[];
  graph: Graph;
  /** With `explain`. */
  runnersUp: (Quotation & { reason: string })[];
}

export interface TopicRow {
  keywords: string[];
  documents: number;
  /** In a mixed pile's one summary, the numbers of this topic's sentences. */
  gave: number[];
}

export interface Report {
  /** There is one section for a summary, and one for each of the largest topics or a digest's groups. */
  kind: "summary" | "topics" | "digest";
  input: Size;
  method: string;
  query?: string;
  /** What the reader should know: warnings, and what the page leaves out. */
  notes: string[];
  sections: Section[];
  /** The largest topics, and how many there are, if any were looked for. */
  topics: TopicRow[];
  topicCount: number;
}

/** What a file gave when it was read. Its documents are to be sent back as they are. */
export interface Extraction {
  documents: object[];
  problems: string[];
}
