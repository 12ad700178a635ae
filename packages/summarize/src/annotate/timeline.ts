import { type Document, dayOf, parseDate, timeOf } from "@crestline/foundation";
import { type Corpus, sentenceText } from "@crestline/text";
import { derived } from "../derived.ts";

export const DAY = 86_400_000;
/** A line that is only a date stands among so many first ones, and has at most so many words. */
const DATE_LINE = { reach: 3, words: 7 };
/** A word this short joins the parts of a date: "5 de mayo de 2024". */
const MAX_JOINER = 2;

/** When the documents were written. */
export interface Timeline {
  /** For each document, in milliseconds since 1970, or NaN. */
  readonly times: Float64Array;
  /** The latest of them, or −Infinity. */
  readonly latest: number;
  /** From the earliest to the latest, in milliseconds. */
  readonly span: number;
  /** On how many days. */
  readonly days: number;
  /** As YYYY-MM-DD. */
  dayOf(document: number): string | undefined;
}

const calendars = new Map<string, ReadonlyMap<string, number>>();

/** A language's months by their names in a date, from 1, and its weekdays as 0. */
function calendarOf(language: string): ReadonlyMap<string, number> {
  const known = calendars.get(language);
  if (known) return known;
  const format = new Intl.DateTimeFormat(language, { dateStyle: "full", timeZone: "UTC" });
  const names = new Map<string, number>();
  // The first days of a year's months fall on every weekday.
  for (let month = 0; month < 12; month++) {
    for (const { type, value } of format.formatToParts(Date.UTC(2001, month))) {
      if (type === "month") names.set(value.toLowerCase(), month + 1);
      if (type === "weekday") names.set(value.toLowerCase(), 0);
    }
  }
  calendars.set(language, names);
  return names;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}[\p{L}\p{M}-]*/gu) ?? [];

export const namesWeekday = (text: string, language: string): boolean =>
  wordsOf(text).some((word) => calendarOf(language).get(word) === 0);

/** The date that is all of a line, in a form that `parseDate` reads: "mardi 10 juillet 2007". */
function dateIn(line: string, language: string): string | undefined {
  const numbers = line.match(/\d+/g) ?? [];
  if (numbers.length < 2) return undefined;
  if (!Number.isNaN(parseDate(line))) return line;
  if (language === "en" || numbers.length > 2) return undefined;
  const calendar = calendarOf(language);
  const [month, other] = wordsOf(line)
    .filter((word) => word.length > MAX_JOINER && calendar.get(word) !== 0)
    .map((word) => calendar.get(word) ?? Number.NaN);
  const [day, year] = numbers.toSorted((a, b) => a.length - b.length);
  const date = `${year}-${month}-${day}`;
  return other === undefined && !Number.isNaN(parseDate(date)) ? date : undefined;
}

/** The date that is all of a sentence, if it is one. */
export function dateLineAt(corpus: Corpus, sentence: number): string | undefined {
  if (corpus.words[sentence] > DATE_LINE.words) return undefined;
  return dateIn(sentenceText(corpus, sentence), corpus.languages[corpus.documentOf[sentence]]);
}

/** The date that a document prints above its text. */
function printedDate(corpus: Corpus, document: number): string | undefined {
  const { documentStarts } = corpus;
  const end = Math.min(documentStarts[document + 1], documentStarts[document] + DATE_LINE.reach);
  for (let i = documentStarts[document]; i < end; i++) {
    const date = dateLineAt(corpus, i);
    if (date) return date;
  }
  return undefined;
}

/** Documents that were given no dates go by those that they print, if most of them print one. */
export const timelineOf = derived(async ({ corpus, pace }): Promise<Timeline> => {
  const { documents } = corpus;
  const isGiven = documents.some(({ date }) => date !== undefined);
  const dated: Pick<Document, "date">[] = [];
  const times = new Float64Array(documents.length).fill(Number.NaN);
  const days = new Set<number>();
  let [count, earliest, latest] = [0, Infinity, -Infinity];
  await pace.over(documents.length, 1024, (from, to) => {
    for (let i = from; i < to && (isGiven || 2 * (i - count) < documents.length); i++) {
      dated[i] = isGiven ? documents[i] : { date: printedDate(corpus, i) };
      const time = timeOf(dated[i]);
      if (time === undefined) continue;
      times[i] = time;
      days.add(Math.floor(time / DAY));
      [count, earliest, latest] = [count + 1, Math.min(earliest, time), Math.max(latest, time)];
    }
  });
  if (!isGiven && 2 * count <= documents.length)
    return {
      times: times.fill(Number.NaN),
      latest: -Infinity,
      span: 0,
      days: 0,
      dayOf: () => undefined,
    };
  return {
    times,
    latest,
    days: days.size,
    span: Math.max(0, latest - earliest),
    dayOf: (document) => dayOf(dated[document]),
  };
});

/** When a sentence was written, for sorting: one with no date comes last. */
export function timeOfSentence(
  { documentOf }: Corpus,
  { times }: Timeline,
  sentence: number,
): number {
  const time = times[documentOf[sentence]];
  return Number.isNaN(time) ? Number.MAX_VALUE : time;
}
