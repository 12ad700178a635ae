// All that a report page holds. The browser's code reads these types, so this file imports nothing.

/** Where a person can find something. */
export interface Citation {
  /** Such as `notes.txt:12` or `report.pdf, page 3`. */
  place: string;
  /** Its document's title or id, unless the place tells it. */
  name?: string;
  /** The day on which its document was written. */
  date?: string;
}

export interface Quotation extends Citation {
  text: string;
  language: string;
}

/** One side of a disagreement: a figure, or else a statement, and who gives it. */
export interface Version {
  figure?: string;
  sources: Quotation[];
}

/** A sentence of a summary. */
export interface Finding extends Quotation {
  /** What a reader needs in order not to be misled, such as its heading or speaker. */
  context: string[];
  /** The sentences on either side of it, with "…" where the document goes on. */
  before: string;
  after: string;
  /** How many other documents were found to say the same. `support` quotes the closest. */
  supporters: number;
  /** The search stopped at that many. */
  mayHaveMore: boolean;
  support: Quotation[];
  /** The versions of each figure or statement that is disputed, the sentence's own first. */
  disputes: Version[][];
}

export interface DocumentRow extends Citation {
  /** Of the summary's words. */
  share: number;
  /** The numbers, from 1, of the summary's sentences that it gave, and that it supports. */
  gave: number[];
  supports: number[];
  /** With ranking. The scores of all documents add up to 1. */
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
  /** Warnings, and what the page leaves out. */
  notes: string[];
  findings: Finding[];
  /** All, or of very many only those that gave or support sentences, or rank best. */
  documents: DocumentRow[];
  graph?: Graph;
  /** With `explain`. */
  runnersUp: (Quotation & { reason: string })[];
}

/** The topics of a mixed pile that has one summary. */
export interface Mixture {
  /** The largest, each with the numbers of its sentences in the summary. */
  topics: { name: string; count: number; gave: number[] }[];
  topicCount: number;
}

/** The start of a document. */
export interface Row extends Quotation {
  /** An index into its pile's `periods`. */
  period?: number;
}

/** How many documents, in all and in each of the pile's `periods`. */
export interface Tally {
  count: number;
  timeline: number[];
}

export interface Members extends Tally {
  /** All, or of very many an even sample. */
  rows: Row[];
}

export interface Topic extends Members {
  title: string;
  keywords: string[];
  /** Its fields in words, such as "mean rating 1.4". */
  facts: string[];
  /** Documents that are counted elsewhere, and make this topic's point too. */
  related: Members;
  /** An index into its pile's `themes`. */
  theme?: number;
  summary: Section;
}

/** Documents split into topics. */
export interface Pile {
  /** The largest, of `topicCount`. */
  topics: Topic[];
  topicCount: number;
  /** Broader groups of topics, where there are many. */
  themes: (Tally & { name: string })[];
  unassigned: Members;
  /** The names of equal spans of time, in order. None unless most documents have a date. */
  periods: string[];
}

/** The result for all the documents or, under a title, for one group of them. */
export type Chapter = { title?: string; input: Size } & (
  | { summary: Section; mixture?: Mixture }
  | { pile: Pile }
);

export interface Report {
  kind: "summary" | "topics";
  input: Size;
  method: string;
  query?: string;
  /** The conditions that the documents were chosen by. */
  where: string[];
  /** What the reader should know of the whole. */
  notes: string[];
  chapters: Chapter[];
  /** How many groups the documents were split into, if they were. */
  groupCount?: number;
}

/** What a file gave when it was read. Its documents are to be sent back as they are. */
export interface Extraction {
  documents: { text: string; date?: unknown; metadata?: object }[];
  /** Errors and warnings. */
  problems: string[];
  /** Some of it could not be read. */
  isPartial: boolean;
  /** If several fields could hold the text: their names. */
  textFields?: string[];
}
