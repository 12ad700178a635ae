import { type Document, dayOf } from "@crestline/foundation";

const MAX_PERIODS = 36;
const DAY_MS = 86_400_000;
/** 1 January 1970 was three days after a Monday. */
const DAYS_AFTER_MONDAY = 3;

/** A span of time. Its instances are numbered in order. */
interface Unit {
  numberOf(day: Date): number;
  nameOf(number: number): string;
}

const dayName = (days: number): string => new Date(days * DAY_MS).toISOString().slice(0, 10);

function months(length: number, nameOf: (year: number, month: number) => string): Unit {
  return {
    numberOf: (day) => Math.floor((12 * day.getUTCFullYear() + day.getUTCMonth()) / length),
    nameOf: (number) => nameOf(Math.floor((number * length) / 12), (number * length) % 12),
  };
}

/** The shortest first. */
const UNITS: readonly Unit[] = [
  { numberOf: (day) => day.getTime() / DAY_MS, nameOf: dayName },
  {
    numberOf: (day) => Math.floor((day.getTime() / DAY_MS + DAYS_AFTER_MONDAY) / 7),
    nameOf: (week) => `week of ${dayName(7 * week - DAYS_AFTER_MONDAY)}`,
  },
  months(1, (year, month) => `${year}-${String(month + 1).padStart(2, "0")}`),
  months(3, (year, month) => `${year} Q${month / 3 + 1}`),
  months(12, (year) => `${year}`),
  months(120, (year) => `${year}s`),
];

/** Equal spans of time that cover the documents, and the one that each document is in. */
export interface Periods {
  readonly names: string[];
  readonly ofDocument: readonly (number | undefined)[];
}

/** There are none unless most documents have a date, and not all the same. */
export function periodsOf(documents: readonly Document[]): Periods {
  const days = documents.map(dayOf);
  const dated = days.filter((day) => day !== undefined);
  const distinct = [...new Set(dated)].sort().map((day) => new Date(day));
  const [first, last] = [distinct[0], distinct[distinct.length - 1]];
  const spanIn = ({ numberOf }: Unit): number => numberOf(last) - numberOf(first) + 1;
  const isWorthShowing = distinct.length > 1 && 2 * dated.length >= days.length;
  const unit = isWorthShowing && UNITS.find((each) => spanIn(each) <= MAX_PERIODS);
  if (!unit) return { names: [], ofDocument: [] };
  const start = unit.numberOf(first);
  return {
    names: Array.from({ length: spanIn(unit) }, (_, period) => unit.nameOf(start + period)),
    ofDocument: days.map((day) => (day ? unit.numberOf(new Date(day)) - start : undefined)),
  };
}
