import type { BlockKind } from "@crestline/foundation";
import {
  type Corpus,
  Form,
  headingOf,
  kindOf,
  languageOf,
  positionOf,
  questionOf,
  type SectionRole,
  sectionRole,
  sentenceText,
} from "@crestline/text";
import { builtInVectorsFor } from "@crestline/vectors";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { retractionReader } from "./retractions.ts";
import { headingLabel, roleOf } from "./scope.ts";
import { markSections, type Section } from "./sections.ts";
import { isMostlySpeech, isScrapOfSpeech, prominenceOfSpeech, shareOfSpeech } from "./speech.ts";
import { timelineOf } from "./timeline.ts";
import { utteranceAt } from "./utterance.ts";

type Kind = BlockKind | "paragraph";

/** What stands beside a document's text, and says nothing of what matters in it. */
const APPARATUS = new Set<Kind>(["reference", "contents", "caption", "figure", "code"]);
/** What is no statement, though it may be another sentence's context, or answer a query. */
const FRAMES = new Set<Kind>(["heading", "question", "label", "row", "field", "note"]);

/** The prominence of those, and of an appendix. */
const ASIDE = 0.12;
/** The share of its advantage, or disadvantage, that a sentence keeps if it has nothing to do with the query. */
const OFF_QUERY = { ofProminent: 0.1, ofSlight: 0.35 };

export const isApparatus = (corpus: Corpus, sentence: number): boolean =>
  APPARATUS.has(kindOf(corpus, sentence));

/** Whether a sentence is the first of an answer, which its question makes whole however short it is. */
export const opensAnswer = (corpus: Corpus, sentence: number): boolean =>
  sentence > 0 && questionOf(corpus, sentence) === sentence - 1;

/** Whether its place in its document shows that a sentence is no statement for a summary. */
export function isBarredByStructure(corpus: Corpus, sentence: number): boolean {
  const kind = kindOf(corpus, sentence);
  if (kind === "turn") return isScrapOfSpeech(corpus, sentence);
  return APPARATUS.has(kind) || FRAMES.has(kind) || isCrossReference(corpus, sentence);
}

function isCrossReference(corpus: Corpus, sentence: number): boolean {
  const { cues } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  if (cues === undefined || headingOf(corpus, sentence) < 0 || opensAnswer(corpus, sentence))
    return false;
  // The stop in "See Item 7. Risks" cuts a reference in two.
  const before =
    corpus.forms[sentence] & Form.OpensParagraph ? "" : sentenceText(corpus, sentence - 1);
  return (
    cues.crossReference.test(sentenceText(corpus, sentence)) ||
    (/Item \d+\w?\.$/.test(before) && cues.crossReference.test(before))
  );
}

/** What stands before a colon or a dash. "TL;DR" needs neither. */
const LABEL = /^(?:[^:—–]{2,30}[:—–]|tl;dr)[*_ ]*/i;

/** The label, such as "In short:", by which a paragraph that opens here is a summary, as by a heading. */
function summaryLabelOf(corpus: Corpus, sentence: number): string | undefined {
  const document = corpus.documentOf[sentence];
  const isRead = corpus.documents.length === 1 || corpus.structures[document].length > 0;
  if (!isRead || !(corpus.forms[sentence] & Form.OpensParagraph)) return undefined;
  const label = LABEL.exec(sentenceText(corpus, sentence))?.[0];
  const role =
    label && sectionRole(label.replace(/[—–]/, ""), languageOf(corpus.languages[document]));
  return role === "summary" ? label : undefined;
}

/** A sentence without such a label, or the "So," or "And then" that opens speech. They refer to nothing before it. */
export function withoutOpeners(corpus: Corpus, sentence: number): string {
  const text = sentenceText(corpus, sentence);
  const { cues } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  if (cues && kindOf(corpus, sentence) === "turn") return text.replace(cues.opener, "");
  return text.slice(summaryLabelOf(corpus, sentence)?.length) || text;
}

/** A heading's role, unless it lies in a part with a subject of its own: that part's summary is not the whole's. */
function roleInDocument(corpus: Corpus, heading: number): SectionRole | undefined {
  const role = roleOf(corpus, heading);
  const parent = role === undefined || role === "aside" ? -1 : headingOf(corpus, heading);
  const isTitle = parent < 0 || positionOf(corpus, parent) === 0;
  return isTitle || headingLabel(corpus, parent) === undefined ? role : undefined;
}

/** Whether nearly all of a document is turns. The rest is then speech whose speaker was not recognised. */
const isConversation = (corpus: Corpus, document: number): boolean =>
  shareOfSpeech(corpus, corpus.documentStarts[document], corpus.documentStarts[document + 1]) > 0.9;

