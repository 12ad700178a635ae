import type { Document } from "@crestline/foundation";

const MAX_VALUES = 5;
/** A longer value is a text or an address, and no label. */
const MAX_LABEL_LENGTH = 80;

/** A field of numbers, such as a rating. */
export interface NumberField {
  mean: number;
  /** How many of the documents have a value. */
  count: number;
}

/** A field of labels, such as a product's name. */
export interface LabelField {
  /** Up to five, the commonest first. */
  values: { value: string; count: number }[];
  /** How many of the documents have a value. */
  count: number;
}

export type Fields = Record<string, NumberField | LabelField>;

/** A table's cell is a string even if it holds a number. One with a leading zero is a code. */
function numberIn(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "string" && /^\s*-?(0|[1-9]\d*)(\.\d+)?\s*$/.test(value)
    ? Number(value)
    : Number.NaN;
}

/** The values of each field in these documents. A list, such as of tags, gives each of its items. */
function columnsOf(
  documents: readonly Document[],
): Map<string, { values: unknown[]; count: number }> {
  const columns = new Map<string, { values: unknown[]; count: number }>();
  const isValue = (value: unknown): boolean =>
    typeof value !== "object" && value !== undefined && value !== "";
  for (const { metadata } of documents) {
    for (const name in metadata) {
      const column = columns.get(name) ?? { values: [], count: 0 };
      const before = column.values.length;
      const value = metadata[name];
      for (const item of Array.isArray(value) ? value : [value])
        if (isValue(item)) column.values.push(item);
      if (column.values.length === before) continue;
      column.count++;
      columns.set(name, column);
    }
  }
  return columns;
}

function commonest(values: readonly unknown[]): LabelField["values"] {
  const counts = new Map<string, number>();
  for (const value of values) {
    const label = String(value).trim();
    if (label.length <= MAX_LABEL_LENGTH) counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  return Array.from(counts, ([value, count]) => ({ value, count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_VALUES);
}

/** Gives a function that describes some of the documents' metadata. The whole pile decides which fields are numbers. */
export function fieldDescriber(all: readonly Document[]): (some: readonly Document[]) => Fields {
  const numeric = new Set<string>();
  for (const [name, { values }] of columnsOf(all)) {
    // A few cells such as "n/a" do not make a rating a label.
    const numbers = values.filter((value) => Number.isFinite(numberIn(value)));
    if (numbers.length > 0.8 * values.length) numeric.add(name);
  }
  return (some) =>
    Object.fromEntries(
      Array.from(columnsOf(some)).flatMap(
        ([name, { values, count }]): [string, Fields[string]][] => {
          if (!numeric.has(name)) return [[name, { values: commonest(values), count }]];
          const numbers = values.map(numberIn).filter(Number.isFinite);
          const mean = numbers.reduce((sum, value) => sum + value, 0) / numbers.length;
          return numbers.length > 0 ? [[name, { mean, count: numbers.length }]] : [];
        },
      ),
    );
}
