import { blockOf } from "@crestline/text";
import { Duplicate, type Duplicates } from "../annotate/duplicates.ts";
import { firstPersonTest, isPersonal } from "../annotate/first-person.ts";
import { fragmentTest } from "../annotate/fragments.ts";
import { reviewObjection } from "../annotate/opinions.ts";
import { retractionsOf } from "../annotate/prominence.ts";
import { isHalfQuotation } from "../annotate/quotations.ts";
import { type Role, rolesOf } from "../annotate/roles.ts";
import type { Focus } from "../focus/focus.ts";
import { isKnown } from "../focus/known.ts";
import type { Run } from "../run.ts";

/** A document with less weight than this is not about the query. */
const OFF_SUBJECT = 0.05;

const REASONS: Record<Role, string> = {
  statement: "Is not a full sentence.",
  caption: "Is a caption.",
  boilerplate: "Is boilerplate.",
  filler: "Says nothing.",
};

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
  const roles = await rolesOf(run);
  const isFragment = await fragmentTest(run);
  const saysI = (await isPersonal(run)) ? undefined : await firstPersonTest(run);
  const toReview = focus?.hasSubject ? undefined : await reviewObjection(run);
  const retractions = await retractionsOf(run);
  const toContent: Objection = (sentence) => {
    if (duplicates.statuses[sentence] === Duplicate.Boilerplate) return REASONS.boilerplate;
    if (duplicates.statuses[sentence] === Duplicate.Copy) return "Is a copy of earlier text.";
    if (retractions.has(sentence)) return "Is taken back later.";
    if (isKnown(focus?.known, sentence)) return "Is known already.";
    if ((focus?.relevance?.subject[sentence] ?? 1) < OFF_SUBJECT)
      return focus?.hasSubject
        ? "Is in a text on another subject."
        : "Is not what the query asks for.";
    if (saysI?.(sentence) && !blockOf(corpus, sentence)?.speaker)
      return 'Speaks for an unnamed "I".';
    return toReview?.(sentence) ?? (isFragment(sentence) ? REASONS[roles.of(sentence)] : undefined);
  };
  const toForm: Objection = (sentence) => {
    if (isHalfQuotation(corpus, sentence)) return "Is part of a longer quotation.";
    return roles.leans(sentence) ? "Needs the sentence before it." : undefined;
  };
  return { toContent, toSentence: (sentence) => toContent(sentence) ?? toForm(sentence) };
}
