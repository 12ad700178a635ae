import { isLower, matchesAt } from "../characters.ts";
import { ANSWER_LABEL, QUESTION_LABEL, YES_OR_NO } from "../languages/en/headings.ts";
import type { Line, Page } from "./page.ts";

/** A question that opens its line, or follows a stop. One in quotation marks is somebody's speech. */
const QUESTION =
  /(?<=^|[^A-Z][a-z\d][.!] |\bNo[.!] )(\*\*?|__?)?[\p{L}¿](?:[^.!?？"“”]|\.(?! [A-Z][a-z])){6,200}[?？]\1(?= |$)/gu;
/** A quick test for a line that holds a question which may count outside an FAQ. */
const MAY_BE_ANSWERED = new RegExp(`[?？][*_]*(?:$| ${YES_OR_NO.source})`);
/** The number or bullet of a question that fills its line. */
const LISTED_QUESTION = /^(?:\d{1,3}[.)]|[-*•]) +(?=\S.{6,200}[?？][*_]*$)/;
const LIST_MARKER = /^(?:\d{1,3}[.)]|[-*•]) /;
/** In an FAQ a question comes at least this often, in characters; less so if it has its own line. */
const MAX_SPACING = 300;
const MAX_LINE_SPACING = 1200;

interface Question {
  readonly line: Line;
  readonly start: number;
  readonly end: number;
  /** Where the text after it starts. */
  readonly answer: number;
}

function questionsIn(page: Page, line: Line): Question[] {
  return [...line.text.matchAll(QUESTION)].flatMap(({ 0: { length }, index }) => {
    const start = line.start + index;
    const end = start + length;
    const answer = end < line.end ? end + 1 : page.lines[line.index + 1]?.start;
    const endsWrappedLine = index === 0 && !line.opensParagraph && isLower(line.text.charCodeAt(0));
    // A title may end in a question mark, and its sentence go on.
    const goesOn =
      end < line.end &&
      isLower(page.text.charCodeAt(end + 1)) &&
      !isLower(page.text.charCodeAt(start));
    return answer === undefined || endsWrappedLine || goesOn ? [] : [{ line, start, end, answer }];
  });
}

/** Questions and answers that are labelled as such. */
export function findLabelledQuestions(page: Page): void {
  let isAsked = false;
  for (const line of page.lines) {
    if (
      line.isTaken ||
      !(line.first === 0x51 || line.first === 0x2a || (isAsked && line.first === 0x41))
    )
      continue;
    const question = QUESTION_LABEL.exec(line.text);
    const answer = isAsked && ANSWER_LABEL.exec(line.text);
    if (question) {
      const last = page.lastOfRun(line, (at) => {
        const below = page.below(at);
        return !at.text.includes("?") && below && !ANSWER_LABEL.test(below.text) && below;
      });
      // The answer may follow on the same line.
      const end = last.text.includes("?") ? last.start + last.text.lastIndexOf("?") + 1 : last.end;
      page.take("question", line, { ...last, end }, question[0].length);
      isAsked = true;
    } else if (answer) {
      line.isTaken = true;
      page.add("label", line.start, line.start + answer[0].length);
    }
  }
}

/** A list of questions with an answer under each. It is found before lists, which would join the two. */
export function findListedQuestions(page: Page): void {
  const lines = page.linesWith("?？").filter(({ text }) => LIST_MARKER.test(text));
  const listed = lines.flatMap((line) => {
    const [marker, answer] = [LISTED_QUESTION.exec(line.text), page.after(line)];
    return marker && answer && !LIST_MARKER.test(answer.text) ? [{ line, marker }] : [];
  });
  if (listed.length < 2) return;
  for (const { line, marker } of listed) page.take("question", line, line, marker[0].length);
}

/** Questions that the text after them answers. The odd rhetorical one in an article is left alone. */
export function findQuestions(page: Page): void {
  const lines = page.linesWith("?？");
  if (lines.length === 0) return;
  const marks = lines.reduce((sum, { text }) => sum + (text.match(/[?？]/g)?.length ?? 0), 0);
  const mayBeFaq = MAX_SPACING * marks >= page.end - page.start;
  const asked = lines
    .filter(({ text }) => mayBeFaq || MAY_BE_ANSWERED.test(text))
    .flatMap((line) => questionsIn(page, line));
  const answered = asked.filter(({ answer }, place) => asked[place + 1]?.start !== answer);
  const fillsLine = ({ line, start, end }: Question): boolean =>
    start === line.start && end === line.end;
  const isFrequent = (count: number, spacing: number): boolean =>
    count > 1 && count * spacing >= page.end - page.start;
  const isFaq = isFrequent(answered.length, MAX_SPACING);
  const hasQuestionLines = isFrequent(answered.filter(fillsLine).length, MAX_LINE_SPACING);
  for (const question of answered) {
    const isHeading =
      fillsLine(question) &&
      (hasQuestionLines || (question.start === page.lines[0].start && page.lines.length === 2));
    if (isFaq || isHeading || matchesAt(YES_OR_NO, page.text, question.answer)) {
      question.line.isTaken = true;
      page.add("question", question.start, question.end);
    }
  }
}
