// Finds what a conversation takes back. Quoted alone, it would tell a reader what nobody still means.
import type { Cues } from "@crestline/text";
import { MIN_STATING_TERMS, type Utterance } from "./utterance.ts";

/** In statements. One that is not recent must be named in order to be taken back. */
const REACH = { recent: 4, far: 80 };
/** Two sentences that share so many terms are about one thing. */
const MIN_SHARED = 2;
/** "Sorry, Thursday" has no more terms than this. A longer sentence that opens so may be a new point. */
const MAX_AMENDING_TERMS = 4;

const countShared = (a: Utterance, b: Utterance): number =>
  a.terms.filter((term) => b.terms.includes(term)).length;

/** Whether the later gives a date where the earlier has one, or else a number. */
function mayReplace(later: Utterance, earlier: Utterance, { date, number }: Cues): boolean {
  const kind = date.test(later.text) ? date : number;
  return kind.test(later.text) && kind.test(earlier.text);
}

/** Those of the statements before it, the latest last, that an utterance takes back. */
function takenBackBy(later: Utterance, statements: readonly Utterance[]): Utterance[] {
  const { cues, text, terms, speaker, sentence } = later;
  if (cues === undefined || later.isQuestion) return [];
  const recent = statements.slice(-REACH.recent);
  const [last, own] = [recent.at(-1), recent.findLast((earlier) => earlier.speaker === speaker)];
  const isAmended = (earlier: Utterance): boolean =>
    countShared(earlier, later) > 0 || mayReplace(later, earlier, cues);

  const corrects = cues.correction.test(text);
  if (corrects || (cues.reversal.test(text) && !cues.supposition.test(text))) {
    const isAtStake = (earlier: Utterance): boolean =>
      (corrects ? mayReplace(later, earlier, cues) : earlier.force > 1) &&
      countShared(earlier, later) >= MIN_SHARED;
    return recent
      .filter(
        (earlier) => isAmended(earlier) || (corrects && (earlier === last || earlier === own)),
      )
      .concat(statements.filter(isAtStake));
  }
  if (!cues.doubt.test(later.spoken.replace(cues.opener, ""))) return [];
  const isBrief = terms.length <= MAX_AMENDING_TERMS;
  return recent.filter((earlier) => {
    if (earlier !== last && earlier !== own) return false;
    // Nobody answers their own last words with "No", except to withdraw them.
    const isWithdrawn = earlier === own && earlier.sentence === sentence - 1;
    return isBrief ? isWithdrawn || isAmended(earlier) : countShared(earlier, later) >= MIN_SHARED;
  });
}

/** Makes a reader of utterances in their order. For each it gives the earlier ones that it corrects or gives up. */
export function retractionReader(): (utterance: Utterance) => Utterance[] {
  const statements: Utterance[] = [];
  return (utterance) => {
    const retracted = takenBackBy(utterance, statements);
    if (utterance.terms.length >= MIN_STATING_TERMS && !utterance.isQuestion)
      statements.push(utterance);
    if (statements.length > REACH.far) statements.shift();
    return retracted;
  };
}
