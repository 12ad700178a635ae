import { CrestlineError } from "@crestline/foundation";
import { dot, normalize } from "./arithmetic.ts";

/** A module that exports one JSON value, so that a bundler can import it and we can parse it. */
export const TABLE_FILE = "table.mjs";
const MODULE_START = "export default ";
const QUOTE = 0x22;

/** Rises when the layout, or the stemming that made the keys, changes. */
const TABLE_FORMAT = 1;

// A number is one character from "#" to "[". None needs an escape, and loading decodes nothing.
const ZERO = 63;
const MAX_LEVEL = 28;
/** Weights are kept as logarithms, with this many levels for each doubling. */
const LEVELS_PER_OCTAVE = 6;

export interface Table<Rows = Uint8Array> {
  readonly format: number;
  /** An ISO 639-1 code. */
  readonly language: string;
  readonly dimensions: number;
  /** Each term's `keyOf`, sorted, with spaces between. */
  readonly keys: string;
  /** For each key: its weight, then its direction. */
  readonly rows: Rows;
}

export interface TermVector {
  /** Of length 1. */
  readonly vector: Float32Array;
  /** How much the term counts in a sentence: about 1 for a rare word, and near 0 for "the". */
  readonly weight: number;
}

/** The mark keeps the stop word "us" apart from the stem of "use". */
export function keyOf(stem: string, isStopWord: boolean): string {
  return isStopWord ? `-${stem}` : stem;
}

function characterOf(level: number): string {
  return String.fromCharCode(ZERO + Math.max(-MAX_LEVEL, Math.min(MAX_LEVEL, Math.round(level))));
}

function encodeRow(vector: Float32Array): string {
  const weight = Math.sqrt(dot(vector, vector));
  const largest = Math.max(...vector.map(Math.abs)) || 1;
  const levels = Array.from(vector, (value) => (MAX_LEVEL * value) / largest);
  return [LEVELS_PER_OCTAVE * Math.log2(weight), ...levels].map(characterOf).join("");
}

export function decodeRow({ rows, dimensions }: Table, row: number): TermVector {
  const start = row * (dimensions + 1);
  const vector = new Float32Array(dimensions);
  for (let i = 0; i < dimensions; i++) vector[i] = rows[start + 1 + i] - ZERO;
  const weight = Math.fround(2 ** ((rows[start] - ZERO) / LEVELS_PER_OCTAVE));
  return { vector: normalize(vector), weight };
}

/** The text of `TABLE_FILE`. A vector's length becomes its term's weight. */
export function serializeTable(language: string, vectors: Map<string, Float32Array>): string {
  const entries = [...vectors].sort(([a], [b]) => (a < b ? -1 : 1));
  const table: Table<string> = {
    format: TABLE_FORMAT,
    language,
    dimensions: entries[0][1].length,
    keys: entries.map(([key]) => key).join(" "),
    rows: entries.map(([, vector]) => encodeRow(vector)).join(""),
  };
  // An engine reads a file of pure ASCII faster.
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${MODULE_START}${JSON.stringify(table).replace(/[^ -~]/g, escaped)}\n`;
}

/** Reads `TABLE_FILE` as data, without running it. */
export function parseTable(file: Uint8Array): Table {
  // The rows come last and have no escapes, so their megabytes are used where they lie.
  const end = file.lastIndexOf(QUOTE);
  const start = file.lastIndexOf(QUOTE, end - 1) + 1;
  const head = new TextDecoder().decode(file.subarray(MODULE_START.length, start));
  const table: Table = { ...JSON.parse(`${head}"}`), rows: file.subarray(start, end) };
  if (table.format <= TABLE_FORMAT) return table;
  throw new CrestlineError(
    "invalid-model",
    `The table of vectors has format ${table.format}, and this Crestline reads up to ${TABLE_FORMAT}.`,
    "Upgrade Crestline, or train the vectors again with this version.",
  );
}
