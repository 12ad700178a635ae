import { type Corpus, languageOf, sentenceText } from "@crestline/text";
import type { Run } from "../run.ts";
import { type ContextOf, NO_CONTEXT } from "./context.ts";
import { figureReportsOf } from "./figures.ts";
import { DAY, namesWeekday, type Timeline, timelineOf } from "./timeline.ts";

/** In a longer story, "on Monday" could be any of several. */
const WEEK = 7 * DAY;
/** A number in the hundreds or more that is no year. */
const LARGE_FIGURE = /(?<!\d)(?!(?:19|20)\d\d(?!\d))\d{3}/;

const relativeTimes = new Map<string, RegExp>();

/** Matches a language's "yesterday", "today", "next week" and so on. */
function relativeTimeIn(language: string): RegExp {
  const known = relativeTimes.get(language);
  if (known) return known;
  const format = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const phrases = (["day", "week", "month", "year"] as const).flatMap((unit) =>
    [-1, 0, 1].map((step) => format.format(step, unit).replace(/[^\p{L}\p{M}]/gu, ".")),
  );
  const pattern = new RegExp(`(?<![A-Za-z])(?:${phrases.join("|")})(?![A-Za-z])`, "i");
  relativeTimes.set(language, pattern);
  return pattern;
}

const hasLaterDay = (
  { documentOf }: Corpus,
  { times, latest }: Timeline,
  sentence: number,
): boolean => latest - times[documentOf[sentence]] >= DAY;

/** Whether a sentence looks ahead to a day that later documents may have seen. */
export function isStaleForecast(corpus: Corpus, timeline: Timeline, sentence: number): boolean {
  const { referring } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  return (
    hasLaterDay(corpus, timeline, sentence) &&
    referring?.forecast.test(sentenceText(corpus, sentence)) === true
  );
}

/** A sentence's date, if it counts days from there, or a later document may have overtaken it. */
export async function dateContext(run: Run): Promise<ContextOf | undefined> {
  const { corpus } = run;
  const timeline = await timelineOf(run);
  if (timeline.span === 0) return undefined;
  const reports = await figureReportsOf(run);

  function needsDate(sentence: number): boolean {
    const language = corpus.languages[corpus.documentOf[sentence]];
    const text = sentenceText(corpus, sentence);
    // Where the words for a running count are not listed, any large figure may be one.
    const mayBeToll = !languageOf(language).claims?.toll && LARGE_FIGURE.test(text);
    return (
      (mayBeToll && hasLaterDay(corpus, timeline, sentence)) ||
      relativeTimeIn(language).test(text) ||
      (timeline.span >= WEEK && namesWeekday(text, language)) ||
      isStaleForecast(corpus, timeline, sentence) ||
      reports.isOvertaken(sentence)
    );
  }

  const known = new Map<number, readonly string[]>();
  return (sentence) => {
    let context = known.get(sentence);
    if (context === undefined) {
      const day = needsDate(sentence) && timeline.dayOf(corpus.documentOf[sentence]);
      context = day ? [day] : NO_CONTEXT;
      known.set(sentence, context);
    }
    return context;
  };
}
