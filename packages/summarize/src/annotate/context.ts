import {
  blockOf,
  type Corpus,
  Form,
  languageOf,
  positionOf,
  questionOf,
  sentenceLine,
} from "@crestline/text";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { limitingHeadings } from "./headings.ts";
import { leadInOf } from "./lead-in.ts";
import { rowGroupOf } from "./row-groups.ts";
import { oneLine } from "./scope.ts";

/** Words of its document that a reader needs in order not to be misled by a sentence. */
export type ContextOf = (sentence: number) => readonly string[];

export const NO_CONTEXT: readonly string[] = [];

/** Longer questions are mostly thinking aloud. */
const MAX_SPOKEN_QUESTION_WORDS = 20;

/** The other speaker's question that a turn answers with "Yes" or "No", or −1. */
function spokenQuestionOf(corpus: Corpus, sentence: number): number {
  const before = sentence - 1;
  const { cues } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  const isAnswer =
    positionOf(corpus, sentence) > 0 &&
    blockOf(corpus, before) !== blockOf(corpus, sentence) &&
    corpus.words[before] <= MAX_SPOKEN_QUESTION_WORDS &&
    sentenceLine(corpus, before).endsWith("?") &&
    cues?.yesOrNo.test(sentenceLine(corpus, sentence));
  return isAnswer ? before : -1;
}

/** Who says it, what it answers, and the list or the columns that it stands in. */
function blockContext(corpus: Corpus, sentence: number): readonly string[] {
  const block = blockOf(corpus, sentence);
  const question =
    block?.kind === "turn" ? spokenQuestionOf(corpus, sentence) : questionOf(corpus, sentence);
  if (block === undefined && question < 0) return NO_CONTEXT;
  return [
    block?.speaker ?? "",
    question < 0 ? "" : sentenceLine(corpus, question).replace(/^[*_]+|[*_]+$/g, ""),
    ...leadInOf(corpus, sentence),
    ...rowGroupOf(corpus, sentence),
    ...(block?.columns ?? []),
  ]
    .map(oneLine)
    .filter((part) => part !== "");
}

/** The context that a document's structure gives. */
export const structuralContext = derived(async (run: Run): Promise<ContextOf> => {
  const { corpus } = run;
  const headingsOf = await limitingHeadings(run);
  const known = new Map<number, readonly string[]>();
  return (sentence) => {
    const document = corpus.documentOf[sentence];
    if (corpus.structures[document].length === 0 && !corpus.documents[document].title)
      return NO_CONTEXT;
    let context = known.get(sentence);
    if (context === undefined) {
      context = [...headingsOf(sentence), ...blockContext(corpus, sentence)];
      known.set(sentence, context.length > 0 ? context : NO_CONTEXT);
    }
    return context;
  };
});

/** The context from several sources, in their order. What an earlier one gave is not given again. */
export function joinContexts(...sources: (ContextOf | undefined)[]): ContextOf {
  return (sentence) => {
    let context = NO_CONTEXT;
    for (const source of sources) {
      const more = source?.(sentence) ?? NO_CONTEXT;
      if (more.length > 0) context = context.concat(more.filter((part) => !context.includes(part)));
    }
    return context;
  };
}

/** A sentence as a summary prints it: "[context, more context] sentence". */
export function lineOf(corpus: Corpus, sentence: number, context: readonly string[]): string {
  const line = sentenceLine(corpus, sentence);
  return context.length === 0 ? line : `[${context.join(", ")}] ${line}`;
}

/** A summary's text. A sentence that goes on from the line above does not repeat its context. */
export function textOf(corpus: Corpus, sentences: readonly number[], contextOf: ContextOf): string {
  const lines = sentences.map((sentence, place) => {
    const context = contextOf(sentence);
    const goesOn =
      sentences[place - 1] === sentence - 1 &&
      !(corpus.forms[sentence] & Form.OpensParagraph) &&
      positionOf(corpus, sentence) > 0 &&
      contextOf(sentence - 1).join() === context.join();
    return lineOf(corpus, sentence, goesOn ? NO_CONTEXT : context);
  });
  return lines.join("\n");
}
