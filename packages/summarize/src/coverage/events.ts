import { languageOf, positionOf } from "@crestline/text";
import { figureReportsOf } from "../annotate/figures.ts";
import { isPersonal } from "../annotate/first-person.ts";
import { needsOf } from "../annotate/needs.ts";
import type { Run } from "../run.ts";
import { rareOverlapOf } from "../similarity/rare-overlap.ts";
import type { CandidateFeatures } from "./candidate-features.ts";

/** From this overlap on, two leads tell of one event. */
const SAME_EVENT = 0.2;

/**
 * After another event's lead, "Two people were arrested" would mislead. Such a candidate needs an
 * earlier one of its own document, or one that may open a summary and is like that document's lead.
 * The search lists these among `items`, and gives nothing for a candidate that needs none.
 */
export async function eventSearch(
  run: Run,
  { candidates, evidence }: CandidateFeatures,
  items: readonly number[],
  mayOpen: readonly boolean[],
): Promise<(item: number) => number[] | undefined> {
  const { corpus } = run;
  if (corpus.documents.length === 1 || (await isPersonal(run))) return () => undefined;
  const { documentOf, languages } = corpus;
  const { depths, strictness } = evidence;
  const [needs, reports] = [await needsOf(run), await figureReportsOf(run)];
  const overlap = await rareOverlapOf(run);

  function needsEvent(sentence: number): boolean {
    // Where a language's referring words are not listed, any sentence may have one.
    if (!languageOf(languages[documentOf[sentence]]).referring) return true;
    // Where few documents report one thing, another's "plan" is seldom "the plan".
    const mayBeMistaken =
      strictness.few === 1 && needs.of(sentence).some(({ kind }) => kind !== "name");
    return mayBeMistaken || reports.mayCountPeople(sentence);
  }

  return (owner) => {
    const sentence = candidates[owner].first;
    if (depths[sentence] === 0 || !needsEvent(sentence)) return undefined;
    let lead = sentence;
    while (depths[lead] > 0 && positionOf(corpus, lead) > 0) lead--;
    return items.filter((item) => {
      const { first } = candidates[item];
      return documentOf[first] === documentOf[sentence]
        ? item < owner
        : mayOpen[item] && overlap.of(lead, first) >= SAME_EVENT;
    });
  };
}
