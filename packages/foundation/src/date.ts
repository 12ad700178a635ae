// `Date.parse` differs between engines, reads a time without a zone in the machine's own, and
// finds a date in "chapter 1". So the forms that are accepted are spelled out here.

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/** Hours ahead of UTC, of the zones that mail may name (RFC 5322). */
const ZONES = new Map(
  Object.entries({ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 }),
);

const MONTH = `(?<month>${MONTHS.join("|")})[a-z]{0,6}\\.?`;
const DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th|\\.)?";
const YEAR = "(?<year>\\d{4})";
const DAYS = [
  `${YEAR}[-/.](?<month>\\d\\d?)(?:[-/.]${DAY})?`,
  `${YEAR}(?:(?<month>\\d\\d)(?<day>\\d\\d))?`,
  `(?:${DAY}[ -])?${MONTH},?[ -]${YEAR}`,
  `${MONTH} ${DAY},? ${YEAR}`,
  // Figures alone tell the day from the month only if it is past the 12th, or the same.
  `(?<day>1[3-9]|[23]\\d)[-/.](?<month>\\d\\d?)[-/.]${YEAR}`,
  `(?<month>\\d\\d?)[-/.](?<day>1[3-9]|[23]\\d|\\k<month>)[-/.]${YEAR}`,
];
const WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?";
const TIME =
  "(?:(?:t|,? (?:at )?)(?<hour>\\d\\d?):?(?<minute>\\d\\d)(?::?(?<second>\\d\\d(?:\\.\\d+)?))?(?: ?(?<half>[ap])\\.?m\\.?)?)?";
const ZONE =
  " ?(?<zone>z|utc?|gmt|[ecmp][sd]t)?(?: ?(?<sign>[+-])(?<hours>\\d\\d?):?(?<minutes>\\d\\d)?)?(?: \\(.*\\))?";

let patterns: RegExp[] | undefined;

function timeOfParts(parts: Record<string, string | undefined>): number {
  const { year, month = "1", day = "1", hour = "0", minute = "0", second = "0", half } = parts;
  const { zone = "", sign = "+", hours = "0", minutes = "0" } = parts;
  const monthIndex = MONTHS.includes(month) ? MONTHS.indexOf(month) : Number(month) - 1;
  const date = new Date(0);
  date.setUTCFullYear(Number(year), monthIndex, Number(day));
  const exists = date.getUTCMonth() === monthIndex && +hour <= 24 && +minute < 60 && +second < 61;
  if (!exists) return Number.NaN;
  const clockHour = half ? (+hour % 12) + (half === "p" ? 12 : 0) : +hour;
  const ahead = 60 * (ZONES.get(zone) ?? 0) + Number(`${sign}1`) * (60 * +hours + +minutes);
  return date.getTime() + 60_000 * (60 * clockHour + +minute - ahead) + Math.round(1000 * +second);
}

/**
 * Milliseconds since 1970, or NaN for what is no date or could be either of two. Reads ISO 8601,
 * the dates of mail and HTTP, and English month names. Without a zone, a date is in UTC.
 */
export function parseDate(date: string | Date): number {
  if (date instanceof Date) return date.getTime();
  patterns ??= DAYS.map((day) => new RegExp(`^${WEEKDAY}${day}(?![\\d/-])${TIME}${ZONE}$`));
  const text = date.trim().toLowerCase().replace(/\s+/g, " ");
  for (const pattern of patterns) {
    const parts = pattern.exec(text)?.groups;
    if (parts) return timeOfParts(parts);
  }
  return Number.NaN;
}
