import { isMessage } from "@crestline/foundation";
import {
  blockOf,
  type Corpus,
  Form,
  headingOf,
  kindOf,
  questionOf,
  rowSize,
  sentenceText,
} from "@crestline/text";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { isBarredByStructure, opensAnswer, retractionsOf } from "./prominence.ts";
import { rolesOf } from "./roles.ts";
import { hasSubstance } from "./speech.ts";
import { dateLineAt } from "./timeline.ts";

export const MIN_WORDS = 3;
/** English of this many tokens with no stop word among them is a row of data or a list of names. */
const LIST_LENGTH = 8;

const CELLS = /\||\t.*\t/;

/** The end of a sentence that a page or a list cut off from it. */
const PARENTHESIS = /^\([a-z][^()]*\)\.$/;

const MAX_MESSAGE = 300;
/** How text ends that was cut off in mid-sentence. */
const DANGLING = /(?:[,;-]|\b(?:the|an?|of|and|or|but|to|by|with|from|for|in|at|as|that|is|was))$/;

const LOWER_CASE = /[a-zß-ÿа-я]/;
const UPPER_CASE = /[A-ZА-Я]{3} [A-ZА-Я]{2}/;
/** A word in lower case, but not "iPhone"; or a mark that opens nothing. */
const BROKEN_START = /^(?:[a-z]+\b|[?!,;:)\]}=])/;
const INNER_CAPITAL = /[a-z,] [A-Z]/;
/** So many characters show how a document is cased. */
const OPENING = 400;
const COVER = 4000;

/** After any number, words with capitals, and between them only short ones: "6.4 Failure of the Tail". */
const TITLE_CASE = /^(?:\(\w{1,4}\))?[\d.\s*]*(?=\p{Lu})(?!.*(?:\s\p{Ll}{4}|\d))/u;
/** A statement of short words, such as "You own it", has one that no title leaves in lower case. */
const UNTITLED_WORD = /\s(?!(?:an?|the|and|or|of|to|for|in|on|by|at|vs)\b)\p{Ll}/u;
const MAX_HEADING_WORDS = 8;

/** A heading that runs into its paragraph, as "Late Refunds." does, or that is a bare line among marked ones. */
export function isUnmarkedHeading(corpus: Corpus, sentence: number): boolean {
  const { words, forms } = corpus;
  if (words[sentence] > MAX_HEADING_WORDS || !(forms[sentence] & Form.OpensParagraph)) return false;
  const kind = kindOf(corpus, sentence);
  const isAmidProse = (forms[sentence - 1] & forms[sentence + 1] & Form.Terminated) !== 0;
  const isBareLine =
    !(forms[sentence] & Form.Terminated) &&
    (kind === "item" ? isAmidProse : kind === "paragraph" && headingOf(corpus, sentence) >= 0);
  return (
    (isBareLine || !(forms[sentence + 1] & Form.OpensParagraph)) &&
    TITLE_CASE.test(sentenceText(corpus, sentence)) &&
    kind !== "turn" &&
    questionOf(corpus, sentence) < 0
  );
}

/** Whether most of the text is in sentences with stops, so that a line without one is not. */
function isPunctuated({ size, forms, words, totalWords }: Corpus): boolean {
  let stopped = 0;
  for (let i = 0; i < size; i++) if (forms[i] & Form.Terminated) stopped += words[i];
  return 2 * stopped > totalWords;
}

function standsAlone({ documentOf, documentStarts }: Corpus, sentence: number): boolean {
  return documentStarts[documentOf[sentence] + 1] - documentStarts[documentOf[sentence]] === 1;
}

/** People often end a short message without a stop. A longer text that lacks one was cut off. */
function closesMessage(corpus: Corpus, sentence: number, text: string): boolean {
  const document = corpus.documentOf[sentence];
  return (
    corpus.documentOf[sentence + 1] !== document &&
    !(corpus.forms[sentence] & Form.OpensParagraph) &&
    corpus.documents[document].text.length <= MAX_MESSAGE &&
    !DANGLING.test(text)
  );
}

