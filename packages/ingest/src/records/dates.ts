import { parseDate } from "@crestline/foundation";

/** How to read 01/02/2024. */
export type DayOrder = "day-first" | "month-first";

const YEAR_FIRST = /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(.*)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b(.*)$/;
/** Days since 1900, from 1982 to 2064. */
const SPREADSHEET_SERIAL = /^[345]\d{4}(\.\d+)?$/;
const SERIAL_OF_1970 = 25_569;
const DAY_MS = 86_400_000;
const MAX_TIME = Date.UTC(3000, 0);
const ISO_DAY = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/;
/** As Excel shows a date: 31-Jul-18. */
const SHORT_YEAR = /^(\d\d?[- ][a-z]{3}[- ])(\d\d)\b/i;
/** As spreadsheets write a time in Finland, Indonesia and elsewhere: 9.52. */
const DOTTED_TIME = /(?<=\d[-/.]\d{2,4},? )(\d\d?)\.(\d\d)(?:\.\d\d)?$/;
/** Twitter and C's `asctime` put the year after the time. */
const YEAR_AFTER_TIME = /^(\w{3} \w{3} +\d\d?) (\d\d:\d\d.*) (\d{4})$/;

function toIso(time: number): string | undefined {
  if (!(Math.abs(time) < MAX_TIME)) return undefined;
  const iso = new Date(time).toISOString();
  return time % DAY_MS === 0 ? iso.slice(0, 10) : iso;
}

const fullYear = (year: string): string =>
  year.length > 2 ? year : `${year < "50" ? 20 : 19}${year}`;

/** The order that a date such as 25/12/2024 or 01.02.2024 gives away. */
export function dayOrderOf(value: unknown): DayOrder | undefined {
  const match = typeof value === "string" && YEAR_LAST.exec(value.trim());
  if (!match) return undefined;
  if (Number(match[3]) > 12) return "month-first";
  return Number(match[1]) > 12 || match[2] === "." ? "day-first" : undefined;
}

export function isAmbiguousDate(value: unknown): boolean {
  const match = typeof value === "string" && YEAR_LAST.exec(value.trim());
  return !!match && !dayOrderOf(value) && Number(match[1]) !== Number(match[3]);
}

/** A date as people and programs write it, in ISO 8601. Anything else, or in doubt: `undefined`. */
export function isoDate(value: unknown, order?: DayOrder): string | undefined {
  if (value instanceof Date) return toIso(value.getTime());
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  if (typeof value === "string" && ISO_DAY.test(value)) return value;
  const text = String(value).trim().replace(DOTTED_TIME, "$1:$2");
  if (/^(19|20)\d\d(-0[1-9]|-1[0-2])?$/.test(text)) return text;
  if (text.length > 60 || /^\d{1,4}$/.test(text)) return undefined;
  if (/^\d{9,10}(\.\d+)?$/.test(text)) return toIso(Number(text) * 1000);
  if (SPREADSHEET_SERIAL.test(text)) return toIso((Number(text) - SERIAL_OF_1970) * DAY_MS);
  if (/^\d{12,13}$/.test(text)) return toIso(Number(text));

  const [, year, month, day, time] = YEAR_FIRST.exec(text) ?? [];
  if (year) return toIso(parseDate(`${year}-${month}-${day}${time}`));
  const [, first, , second, lastYear, rest] = YEAR_LAST.exec(text) ?? [];
  if (first) {
    if (!order && isAmbiguousDate(text)) return undefined;
    const dayFirst = (dayOrderOf(text) ?? order) === "day-first";
    const monthAndDay = dayFirst ? `${second}-${first}` : `${first}-${second}`;
    return toIso(parseDate(`${fullYear(lastYear)}-${monthAndDay}${rest}`));
  }
  const spelled = text
    .replace(SHORT_YEAR, (_, start, short) => start + fullYear(short))
    .replace(YEAR_AFTER_TIME, "$1 $3 $2");
  return toIso(parseDate(spelled));
}
