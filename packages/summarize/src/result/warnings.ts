import type { Warning } from "@crestline/foundation";
import { Form, MAX_SENTENCE_LENGTH } from "@crestline/text";
import type { Mixture } from "../cluster/mixture.ts";
import { isKnown } from "../focus/known.ts";
import type { Selection, Task } from "../select/task.ts";

function describeMixture({ names }: Mixture): string {
  const examples =
    names.length > 0 ? `, such as ${names.map((name) => `"${name}"`).join(", ")}` : "";
  return `The documents are about several unrelated topics${examples}. One summary can only touch on the largest.`;
}

/** What a reader should know about a finished summary. */
export function warningsOn(
  { corpus, focus, answers }: Task,
  { mixture }: Selection,
  sentences: readonly number[],
): Warning[] {
  const warnings: Warning[] = [];
  const warn = (code: string, message: string): number => warnings.push({ code, message });
  if (mixture) warn("mixed-topics", describeMixture(mixture));
  if (answers?.ranked.length === 0)
    warn("no-answer", "Nothing in the documents bears on the query.");
  else if (corpus.size > 0 && sentences.length === 0)
    warn("budget-too-small", "No sentence fits the budget. Raise it.");
  if (sentences.length > 0 && sentences.every((sentence) => isKnown(focus?.known, sentence)))
    warn("nothing-new", "The known documents already say all that is in the summary.");
  const cited = new Set(
    sentences.map((sentence) => corpus.documents[corpus.documentOf[sentence]].id),
  );
  if (corpus.documents.filter(({ id }) => cited.has(id)).length > cited.size)
    warn("shared-id", "Several documents have the id of one that is cited. Give each its own.");
  if (sentences.some((sentence) => corpus.forms[sentence] & Form.RunOn))
    warn(
      "run-on-text",
      `Text that ran for over ${MAX_SENTENCE_LENGTH} characters without a sentence break was cut into pieces.`,
    );
  return warnings;
}
