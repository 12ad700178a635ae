import { plainName } from "./field-names.ts";

/** A column of a table or a field of JSON records. */
export interface Field<Item> {
  name: string;
  valueIn(item: Item): unknown;
}

/** The fields that have one of `names`, which are plain, in the order of those names. */
export function fieldsNamed<Item>(fields: readonly Field<Item>[], names: string[]): Field<Item>[] {
  const plain = fields.map(({ name }) => plainName(name));
  return names.flatMap((name) => fields.filter((_, i) => plain[i] === name));
}

/** The field that a user means: by its name, in any spelling, or by the end of its path. */
export function fieldNamed<Item>(
  fields: readonly Field<Item>[],
  name: string,
): Field<Item> | undefined {
  const nested = fields.filter((field) => field.name.endsWith(`.${name}`));
  return (
    fields.find((field) => field.name === name) ??
    fieldsNamed(fields, [plainName(name)])[0] ??
    (nested.length === 1 ? nested[0] : undefined)
  );
}

export function listOfNames(named: readonly { name: string }[]): string {
  const names = named.slice(0, 20).map(({ name }) => JSON.stringify(name.slice(0, 80)));
  return names.join(", ") + (named.length > names.length ? ", …" : "");
}

export function labelIn(cell: unknown): string {
  if (typeof cell === "number" || typeof cell === "bigint") return String(cell);
  return typeof cell === "string" ? cell.trim() : "";
}

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof Date || value instanceof Uint8Array)
  );
}
