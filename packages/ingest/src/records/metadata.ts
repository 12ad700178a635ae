import { isoDate } from "./dates.ts";
import type { Field } from "./fields.ts";
import { numberReader } from "./numbers.ts";

/** Digits that a number would lose: a postcode's zero, a phone's plus, or the end of a long id. */
const CODE = /^\s*(0\d|\+\d{7}|\d{16})/;
const NO_NUMBER = /^(#?n\/?a|#\S+[!?]|nan|-?inf|null|none|[-–—?])$/i;

/** A cell as a label, a flag, a number or a list of labels. An empty one, or an object, gives none. */
function asValue(cell: unknown): unknown {
  if (typeof cell === "string") return cell.trim() || undefined;
  if (typeof cell === "bigint")
    return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (typeof cell === "number") return Number.isFinite(cell) ? cell : undefined;
  if (typeof cell !== "object") return cell;
  if (cell instanceof Date) return isoDate(cell);
  const isLabels = Array.isArray(cell) && cell.every((label) => typeof label === "string");
  return isLabels && cell.length > 0 ? cell : undefined;
}

/** How to read a column with these `cells`. */
function converterFor(cells: unknown[]): (cell: unknown) => unknown {
  const numberIn = numberReader(cells);
  const asNumber = (cell: unknown): unknown =>
    typeof cell !== "string"
      ? asValue(cell)
      : (numberIn(cell) ?? (NO_NUMBER.test(cell.trim()) ? undefined : asValue(cell)));
  const texts = cells.filter((cell) => typeof cell === "string");
  const values = texts.map(asNumber).filter((value) => value !== undefined);
  const numbers = values.filter((value) => typeof value === "number").length;
  return 2 * numbers >= values.length && !texts.some((text) => CODE.test(text))
    ? asNumber
    : asValue;
}

/** Gives a record's values for `fields`. Figures become numbers in a column that is mostly such. */
export function metadataReader<Item>(
  fields: readonly Field<Item>[],
  sample: readonly Item[],
): (item: Item) => Record<string, unknown> | undefined {
  const columns = fields
    .filter(({ name }) => name !== "__proto__")
    .map((field) => ({ field, convert: converterFor(sample.map((item) => field.valueIn(item))) }));
  return (item) => {
    let metadata: Record<string, unknown> | undefined;
    for (const { field, convert } of columns) {
      const value = convert(field.valueIn(item));
      if (value === undefined) continue;
      metadata ??= {};
      metadata[field.name] = value;
    }
    return metadata;
  };
}
