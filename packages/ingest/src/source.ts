import type { Document } from "@crestline/foundation";

/** A place that a person can open. All numbers count from 1. */
export interface Location {
  path: string;
  line?: number;
  page?: number;
  sheet?: string;
  /** As a spreadsheet numbers it: the header counts. */
  row?: number;
  /** The place in a JSON list or a feed. */
  item?: number;
  paragraph?: number;
  slide?: number;
  /** The nearest heading above. */
  section?: string;
  /** In a conversation: who speaks, and when. */
  speaker?: string;
  time?: string;
  /** Of a record that has them. */
  title?: string;
  url?: string;
}

/** From `offsets[i]` of the extracted text onward, the `unit` is number `numbers[i]`. */
export interface Landmarks {
  unit: "line" | "page" | "slide" | "paragraph";
  offsets: number[];
  numbers: number[];
}

/** Where a document came from. Plain data: it survives JSON and `postMessage`. */
export interface Source extends Location {
  format: string;
  /** The text is the file's own, so lines are found by counting from `line`, or from 1. */
  verbatim?: true;
  landmarks?: Landmarks;
}

export interface SourceDocument extends Document {
  source: Source;
}
