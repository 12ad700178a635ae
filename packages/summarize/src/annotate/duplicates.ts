import { Form } from "@crestline/text";
import { derived } from "../derived.ts";
import type { Run } from "../run.ts";
import { BoilerplateJudge } from "./boilerplate.ts";
import { Copy, findCopies, rewords } from "./copies.ts";
import { findRepeats } from "./repeats.ts";
import { rolesOf } from "./roles.ts";

/**
 * Whether a sentence counts as evidence of what matters, and if not, why. A `Variant` is what an
 * edited copy changes or adds: no new evidence, but a fact that a summary may give.
 */
export const Duplicate = { No: 0, Copy: 1, Boilerplate: 2, Variant: 3 } as const;

export interface Duplicates {
  /** A `Duplicate` for each sentence. */
  readonly statuses: Uint8Array;
  /** For each sentence, the first one with the same words. */
  readonly firsts: Uint32Array;
}

/** Copies of an article count once, and boilerplate never. A shared key sentence counts each time. */
export const duplicatesOf = derived(async (run: Run): Promise<Duplicates> => {
  const { corpus, pace } = run;
  const repeats = await findRepeats(run);
  const roles = await rolesOf(run);
  const { kinds: copies, originals } = await findCopies(run, repeats, roles);
  const judge = new BoilerplateJudge(corpus, repeats, copies, roles);
  const { firsts, nexts, isEcho } = repeats;
  const statuses = new Uint8Array(corpus.size);
  await pace.over(corpus.size, 2048, (from, to) => {
    for (let i = from; i < to; i++) {
      const isFirst = firsts[i] === i;
      const copy = copies[corpus.documentOf[i]];
      const isBoilerplate = isFirst
        ? nexts[i] !== 0 && judge.isBoilerplate(i)
        : statuses[firsts[i]] === Duplicate.Boilerplate;
      // Each outlet puts its own headline on a reprint, and that makes it no new source.
      const isHeadline =
        !(corpus.forms[i] & Form.Terminated) && i === corpus.documentStarts[corpus.documentOf[i]];
      if (isBoilerplate) statuses[i] = Duplicate.Boilerplate;
      else if (isEcho[i] || (copy !== Copy.No && !isFirst) || (copy === Copy.Reprint && isHeadline))
        statuses[i] = Duplicate.Copy;
      else if (copy === Copy.Edited && (isHeadline || nexts[i] === 0)) {
        const isCopy = rewords(corpus, i, originals[corpus.documentOf[i]]);
        statuses[i] = isCopy ? Duplicate.Copy : Duplicate.Variant;
      }
    }
  });
  return { statuses, firsts };
});
