import { blockOf } from "@crestline/text";
import { speaksOfItself } from "../annotate/boilerplate.ts";
import { Duplicate, type Duplicates } from "../annotate/duplicates.ts";
import { strayFirstPersonTest } from "../annotate/first-person.ts";
import { fragmentTest } from "../annotate/fragments.ts";
import { isHalfQuotation, leansOnPredecessor, pointsAtPage } from "../annotate/references.ts";
import type { Focus } from "../focus/focus.ts";
import { isKnown } from "../focus/known.ts";
import type { Run } from "../run.ts";

/** A document with less weight than this is not about the query. */
const OFF_SUBJECT = 0.05;

type Objection = (sentence: number) => string | undefined;

export interface Objections {
  /** Why a sentence has no place in a summary, whatever stands beside it. */
  readonly toContent: Objection;
  /** That, or why it cannot stand alone. */
  readonly toSentence: Objection;
}

export async function objectionsOf(
  run: Run,
  duplicates: Duplicates,
  focus?: Focus,
): Promise<Objections> {
  const { corpus } = run;
  const isFragment = await fragmentTest(run);
  const isStrayFirstPerson = await strayFirstPersonTest(run);
  const toContent: Objection = (sentence) => {
    if (duplicates.statuses[sentence] === Duplicate.Boilerplate || speaksOfItself(corpus, sentence))
      return "Is boilerplate.";
    if (duplicates.statuses[sentence] === Duplicate.Copy) return "Is a copy of earlier text.";
    if (isKnown(focus?.known, sentence)) return "Is known already.";
    if ((focus?.relevance?.documents[corpus.documentOf[sentence]] ?? 1) < OFF_SUBJECT)
      return "Is in a document on another subject.";
    if (pointsAtPage(corpus, sentence)) return "Points at something that is not in the summary.";
    if (isStrayFirstPerson(sentence) && !blockOf(corpus, sentence)?.speaker)
      return 'Speaks for an unnamed "I".';
    return isFragment(sentence) ? "Is not a full sentence." : undefined;
  };
  const toForm: Objection = (sentence) => {
    if (isHalfQuotation(corpus, sentence)) return "Is part of a longer quotation.";
    return leansOnPredecessor(corpus, sentence) ? "Needs the sentence before it." : undefined;
  };
  return { toContent, toSentence: (sentence) => toContent(sentence) ?? toForm(sentence) };
}