/** Marks a document's prose, and returns its spoken sentences. */
function markProse(corpus: Corpus, document: number, prominence: Float32Array): number[] {
  const roles = new Map<number, SectionRole | undefined>();
  // Of a lone document, what comes before the first heading is read too.
  const sections: Section[] = corpus.documents.length === 1 ? [{ sentences: [] }] : [];
  const spoken: number[] = [];
  const labelled: Section[] = [];
  let isLabelled = false;
  const isTalk = isConversation(corpus, document);
  for (let i = corpus.documentStarts[document]; i < corpus.documentStarts[document + 1]; i++) {
    if (corpus.blocks[i] === 0 && sections.length === 0 && !isTalk) continue;
    const kind = kindOf(corpus, i);
    const role = roles.get(headingOf(corpus, i));
    if (kind === "heading") {
      const own = role === "aside" ? role : roleInDocument(corpus, i);
      if (own) roles.set(i, own);
      sections.push({ role: own, sentences: [] });
    } else if (APPARATUS.has(kind)) prominence[i] = 0;
    else if (kind === "turn" || (isTalk && kind === "paragraph")) spoken.push(i);
    else if (role === "aside" || FRAMES.has(kind)) prominence[i] = ASIDE;
    else {
      if (corpus.forms[i] & Form.OpensParagraph) isLabelled = false;
      if (summaryLabelOf(corpus, i)) {
        labelled.push({ role: "summary", sentences: [] });
        isLabelled = true;
      }
      (isLabelled ? labelled : sections).at(-1)?.sentences.push(i);
    }
  }
  markSections(corpus, [...labelled, ...sections], prominence);
  return spoken;
}

interface Standing {
  /**
   * How much each sentence's place in its document speaks for it: 1 as a rule, more in an abstract or
   * for a decision, less in an aside, and 0 in a reference list or if it is taken back.
   */
  readonly prominence: Float32Array;
  readonly retractions: Map<number, number>;
}

async function markSpeech(
  run: Run,
  conversations: readonly (readonly number[])[],
  { prominence, retractions }: Standing,
): Promise<void> {
  const { corpus, pace } = run;
  // The best that is said in an interview does not outrank the articles around it.
  const most = corpus.documents.length === 1 || isMostlySpeech(corpus) ? Infinity : 1;
  const table = await builtInVectorsFor(corpus);
  // One message of a thread may correct another.
  const retractedBy = retractionReader();
  const { times } = await timelineOf(run);
  const timeOfFirst = ([first]: readonly number[]): number => times[corpus.documentOf[first]] || 0;
  for (const spoken of conversations.toSorted((a, b) => timeOfFirst(a) - timeOfFirst(b))) {
    const utterances = spoken.map((sentence) => utteranceAt(corpus, sentence));
    const isKnown = corpus.languages[corpus.documentOf[spoken[0]]] === table?.language;
    const values = prominenceOfSpeech(corpus, utterances, isKnown ? table.over(corpus) : undefined);
    for (const [place, utterance] of utterances.entries()) {
      prominence[utterance.sentence] = Math.min(values[place], most);
      for (const { sentence } of retractedBy(utterance)) {
        prominence[sentence] = 0;
        retractions.set(sentence, utterance.sentence);
      }
    }
    if (pace.due) await pace.rest();
  }
}

/** Absent if the documents have no structure. */
const standingOf = derived(async (run: Run): Promise<Standing | undefined> => {
  const { corpus, pace } = run;
  const hasStructure = (document: number): boolean =>
    corpus.structures[document].length > 0 ||
    (corpus.documents.length === 1 && corpus.forms.some((_, i) => summaryLabelOf(corpus, i)));
  if (!corpus.documents.some((_, document) => hasStructure(document))) return undefined;
  const prominence = new Float32Array(corpus.size).fill(1);
  const conversations: number[][] = [];
  await pace.over(corpus.documents.length, 64, (from, to) => {
    for (let document = from; document < to; document++) {
      if (!hasStructure(document)) continue;
      const spoken = markProse(corpus, document, prominence);
      if (spoken.length > 0) conversations.push(spoken);
    }
  });
  const standing = { prominence, retractions: new Map() };
  if (conversations.length > 0) await markSpeech(run, conversations, standing);
  return standing;
});

/** For each sentence that a later turn of its conversation corrects or gives up, that turn. */
export const retractionsOf = async (run: Run): Promise<ReadonlyMap<number, number>> =>
  (await standingOf(run))?.retractions ?? new Map();

/**
 * Each sentence's prominence. Given its `relevance` to a query, an abstract gains only as far as it is
 * relevant, and an appendix loses only as far as it is not.
 */
export async function prominenceOf(
  run: Run,
  relevance?: Float64Array,
): Promise<Float32Array | undefined> {
  const prominence = (await standingOf(run))?.prominence;
  if (relevance === undefined) return prominence;
  return prominence?.map((own, sentence) => {
    if (own > 1) return own ** Math.max(OFF_QUERY.ofProminent, relevance[sentence] ** 2);
    return own && own ** (OFF_QUERY.ofSlight * (1 - relevance[sentence]));
  });
}
