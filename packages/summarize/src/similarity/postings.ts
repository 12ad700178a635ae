import type { TermRows } from "@crestline/text";
import { derived } from "../derived.ts";
import { transposed } from "../numeric/postings.ts";
import type { Run } from "../run.ts";

/** For each term that is no stop word, the sentences that hold it. */
export const postingsOf = derived(
  ({ corpus, pace }: Run): Promise<TermRows> => transposed(corpus.sets, corpus.stems.length, pace),
);
