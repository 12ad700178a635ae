import type { BlockKind } from "@crestline/foundation";
import {
  type Corpus,
  Form,
  headingOf,
  kindOf,
  languageOf,
  questionOf,
  rowSize,
  type SectionRole,
  sentenceText,
} from "@crestline/text";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { roleOf } from "./scope.ts";

type Kind = BlockKind | "paragraph";

/** What stands beside a document's text, and says nothing of what matters in it. */
const APPARATUS = new Set<Kind>(["reference", "contents", "caption", "figure", "code"]);
/** What is no statement, though it may be another sentence's context, or answer a query. */
const FRAMES = new Set<Kind>(["heading", "question", "label", "row", "field", "note"]);

/** The prominence of a section's first sentence. It fades to 1 over the next few. */
const OPENINGS: Partial<Record<SectionRole, number>> = {
  summary: 4,
  conclusion: 2.5,
  introduction: 2,
};
const FADING_SENTENCES = 12;
const ASIDE = 0.25;
/** For a sentence there in which the authors say what they did. */
const THESIS = 1.5;

const DECISION = 4;
const COMMITMENT = 2.5;
/** For speech that asks, hesitates or starts afresh. */
const UNSURE = 0.4;
/** Assent and greetings have fewer terms than this. */
const MIN_SPOKEN_TERMS = 3;

export const isApparatus = (corpus: Corpus, sentence: number): boolean =>
  APPARATUS.has(kindOf(corpus, sentence));

/** Whether a sentence is the first of an answer, which its question makes whole however short it is. */
export const opensAnswer = (corpus: Corpus, sentence: number): boolean =>
  sentence > 0 && questionOf(corpus, sentence) === sentence - 1;

/** Whether a speaker was cut off here, or goes on from where that happened. */
function isHalfSaid(corpus: Corpus, sentence: number): boolean {
  const text = sentenceText(corpus, sentence);
  return (
    /(?:[,;—–-]|…|\.\.\.)$/.test(text) ||
    ((corpus.forms[sentence] & Form.Terminated) !== 0 &&
      /^\p{Ll}+\b/u.test(text) &&
      /^\P{Ll}/u.test(sentenceText(corpus, corpus.documentStarts[corpus.documentOf[sentence]])))
  );
}

/** Whether its place in its document shows that a sentence is no statement for a summary. */
export function isBarredByStructure(corpus: Corpus, sentence: number): boolean {
  const kind = kindOf(corpus, sentence);
  if (kind === "turn")
    return rowSize(corpus.sets, sentence) < MIN_SPOKEN_TERMS || isHalfSaid(corpus, sentence);
  return APPARATUS.has(kind) || FRAMES.has(kind);
}

/** A sentence without the "So," or "And then" that opens speech, and refers to nothing before it. */
export function withoutOpeners(corpus: Corpus, sentence: number): string {
  const text = sentenceText(corpus, sentence);
  const { cues } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  return cues && kindOf(corpus, sentence) === "turn" ? text.replace(cues.opener, "") : text;
}

function ofSpeech(corpus: Corpus, sentence: number): number {
  const { cues } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  const text = sentenceText(corpus, sentence);
  if (text.endsWith("?") || cues?.smallTalk.test(text)) return UNSURE / 2;
  const fluency = text.includes("…") || cues?.hesitation.test(text) ? UNSURE : 1;
  return (
    fluency * (cues?.decision.test(text) ? DECISION : cues?.commitment.test(text) ? COMMITMENT : 1)
  );
}

function markDocument(corpus: Corpus, document: number, prominence: Float32Array): void {
  const { cues } = languageOf(corpus.languages[document]);
  // Each heading's role, which it takes from its parent if that is an aside.
  const roles = new Map<number, SectionRole | undefined>();
  for (
    let i = corpus.documentStarts[document], depth = 0;
    i < corpus.documentStarts[document + 1];
    i++
  ) {
    const kind = kindOf(corpus, i);
    const role = roles.get(headingOf(corpus, i));
    if (kind === "heading") {
      roles.set(i, role === "aside" ? role : roleOf(corpus, i));
      depth = 0;
    } else if (APPARATUS.has(kind)) prominence[i] = 0;
    else if (kind === "turn") prominence[i] = ofSpeech(corpus, i);
    else if (role === "aside" || FRAMES.has(kind)) prominence[i] = ASIDE;
    else if (role !== undefined && role in OPENINGS) {
      const freshness = Math.max(0, 1 - depth++ / FADING_SENTENCES);
      const thesis = cues?.thesis.test(sentenceText(corpus, i)) ? THESIS : 0;
      prominence[i] = 1 + ((OPENINGS[role] as number) - 1) * freshness + thesis;
    }
  }
}

/**
 * How much each sentence's place in its document speaks for it: 1 as a rule, more in an abstract or
 * for a decision, less in an aside, and 0 in a reference list. Absent if that is 1 throughout.
 */
export const prominenceOf = derived(
  async ({ corpus, pace }: Run): Promise<Float32Array | undefined> => {
    let prominence: Float32Array | undefined;
    await pace.over(corpus.documents.length, 64, (from, to) => {
      for (let document = from; document < to; document++) {
        if (corpus.structures[document].length === 0) continue;
        prominence ??= new Float32Array(corpus.size).fill(1);
        markDocument(corpus, document, prominence);
      }
    });
    return prominence;
  },
);
