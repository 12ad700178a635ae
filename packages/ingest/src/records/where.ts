import { CrestlineError, describeValue } from "@crestline/foundation";
import type { Condition } from "../reading.ts";
import type { SourceDocument } from "../source.ts";
import { dayOrderOf, isAmbiguousDate, isoDate } from "./dates.ts";
import { type Field, fieldNamed, listOfNames } from "./fields.ts";
import { numberIn, numberReader } from "./numbers.ts";

/** Each tests the sign of a cell's difference from the wanted value. NaN passes `!=` alone. */
const COMPARISONS = {
  "=": (difference: number) => difference === 0,
  "!=": (difference: number) => difference !== 0,
  "<": (difference: number) => difference < 0,
  "<=": (difference: number) => difference <= 0,
  ">": (difference: number) => difference > 0,
  ">=": (difference: number) => difference >= 0,
};

const CONDITION = /^\s*("[^"]+"|[^<>=!~]*[^<>=!~\s])\s*(<=|>=|!=|==?|<|>|~)(?![<>=])(.*)$/s;
const ISO_DATE = /^\d{4}-\d\d(-\d\d(T.+)?)?$/;

const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/s, "$2");
const folded = (value: unknown): string =>
  String(value ?? "")
    .trim()
    .normalize()
    .toLowerCase();

function parseCondition(written: string): Condition {
  const refuse = (remedy: string): never => {
    const problem = `The condition ${describeValue(written)} cannot be understood.`;
    throw new CrestlineError("invalid-option", problem, remedy);
  };
  const [, field, sign, rest] =
    CONDITION.exec(written) ??
    refuse("Give a field, one of = != < <= > >= ~, and a value, in quotes: --where 'rating<=2'.");
  const value = unquoted(rest);
  if (
    /[<>]/.test(sign) &&
    numberIn(value) === undefined &&
    !(ISO_DATE.test(value) && isoDate(value))
  ) {
    refuse(`After ${sign}, give one number, or a date such as 2024-03-31.`);
  }
  return { field: unquoted(field), operator: sign === "==" ? "=" : sign, value } as Condition;
}

export function parseConditions(where: string | readonly string[] = []): Condition[] {
  return [where].flat().map(parseCondition);
}

/**
 * Compares the cells of a column with `value`. A date is compared as exactly as the wanted one is
 * given: `2024-03` is all of that March.
 */
function differenceFrom(
  value: string,
  cells: unknown[],
  isDate: boolean,
): (cell: unknown) => number {
  const [number, text] = [numberIn(value), folded(value)];
  if (ISO_DATE.test(value) || (isDate && /^\d{4}$/.test(value))) {
    const wanted = isoDate(value) ?? value;
    const order = cells.map(dayOrderOf).find(Boolean);
    const ambiguous = !order && cells.find(isAmbiguousDate);
    if (ambiguous) {
      const problem = `Its dates cannot be compared: ${describeValue(ambiguous)} may put the day or the month first.`;
      throw new CrestlineError("invalid-data", problem, "Write them as YYYY-MM-DD.");
    }
    return (cell) => {
      const date = isoDate(cell, order)?.slice(0, wanted.length);
      if (date === undefined) return folded(cell) === text ? 0 : Number.NaN;
      return Number(date > wanted) - Number(date < wanted);
    };
  }
  // Long ids differ in digits that a number does not hold.
  if (number === undefined || /^\d{16,}$/.test(value))
    return (cell) => (folded(cell) === text ? 0 : Number.NaN);
  const numberOf = numberReader(cells);
  return (cell) => (numberOf(cell) ?? Number.NaN) - number;
}

/** Whether a record meets every condition. Throws if one names none of `fields`. */
export function matcher<Item>(
  conditions: readonly Condition[],
  fields: readonly Field<Item>[],
  sample: readonly Item[],
  dateField?: Field<Item>,
): (item: Item) => boolean {
  const tests = conditions.map(({ field: name, operator, value }) => {
    const field = fieldNamed(fields, name);
    if (!field) {
      const remedy = `Give --where one of ${listOfNames(fields)}.`;
      throw new CrestlineError("invalid-data", `It has no field ${JSON.stringify(name)}.`, remedy);
    }
    const cells = sample.map((item) => field.valueIn(item));
    const difference = differenceFrom(value, cells, field === dateField);
    const part = folded(value);
    const test = (cell: unknown): boolean =>
      operator === "~" ? folded(cell).includes(part) : COMPARISONS[operator](difference(cell));
    return (item: Item): boolean => {
      const cell = field.valueIn(item);
      if (!Array.isArray(cell)) return test(cell);
      return operator === "!=" ? cell.every(test) : cell.some(test);
    };
  });
  return (item) => tests.every((test) => test(item));
}

type Described = Partial<Pick<SourceDocument, "id" | "text" | "title" | "date" | "metadata">>;

/** The same for documents. Their fields are their own, and those of the `metadata` in `sample`. */
export function documentMatcher(
  conditions: readonly Condition[],
  sample: readonly Described[],
): (document: Described) => boolean {
  const keys = new Set(sample.flatMap(({ metadata }) => Object.keys(metadata ?? {})));
  const fields: Field<Described>[] = [
    ...[...keys].map((name) => ({ name, valueIn: (item: Described) => item.metadata?.[name] })),
    ...(["id", "title", "text", "date"] as const).map((name) => ({
      name,
      valueIn: (item: Described) => item[name],
    })),
  ];
  return matcher(conditions, fields, sample, fields.at(-1));
}
