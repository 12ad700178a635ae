import { ENDS_IN_STOP } from "../characters.ts";
import type { Line, Page } from "./page.ts";

const TIME = "[[(]?(\\d{1,2}:\\d\\d(?::\\d\\d)?(?: ?[AaPp][Mm])?)(?:\\.\\d{1,3})?[\\])]?";
const NAME =
  "([\\p{L}@][\\p{L}\\p{M}\\p{N}.'’_@#&/-]{0,29}(?: [\\p{L}\\p{M}\\p{N}.'’_#&/()-]{1,30}){0,4}?)";
/** "Chair: ", "[00:01] Ann Lee: ", "**Ann** (9:30): ", or the line "Ann Lee  0:03". */
const LABEL = new RegExp(
  `^(?:${TIME} +(?:- )?)?(?:\\*\\*)?${NAME}(?:\\*\\*)?(?: +${TIME}$|(?: +${TIME})? ?(?::(?:\\*\\*)?(?:[ \\t]+|$)|：))`,
  "u",
);
/** "[12:30] <ann> " */
const NICKNAME = new RegExp(`^${TIME} +<[@+ ]?${NAME}> +`, "u");
/** The line that times a cue of subtitles. */
const TIMING = /^((?:\d+:)?\d\d?:\d\d?)[.,]\d+ --> \d/;
const BARE_NAME = /^\p{Lu}[\p{L}'’.-]*(?:,? [\p{Lu}\d(][\p{L}\d'’)-]*){1,3}$/u;
const MAX_LABEL_LENGTH = 80;
/** In a transcript at least this share of the lines name their speaker. */
const MIN_LABELLED_SHARE = 0.25;
/** An article that quotes an exchange has at least so many turns. */
const MIN_QUOTED_TURNS = 6;
/** A longer value is speech even if it has no stop. */
const MAX_VALUE_WORDS = 3;
const MAX_FIELD_LENGTH = 120;

interface Labelled {
  readonly line: Line;
  readonly markup: number;
  readonly name: string;
  readonly time?: string;
}

function labelOf(line: Line): Labelled | undefined {
  const opening = line.text.slice(0, MAX_LABEL_LENGTH);
  const match =
    (opening.includes(":") || opening.includes("：")) &&
    (LABEL.exec(line.text) ?? (line.text.includes("<") && NICKNAME.exec(line.text)));
  if (!match) return undefined;
  return { line, markup: match[0].length, name: match[2], time: match[1] ?? match[3] ?? match[4] };
}

const isStopped = ({ text }: Line): boolean => ENDS_IN_STOP.test(text.slice(-12));

function isSpeech({ line, markup, time }: Labelled): boolean {
  const words = line.text.slice(markup).split(" ", MAX_VALUE_WORDS + 1).length;
  return time !== undefined || isStopped(line) || words > MAX_VALUE_WORDS;
}

/** The labels that name speakers, if people take turns here. */
function speakersAmong(labels: readonly Labelled[], lines: number): readonly Labelled[] {
  const turns = new Map<string, number>();
  for (const { name } of labels) turns.set(name, (turns.get(name) ?? 0) + 1);
  // "Here is the plan:" is no name, however often it is said.
  const isName = (name: string): boolean =>
    !/ \p{Ll}{4}/u.test(name) || (turns.get(name) as number) > 2;
  const named = labels.filter(({ name }) => isName(name));
  const recurring = named.filter(({ name }) => (turns.get(name) as number) > 1);
  // An article's teasers, such as "Analysis:", seldom come twice and fill few of its lines.
  const alternate =
    (turns.size > 1 && named.every(({ time }) => time !== undefined)) ||
    (new Set(recurring.map(({ name }) => name)).size > 1 &&
      3 * recurring.length >= 2 * named.length) ||
    (recurring.length > 0 && turns.size > 1 && 3 * named.length >= 2 * lines);
  return alternate && 2 * named.filter(isSpeech).length > named.length ? named : [];
}

function takeTurns(page: Page, labels: readonly Labelled[]): void {
  const spoken = speakersAmong(labels, page.lines.length);
  if (spoken.length === 0) return;
  const span = spoken[spoken.length - 1].line.index - spoken[0].line.index + 1;
  const isTranscript = spoken.length >= MIN_LABELLED_SHARE * page.lines.length;
  if (!isTranscript && spoken.length < Math.max(MIN_QUOTED_TURNS, MIN_LABELLED_SHARE * span))
    return;
  for (const { line } of spoken) line.isTaken = true;
  for (const { line, markup, name, time } of spoken) {
    // Only in a transcript is a paragraph without a label still the last speaker's.
    const last = page.lastOfRun(line, (at) => (isTranscript ? page.after(at) : page.below(at)));
    page.take("turn", line, last, markup, { speaker: name, ...(time && { time }) });
  }
}

/** The times of cues, and the turns of those that name their speaker. Teams puts the name on a line of its own. */
export function findCues(page: Page): void {
  const timings = page.linesWith(">").filter(({ text }) => TIMING.test(text));
  for (const timing of timings) {
    const number = page.lines[timing.index - 1];
    const isNumbered = number && !number.isTaken && /^\d+$/.test(number.text);
    page.take("label", isNumbered ? number : timing, timing);
  }
  for (const timing of timings) {
    const first = page.after(timing);
    if (first === undefined) continue;
    const below = BARE_NAME.test(first.text) && page.after(first);
    const label = below ? { name: first.text, markup: below.start - first.start } : labelOf(first);
    if (label === undefined) continue;
    const time = TIMING.exec(timing.text)?.[1].replace(/\b\d\b/g, "0$&");
    const last = page.lastOfRun(first, (at) => page.after(at));
    page.take("turn", first, last, label.markup, { speaker: label.name, time });
  }
}

/** Lines that open on a name and a colon: the turns of speakers, or keys with their values. */
export function findLabels(page: Page): void {
  const labels: Labelled[] = [];
  for (const line of page.linesWith(":：")) {
    const label = labelOf(line);
    if (label) labels.push(label);
  }
  if (labels.length < 2) return;
  if (!page.has("turn")) takeTurns(page, labels);
  const fields = labels.filter(
    ({ line, markup }) =>
      !line.isTaken &&
      markup < line.text.length &&
      line.text.length <= MAX_FIELD_LENGTH &&
      !isStopped(line),
  );
  const indices = new Set(labels.map(({ line }) => line.index));
  for (const { line } of fields) {
    const isWhole = !page.below(line) || indices.has(line.index + 1);
    if (isWhole && (indices.has(line.index - 1) || indices.has(line.index + 1)))
      page.take("field", line, line);
  }
}