function isWordList(corpus: Corpus, sentence: number): boolean {
  const tokens = rowSize(corpus.tokens, sentence);
  return (
    tokens >= LIST_LENGTH &&
    ((5 * corpus.contentWords[sentence] < tokens && 2 * rowSize(corpus.sets, sentence) > tokens) ||
      (rowSize(corpus.sets, sentence) === tokens &&
        corpus.languages[corpus.documentOf[sentence]] === "en"))
  );
}

function isUnbalanced(text: string): boolean {
  return text.includes("(") !== text.includes(")");
}

/** Whether a sentence is cased unlike its document: all capitals, or begun in mid-sentence. */
function isOddlyCased(corpus: Corpus, sentence: number, text: string): boolean {
  const isShouted = !LOWER_CASE.test(text) && UPPER_CASE.test(text);
  if (!isShouted && !BROKEN_START.test(text)) return false;
  const whole = corpus.documents[corpus.documentOf[sentence]].text;
  // A cover may be all in capitals.
  if (isShouted) return /\p{Ll}{3} \p{Ll}{3}/u.test(whole.slice(0, COVER));
  const opening = whole.trimStart().slice(0, OPENING);
  if (BROKEN_START.test(opening) || corpus.forms[sentence] & (Form.ListItem | Form.RunOn))
    return false;
  // A long text that does not even give names their capitals has no casing to go by.
  return !/^[a-z]/.test(text) || opening.length < OPENING || INNER_CAPITAL.test(opening);
}

/** Tells headings, datelines, table rows, half sentences and whatever else is no statement from real sentences. */
export const fragmentTest = derived(async (run: Run): Promise<(sentence: number) => boolean> => {
  const { corpus } = run;
  const roles = await rolesOf(run);
  const retractions = await retractionsOf(run);
  const needsStop = isPunctuated(corpus);

  /** People who type leave out stops and capitals. A transcriber does so where a speaker is cut off. */
  function isBrokenSpeech(sentence: number): boolean {
    const isTyped = !needsStop || isMessage(blockOf(corpus, sentence));
    const isUnfinished =
      !(corpus.forms[sentence] & Form.Terminated) &&
      (!isTyped || DANGLING.test(sentenceText(corpus, sentence)));
    return isUnfinished || (!hasSubstance(corpus, sentence) && roles.of(sentence) !== "statement");
  }

  return (sentence) => {
    const form = corpus.forms[sentence];
    if (isBarredByStructure(corpus, sentence) || retractions.has(sentence)) return true;
    if (form & Form.Terminated && opensAnswer(corpus, sentence)) return false;
    if (form & Form.Dateline || corpus.words[sentence] < MIN_WORDS) return true;
    if (dateLineAt(corpus, sentence)) return true;
    if (rowSize(corpus.tokens, sentence) === 0 || isWordList(corpus, sentence)) return true;
    if (kindOf(corpus, sentence) === "turn") return isBrokenSpeech(sentence);
    const text = sentenceText(corpus, sentence);
    if (!(form & Form.Terminated)) {
      if (text.endsWith(":")) return true;
      const mayLackStop =
        !needsStop ||
        form & Form.ListItem ||
        standsAlone(corpus, sentence) ||
        closesMessage(corpus, sentence, text);
      if (!mayLackStop) return true;
    }
    if (text.endsWith("...") || text.endsWith("…") || isUnbalanced(text)) return true;
    const isInSection = headingOf(corpus, sentence) >= 0;
    if (isInSection && isUnmarkedHeading(corpus, sentence) && !UNTITLED_WORD.test(text))
      return true;
    if (CELLS.test(text) || PARENTHESIS.test(text) || isOddlyCased(corpus, sentence, text))
      return true;
    return roles.of(sentence) !== "statement";
  };
});
